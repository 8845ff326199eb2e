import { type Claim, plus, show, timesOf } from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import { comparing } from "../compare/check.ts";
import { connected } from "../connected/check.ts";
import {
  boundsOnEnds,
  comesWithEdges,
  describeEdges,
  parseSizedEdges,
  type SizedEdges,
} from "../edges/edges.ts";
import { forest } from "../forest/check.ts";
import { gridAcyclic, parseCells } from "../grid-acyclic/check.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** The range of the ends and the number of edges become comparisons, which leaves "no cycle". */
function parse(args: Arguments): Claim[] {
  if (args.seesTable()) {
    const cells = parseCells(args);
    return [claimOf(connected, cells), claimOf(gridAcyclic, cells)];
  }
  const parts = parseSizedEdges(args);
  const { ends, size } = parts;
  const edges = plus(size, -1);
  const times =
    timesOf(ends[0].scope.at(-1)?.count) ??
    args.fail(`count the edges of a tree, as in repeat ${show(edges)}`);
  const counts = show(times) === show(edges) ? [] : [comparing(times, "=", edges)];
  if (counts.length > 0 && !comesWithEdges(ends, times, size))
    args.fail(`count the edges of a tree inside another block as repeat ${show(edges)}`);
  return [...counts, ...boundsOnEnds(parts), claimOf(tree, parts)];
}

/**
 * `tree(n, u, v)`: over the turns of their repeat, the pairs are the edges of a tree on 1..n.
 * `tree(S, ".")` is two other rules: these cells are connected, and hold no cycle.
 */
export const tree: RuleKind<SizedEdges> = {
  name: "tree",
  call: { name: "tree", parse },
  describe: (parts) => describeEdges("tree", parts, { isConnected: true, isTree: true }),
  check: forest.check,
};
