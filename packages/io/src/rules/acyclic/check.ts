import { breachOn, describeEdges, type Edges, listsOf, parseEdges } from "../edges/edges.ts";
import { Network } from "../edges/network.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `acyclic(u, v)`: with each edge leading from u to v, there is no directed cycle. */
export const acyclic: RuleKind<Edges> = {
  name: "acyclic",
  call: { name: "acyclic", parse: (args) => [claimOf(acyclic, parseEdges(args))] },
  describe: (parts) => describeEdges("acyclic", parts, { isAcyclic: true, isDirected: true }),
  check: (parts) => (frame) => {
    const lists = listsOf(parts, frame);
    const network = new Network(lists);
    const [{ ends }, times] = [network, network.finishingTimes()];
    const turn = lists[0].findIndex((_, at) => times[ends[2 * at]] <= times[ends[2 * at + 1]]);
    return turn < 0 ? undefined : breachOn(parts, frame, turn, "is on a directed cycle");
  },
};
