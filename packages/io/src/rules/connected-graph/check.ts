import { type Claim, evaluate, plus, show, timesOf, variablesIn } from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import { subtract } from "../../whole.ts";
import { grouped } from "../../words.ts";
import {
  boundsOnEnds,
  comesWithEdges,
  describeEdges,
  listsOf,
  parseSizedEdges,
  type SizedEdges,
} from "../edges/edges.ts";
import { Forest } from "../edges/forest.ts";
import { Network } from "../edges/network.ts";
import { claimOf, type RuleKind } from "../kind.ts";

function parse(args: Arguments): Claim[] {
  const parts = parseSizedEdges(args);
  if (variablesIn(parts.size).some(({ slot }) => slot > parts.ends[0].slot))
    args.fail(`the number of vertices, ${show(parts.size)}, should be read before the edges`);
  return [...boundsOnEnds(parts), claimOf(connectedGraph, parts)];
}

/** `connected(n, u, v)`: taken in either direction, the edges make one component of 1..n. */
export const connectedGraph: RuleKind<SizedEdges> = {
  name: "connected-graph",
  call: { name: "connected", takes: (args) => !args.seesTable(), parse },
  describe: (parts) => describeEdges("connected", parts, { isConnected: true }),
  check: (parts) => (frame) => {
    const { ends, labels } = new Network(listsOf(parts, frame));
    const forest = new Forest(labels.length);
    for (let half = 0; half < ends.length; half += 2) forest.join(ends[half], ends[half + 1]);
    const components = subtract(evaluate(parts.size, frame), forest.joins);
    if (components < 2) return undefined;
    return { found: `${grouped(components)} components`, variable: variablesIn(parts.size).at(-1) };
  },
  facts({ ends, size }) {
    const edges = timesOf(ends[0].scope.at(-1)?.count);
    if (!edges || !comesWithEdges(ends, edges, size)) return [];
    return [{ left: edges, sign: ">=", right: plus(size, -1) }];
  },
};
