import { scattered } from "../../mending/table-work.ts";
import type { Range, Whole } from "../../whole.ts";
import { Forest } from "./forest.ts";
import { type EdgeLists, Network } from "./network.ts";

/** What all the rules on a list of edges come to. */
export interface Demands {
  readonly isConnected: boolean;
  readonly isForest: boolean;
  /** Directed cycles are forbidden, and no rule such as `u < v` rules them out already. */
  readonly needsOrder: boolean;
  readonly hasLoops: boolean;
  /** Which edges may not both be there: those with the same ends in the same order, or in any. */
  readonly twins?: "same order" | "any order";
  /** Whether an edge meets the rules that are about it alone. */
  suits(from: Whole, to: Whole): boolean;
}

/** Rules that hardly any pair meets are given up after this many tries for each vertex and edge. */
const TRIES = 16;

/**
 * Makes any edges legal, in linear time, and leaves legal ones as they are. An edge is turned round
 * if that helps. The rest are moved: first to join the parts, and then to pairs that are free.
 */
export function mendEdges(lists: EdgeLists, range: Range, demands: Demands): void {
  const { hasLoops, isForest, twins, suits } = demands;
  const network = new Network(lists, range);
  const { ends, labels } = network;
  const count = labels.length;
  const times = demands.needsOrder ? network.finishingTimes() : undefined;
  const forest = new Forest(count);
  const taken = new Set<number>();
  const keyOf = (a: number, b: number) =>
    twins === "any order" && a > b ? b * count + a : a * count + b;
  const fits = (a: number, b: number) =>
    (hasLoops || a !== b) &&
    !(isForest && forest.partOf(a) === forest.partOf(b)) &&
    !(times && times[a] <= times[b]) &&
    !(twins && taken.has(keyOf(a, b))) &&
    suits(labels[a], labels[b]);

  function lay(turn: number, a: number, b: number): boolean {
    const isForward = fits(a, b);
    if (!isForward && !fits(b, a)) return false;
    const from = isForward ? a : b;
    const to = isForward ? b : a;
    ends[2 * turn] = from;
    ends[2 * turn + 1] = to;
    lists[0][turn] = labels[from];
    lists[1][turn] = labels[to];
    if (twins) taken.add(keyOf(from, to));
    return true;
  }

  const [loose, closing]: number[][] = [[], []];
  for (const turn of lists[0].keys()) {
    const [a, b] = [ends[2 * turn], ends[2 * turn + 1]];
    if (!lay(turn, a, b)) loose.push(turn);
    else if (!forest.join(a, b)) closing.push(turn);
  }

  let used = 0;
  for (let vertex = 1; demands.isConnected && vertex < count; vertex++) {
    if (forest.partOf(vertex) === forest.partOf(0)) continue;
    // An edge that closes a cycle can be spared too.
    const turn = used < loose.length ? loose[used++] : closing.pop();
    if (turn === undefined) return;
    const [a, b] = [ends[2 * turn], ends[2 * turn + 1]];
    if (turn !== loose[used - 1]) taken.delete(keyOf(a, b));
    // Every lower vertex is joined to the first by now, so any of them would do.
    const anchor = [a, b, vertex - 1, 0].find(
      (other) => other < vertex && lay(turn, other, vertex),
    );
    if (anchor === undefined) return;
    forest.join(anchor, vertex);
  }

  let tries = TRIES * (count + ends.length);
  for (const [a, b] of pairsOf(count)) {
    if (used === loose.length || tries-- === 0) return;
    if (!lay(loose[used], a, b)) continue;
    forest.join(a, b);
    used++;
  }
}

/** Every pair, over and over. Near ones take turns with ones from all over, as rules may want either. */
function* pairsOf(count: number): Generator<[number, number]> {
  while (count > 0) {
    let step = 0;
    for (const pair of scattered(count * count)) {
      yield [step % count, (step + 1 + Math.floor(step / count)) % count];
      yield [Math.floor(pair / count), pair % count];
      step++;
    }
  }
}
