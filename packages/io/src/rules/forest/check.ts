import {
  breachOn,
  describeEdges,
  type Edges,
  edgesAtMost,
  edgesOfTree,
  listsOf,
  parseEdges,
} from "../edges/edges.ts";
import { Forest } from "../edges/forest.ts";
import { Network } from "../edges/network.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `forest(u, v)`: taken either way, the edges hold no cycle. */
export const forest: RuleKind<Edges> = {
  name: "forest",
  call: { name: "forest", parse: (args) => [claimOf(forest, parseEdges(args))] },
  describe: (parts) => describeEdges("forest", parts, { isForest: true }),
  check: (parts) => (frame) => {
    const lists = listsOf(parts, frame);
    const { ends, labels } = new Network(lists);
    const joined = new Forest(labels.length);
    const turn = lists[0].findIndex((_, at) => !joined.join(ends[2 * at], ends[2 * at + 1]));
    return turn < 0 ? undefined : breachOn(parts, frame, turn, "closes a cycle");
  },
  facts: (parts, known) => edgesAtMost(parts, known, edgesOfTree),
};
