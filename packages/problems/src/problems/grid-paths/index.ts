import { complement, countMonotonePaths } from "@gridsmith/engine";
import { oneNumber } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { explainPaths, SYMBOLS } from "./explain.ts";

const MODULUS = 1_000_000_007;

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A square grid has free cells (.) and traps (*). A path goes from the top left cell to the bottom right one, each step to the right or down, and never stands on a trap. Either corner may be a trap itself. How many paths are there?",
    "Print the number of paths, modulo 1,000,000,007.",
  ],
  samples: [{ input: "5\n...*.\n.....\n.*...\n...*.\n*....\n", output: "14\n" }],
  notation: `n
traps[n][n] of ".*"

1 <= n <= 1000

memory-limit: 512
`,
  symbols: SYMBOLS,
  solver: {
    answer: oneNumber("paths", "the number of paths"),
    solve: ({ traps }) => countMonotonePaths(complement(traps), MODULUS),
  },
  explain: ({ traps }) => explainPaths(traps, MODULUS),
});
