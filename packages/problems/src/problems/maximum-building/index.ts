import { complement, largestRectangle } from "@gridsmith/engine";
import { oneNumber } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { FOREST } from "../../shared/map-pictures.ts";
import { explainBuilding } from "./explain.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A forest has empty cells (.) and trees (*). A building is a rectangle of cells, and no tree may be felled for it. How large can it be?",
    "Print the area of the largest building, or 0 if no cell is empty.",
  ],
  samples: [{ input: "5 7\n*..*..*\n..*....\n*.....*\n.*....*\n...*.*.\n", output: "9\n" }],
  notation: `n m
trees[n][m] of ".*"

1 <= n, m <= 1000

memory-limit: 512
`,
  symbols: FOREST,
  solver: {
    answer: oneNumber("area", "the largest area"),
    solve({ trees }) {
      const site = largestRectangle(complement(trees));
      return site ? site.rows * site.cols : 0;
    },
  },
  explain: ({ trees }) => explainBuilding(trees),
});
