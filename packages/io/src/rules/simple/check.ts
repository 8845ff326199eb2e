import { greaterOf, named, plus, timesOf } from "../../format/index.ts";
import { least, subtract } from "../../whole.ts";
import {
  breachOn,
  comesWithEdges,
  describeEdges,
  type Edges,
  listsOf,
  pairsAmong,
  parseEdges,
} from "../edges/edges.ts";
import { Network } from "../edges/network.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** The first edge that is a loop, or that joins the same two vertices as an earlier one. */
function firstFault(network: Network): number {
  const { ends, labels } = network;
  const { first, next } = network.chains();
  const reachedFrom = new Int32Array(labels.length).fill(-1);
  let turn = Infinity;
  for (let vertex = 0; vertex < labels.length; vertex++) {
    reachedFrom[vertex] = vertex;
    for (let half = first[vertex]; half >= 0; half = next[half]) {
      if (reachedFrom[ends[half ^ 1]] === vertex) turn = Math.min(turn, half >> 1);
      reachedFrom[ends[half ^ 1]] = vertex;
    }
  }
  return turn;
}

/** `simple(u, v)`: no edge is a loop, and none comes twice, in either direction. */
export const simple: RuleKind<Edges> = {
  name: "simple",
  call: { name: "simple", parse: (args) => [claimOf(simple, parseEdges(args))] },
  describe: (parts) => describeEdges("simple", parts, { isSimple: true }),
  check: (parts) => (frame) => {
    const turn = firstFault(new Network(listsOf(parts, frame)));
    return turn === Infinity ? undefined : breachOn(parts, frame, turn, "repeats an earlier one");
  },
  // There are only so many pairs, which may be all that bounds the number of edges.
  facts({ ends }, known) {
    const edges = timesOf(ends[0].scope.at(-1)?.count);
    const lows = ends.map((end) => known.rangeOf(named(end)).min);
    const counts = ends.flatMap((end, side) =>
      known
        .choicesOf(end)
        .slice(-1)
        .map((choices) => plus(choices, subtract(lows[side], lows.reduce(least)))),
    );
    if (!edges || counts.length < 2 || !comesWithEdges(ends, edges, ...counts)) return [];
    return [{ left: edges, sign: "<=", right: pairsAmong(greaterOf(counts)) }];
  },
};
