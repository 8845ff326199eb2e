import { numberPerQuery } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { drawMap, FOREST } from "../../shared/map-pictures.ts";
import { drawQuery, explainQueries } from "./explain.ts";
import { countTrees, type ForestCase } from "./queries.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A square forest has empty cells (.) and trees (*). Each of q queries y1 x1 y2 x2 asks how many trees stand in rows y1 to y2 and columns x1 to x2, counted from 1 at the top left.",
    "Print each query's answer on its own line.",
  ],
  samples: [
    {
      input: "5 3\n*..*.\n.**..\n*.*.*\n...**\n.*..*\n3 2 4 5\n1 1 5 5\n2 4 2 5\n",
      output: "4\n11\n0\n",
    },
  ],
  notation: `n q
trees[n][n] of ".*"
repeat q
  y1 x1 y2 x2

1 <= n <= 1000
1 <= q <= 200000
1 <= y1 <= y2 <= n
1 <= x1 <= x2 <= n

memory-limit: 512
`,
  symbols: FOREST,
  solver: {
    answer: {
      ...numberPerQuery<ForestCase>("trees", ({ q }) => q),
      draw: (forest, _, fault) =>
        fault?.at === undefined ? drawMap(forest.trees, FOREST) : drawQuery(forest, fault.at),
    },
    solve: countTrees,
  },
  explain: explainQueries,
});
