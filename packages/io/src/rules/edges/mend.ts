import { scattered } from "../../mending/table-work.ts";
import type { Range, Whole } from "../../whole.ts";
import type { DegreeCap } from "./degrees.ts";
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
  readonly caps: readonly DegreeCap[];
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
  const caps = demands.caps.map(({ weights: [out, into], mostAt }) => ({
    out,
    into,
    room: Float64Array.from(labels, mostAt),
  }));
  const hasRoom = (vertex: number) =>
    caps.every(({ out, room }) => room[vertex] >= out) ||
    caps.every(({ into, room }) => room[vertex] >= into);
  const fits = (a: number, b: number) =>
    caps.every(({ out, into, room }) => room[a] >= out && room[b] >= into + (a === b ? out : 0)) &&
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
    for (const { out, into, room } of caps) {
      room[from] -= out;
      room[to] -= into;
    }
    forest.join(a, b);
    return true;
  }

  // Edges that close a cycle wait, as joining the parts may need them, or their room at a vertex.
  const [loose, closing]: number[][] = [[], []];
  for (const turn of lists[0].keys()) {
    const [a, b] = [ends[2 * turn], ends[2 * turn + 1]];
    const closes = demands.isConnected && forest.partOf(a) === forest.partOf(b);
    if (closes && (fits(a, b) || fits(b, a))) closing.push(turn);
    else if (!lay(turn, a, b)) loose.push(turn);
  }

  let used = 0;
  const [joined = [], ...parts] = demands.isConnected ? forest.parts() : [];
  for (const part of parts) {
    const turn = used < loose.length ? loose[used++] : closing.pop();
    if (turn === undefined) return;
    while (joined.length > 1 && !hasRoom(joined[joined.length - 1])) joined.pop();
    // Every vertex below the part's first is joined by now, so any of them would do.
    const lower = [ends[2 * turn], ends[2 * turn + 1], part[0] - 1, 0].filter(
      (one) => one < part[0],
    );
    const anchors = [...lower, joined[joined.length - 1]];
    if (!part.some((vertex) => anchors.some((anchor) => lay(turn, anchor, vertex)))) return;
    for (const vertex of part) joined.push(vertex);
  }
  for (const turn of closing) if (!lay(turn, ends[2 * turn], ends[2 * turn + 1])) loose.push(turn);

  // The fewer vertices have room, the sooner a pair of them is found among those alone.
  for (let open = [...labels.keys()], before = Infinity; open.length < 0.9 * before; ) {
    let tries = TRIES * (open.length + ends.length);
    for (const [a, b] of pairsOf(open.length)) {
      if (used === loose.length) return;
      if (tries-- === 0) break;
      if (lay(loose[used], open[a], open[b])) used++;
    }
    [before, open] = [open.length, open.filter(hasRoom)];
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
