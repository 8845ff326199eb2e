import {
  breachOn,
  describeEdges,
  type Edges,
  edgesAtMost,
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
  facts: (parts, known) => edgesAtMost(parts, known, pairsAmong),
};
