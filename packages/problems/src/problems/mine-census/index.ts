import { countDilated } from "@gridsmith/engine";
import { numberLine } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { MINE_PALETTE } from "../../shared/mine-palette.ts";
import { mineSymbol } from "../../shared/mine-pictures.ts";
import { explainCensus } from "./explain.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A square Minesweeper board has mines (#) and covered safe cells (0). Once it is uncovered, a safe cell shows a number if it shares a side or a corner with at least one mine, and is empty otherwise. How many cells are there of each kind?",
    "For each board, print P and Q on one line: how many cells show a number, and how many are empty.",
  ],
  samples: [
    {
      input: "2\n6\n00#000\n0000#0\n000000\n0#00#0\n000#00\n#00000\n3\n0##\n000\n#00\n",
      output: "27 3\n5 1\n",
    },
  ],
  notation: `T
cases T
  N
  mines[N][N] of "0#"

1 <= T <= 10
1 <= N <= 25
`,
  symbols: [{ label: "0", tone: "covered", meaning: "covered safe cell" }, mineSymbol("#")],
  palette: MINE_PALETTE,
  solver: {
    answer: numberLine({
      numbered: "P (the count of numbered cells)",
      empty: "Q (the count of empty cells)",
    }),
    solve({ mines }) {
      const minedOrNumbered = countDilated(mines);
      return [minedOrNumbered - mines.count(), mines.rows * mines.cols - minedOrNumbered];
    },
  },
  explain: ({ mines }) => explainCensus(mines),
});
