import { add, divide, magnitude, type Range, subtract, type Whole } from "../../whole.ts";
import { type Demands, mendEdges } from "./mend.ts";
import type { EdgeLists } from "./network.ts";
import { wayTowards } from "./ways.ts";

/** A `Way` in one input. */
export interface Journey {
  readonly ends: readonly [from: Whole, to: Whole];
  readonly isDirected: boolean;
}

/** Lays the ways, and then mends all the edges with theirs first, so that the others give way. */
export function mendWithWays(
  lists: EdgeLists,
  range: Range,
  demands: Demands,
  journeys: readonly Journey[],
): void {
  const laid = new Set<number>();
  for (const journey of journeys) layWay(lists, journey, laid, demands);
  const turns = [...laid, ...[...lists[0].keys()].filter((turn) => !laid.has(turn))];
  const [from, to] = lists.map((list) => turns.map((turn) => list[turn]));
  mendEdges([from, to], range, demands);
  for (const [at, turn] of turns.entries()) [lists[0][turn], lists[1][turn]] = [from[at], to[at]];
}

/**
 * Keeps a way that is there, or else turns edges round to make one, or else goes as far as it can
 * and moves spare edges for the rest. Its turns are added to `laid`, and those stay as they are.
 */
function layWay(
  lists: EdgeLists,
  { ends, isDirected }: Journey,
  laid: Set<number>,
  { suits }: Demands,
): void {
  const [from, to] = ends;
  const vertexAt = (half: number) => lists[half & 1][half >> 1];
  const leads = (a: Whole, b: Whole) => suits(a, b) || (!isDirected && suits(b, a));
  const search = (mayTurn: (turn: number) => boolean) =>
    wayTowards(
      lists,
      ends,
      (half) =>
        (!isDirected || half % 2 === 0 || mayTurn(half >> 1)) &&
        leads(vertexAt(half), vertexAt(half ^ 1)),
    );
  const given = search(() => false);
  const { halves, arrives } =
    given.arrives || !isDirected ? given : search((turn) => !laid.has(turn));
  const reached = () => (halves.length > 0 ? vertexAt(halves[halves.length - 1] ^ 1) : from);
  const canGoOn = () => laid.size + halves.length < lists[0].length && leads(reached(), to);
  while (!arrives && halves.length > 0 && !canGoOn()) halves.pop();

  let at = reached();
  function lay(turn: number, a: Whole, b: Whole): void {
    [lists[0][turn], lists[1][turn]] = [a, b];
    laid.add(turn);
  }
  for (const half of halves) {
    const start = isDirected ? half : half & ~1;
    lay(half >> 1, vertexAt(start), vertexAt(start ^ 1));
  }
  for (let turn = lists[0].length - 1; turn >= 0 && at !== to; turn--) {
    if (laid.has(turn)) continue;
    // A rule may forbid the direct edge, or any that is long.
    let step = subtract(to, at);
    while (magnitude(step) > 1 && !leads(at, add(at, step))) step = divide(step, 2);
    lay(turn, at, add(at, step));
    at = add(at, step);
  }
}
