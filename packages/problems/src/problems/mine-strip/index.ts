import { narrowestStrip, stripPlan } from "@gridsmith/engine";
import { boardAnswer } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { MINE_PALETTE } from "../../shared/mine-palette.ts";
import { mineSymbol, safeSymbol } from "../../shared/mine-pictures.ts";
import { explainStrip } from "./explain.ts";
import { judgeStrip } from "./judge.ts";

const MAX_K = 10_000_000;

export const body: Body = defineBody({
  timeLimit: 2,
  statement: [
    "Build a field of two rows, with mines (*) and empty cells (.). No empty cell may share a side or a corner with more than one mine, and exactly k empty cells must touch a mine. Use as few columns as possible.",
    "For each k, print NO if there is no such field. Otherwise print YES, the number of columns, and the two rows, each on its own line. Any field of the least width is right.",
  ],
  samples: [
    {
      input: "5\n1\n4\n8\n10\n9\n",
      output: "YES\n1\n*\n.\nNO\nYES\n5\n*....\n...*.\nYES\n6\n.*..*.\n......\nNO\n",
    },
  ],
  notation: `t
cases t
  k

1 <= t, k <= 100
`,
  rule: ({ k }) => (k > MAX_K ? { name: "k", expected: "k of at most 10,000,000" } : undefined),
  answerCells: ({ k }) => 2 * (stripPlan(k)?.cols ?? 0),
  symbols: [safeSymbol("."), mineSymbol("*")],
  palette: MINE_PALETTE,
  solver: {
    answer: boardAnswer({ symbols: ".*", shape: () => ({ rows: 2 }), announce: "YES", none: "NO" }),
    solve: ({ k }) => narrowestStrip(k),
    judge: ({ k }, given, right) => judgeStrip(k, given, right),
  },
  explain: ({ k }) => explainStrip(k),
});
