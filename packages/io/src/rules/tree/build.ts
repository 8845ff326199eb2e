import type { Frame, Rule } from "../../format/index.ts";
import { bareName, isAround, repeatOf, variablesIn } from "../../format/index.ts";
import type { Building, Follower, Planning, RulePlan } from "../../mending/building.ts";
import type { Tree } from "./check.ts";
import { Forest } from "./forest.ts";
import { type Edges, randomTree, SHAPES } from "./shapes.ts";
import { withoutVertices } from "./shrink.ts";

export function building(parts: Tree): Building {
  const size = bareName(parts.size);
  return {
    sizes: variablesIn(parts.size),
    shapes: SHAPES,
    plan: (planning) => plan(parts, planning),
    cut: (cut) => (cut.size === size ? withoutVertices(parts, cut) : undefined),
  };
}

/** Settles all the edges before the first turn is built. */
function plan({ ends }: Tree, { format, testFor }: Planning): RulePlan {
  const [u, v] = ends;
  const outside = { scope: u.scope.slice(0, -1) };
  const isOnEdge = ({ spans, variables }: Rule) =>
    !spans &&
    variables.some((name) => ends.includes(name)) &&
    variables.every((name) => ends.includes(name) || isAround(name, outside));
  const tests = format.rules.filter(isOnEdge).map(testFor);
  const follow = (frame: Frame): Follower => ({
    repeat: repeatOf(u),
    beforeRepeat(work) {
      const size = work.times + 1;
      const shape = work.pickShape(SHAPES);
      const edges: Edges = shape ? randomTree(shape, size) : [[], []];
      for (let turn = 0; !shape && turn < work.times; turn++) {
        for (const [side, end] of ends.entries())
          edges[side].push(Number(work.proposal(end, { min: 1, max: size }, turn)));
      }
      mend(edges, (a, b) => {
        [frame.slots[u.slot], frame.slots[v.slot]] = [a, b];
        return tests.every((test) => test(frame));
      });
      for (const [side, end] of ends.entries()) work.propose(end, edges[side]);
    },
  });
  return { follow };
}

/**
 * Makes any edges a tree, and leaves a legal one as it is. An edge is turned round if that suits
 * the other rules, such as `u < v`. One that closes a cycle, or suits them neither way, is moved.
 */
function mend([from, to]: Edges, suits: (a: number, b: number) => boolean): void {
  const size = from.length + 1;
  const forest = new Forest(size);
  function lay(turn: number, a: number, b: number): boolean {
    const ends = suits(a, b) ? [a, b] : suits(b, a) && [b, a];
    if (!ends || !forest.join(a, b)) return false;
    [from[turn], to[turn]] = ends;
    return true;
  }
  const spare = [...from.keys()].filter((turn) => !lay(turn, from[turn], to[turn]));
  let vertex = 1;
  for (const turn of spare) {
    // Every lower vertex is joined to the first by now, so any of them would do.
    while (vertex < size && forest.partOf(vertex) === forest.partOf(1)) vertex++;
    const anchors = [from[turn], to[turn], vertex - 1, 1];
    if (!anchors.some((anchor) => anchor < vertex && lay(turn, anchor, vertex))) return;
  }
}
