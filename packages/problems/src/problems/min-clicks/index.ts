import { fewestClicks } from "@gridsmith/engine";
import { oneNumber } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { MINE_PALETTE } from "../../shared/mine-palette.ts";
import { mineSymbol, safeSymbol } from "../../shared/mine-pictures.ts";
import { explainClicks } from "./explain.ts";

export const body: Body = defineBody({
  timeLimit: 30,
  statement: [
    "You know where the mines (*) of a square board are. A click opens one safe cell (.), and an opened cell that touches no mine, by side or by corner, opens all its neighbours in turn. How few clicks open the whole board?",
    "For case x, print Case #x: y, where y is the fewest clicks that open every safe cell.",
  ],
  samples: [
    {
      input: "2\n6\n...*..\n...*..\n..*...\n**....\n....*.\n.*....\n2\n*.\n..\n",
      output: "Case #1: 15\nCase #2: 3\n",
    },
  ],
  notation: `T
cases T
  N
  mines[N][N] of ".*"

1 <= T <= 100
1 <= N <= 300
`,
  symbols: [safeSymbol("."), mineSymbol("*")],
  palette: MINE_PALETTE,
  solver: {
    layout: { label: { word: "Case", ownLine: false, anyCase: true } },
    answer: oneNumber("clicks", "the least number of clicks"),
    solve: ({ mines }) => fewestClicks(mines),
  },
  explain: ({ mines }) => explainClicks(mines),
});
