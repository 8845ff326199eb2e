import { byteGrid, fillGrid, oneClickBoard } from "@gridsmith/engine";
import { clamp } from "@gridsmith/io";
import { boardAnswer } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { MINE_PALETTE } from "../../shared/mine-palette.ts";
import { mineSymbol, safeSymbol } from "../../shared/mine-pictures.ts";
import { explainOneClick } from "./explain.ts";
import { CLICK, judgeOneClick } from "./judge.ts";

type Request = { R: number; C: number; M: number };

/** Swaps the mines for the safe cells but one, as the hard cases have few of the latter. */
const mirrored = ({ R, C, M }: Request): Request => ({ R, C, M: R * C - 1 - M });

export const body: Body = defineBody({
  timeLimit: 120,
  statement: [
    "Place M mines on a board of R rows and C columns, where M is less than R×C, so that a single click opens every safe cell. An opened cell that touches no mine, by side or by corner, opens all its neighbours in turn.",
    "For case x, print the line Case #x: and then either Impossible, or the board, with * for a mine, c for the click and a dot for every other cell. Any such board is right.",
  ],
  samples: [
    {
      input: "3\n5 6 11\n2 4 3\n1 4 2\n",
      output:
        "Case #1:\n......\n.c....\n.....*\n..****\n******\nCase #2:\nImpossible\nCase #3:\n**.c\n",
    },
  ],
  notation: `T
cases T
  R C M

1 <= T <= 230
1 <= R, C <= 50
0 <= M < R*C
`,
  answerCells: ({ R, C }) => R * C,
  symbols: [safeSymbol("."), mineSymbol("*"), { label: "c", tone: "focus", meaning: "click" }],
  palette: MINE_PALETTE,
  solver: {
    layout: { label: { word: "Case", ownLine: true, anyCase: true } },
    answer: boardAnswer<Request>({
      symbols: ".*c",
      shape: ({ R, C }) => ({ rows: R, cols: C }),
      none: "Impossible",
    }),
    solve({ R, C, M }) {
      const mines = oneClickBoard({ rows: R, cols: C }, M);
      if (!mines) return undefined;
      const board = fillGrid(byteGrid(R, C), (row, col) => mines.get(row, col));
      board.set(0, 0, CLICK);
      return board;
    },
    judge: ({ M }, given, right) => judgeOneClick(M, given, right),
  },
  explain: ({ R, C, M }) => explainOneClick({ rows: R, cols: C }, M),
  adapt({ R, C }, random, density) {
    const most = R * C - 1;
    const spread = density > 0 && density < 1 ? Math.max(R, C, 9) : 0;
    const M = Math.round(most * density) + random.int(-spread, spread);
    return { R, C, M: clamp(M, { min: 0, max: most }) };
  },
  shrinkView: { enter: mirrored, leave: mirrored },
});
