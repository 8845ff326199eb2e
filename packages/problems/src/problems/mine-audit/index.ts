import { yesOrNo } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { MINE_PALETTE } from "../../shared/mine-palette.ts";
import { mineSymbol } from "../../shared/mine-pictures.ts";
import { firstContradiction } from "./board.ts";
import { describeContradiction, explainAudit } from "./explain.ts";
import { offsetView, validOrNearMiss } from "./generate.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "An uncovered board shows mines (*), digits and dots. It is valid if each digit equals the number of mines that share a side or a corner with its cell, and no dot touches a mine. Is the board valid?",
    "Print YES if the board is valid and NO if it is not, in any letter case.",
  ],
  samples: [
    { input: "4 5\n1*1..\n1121.\n.12*1\n.1*21\n", output: "NO\n" },
    { input: "3 4\n*21.\n2*1.\n111.\n", output: "YES\n" },
  ],
  notation: `n m
board[n][m] of ".1-8*"

1 <= n, m <= 100
`,
  symbols: [{ label: ".", tone: "open", meaning: "claims no mine around" }, mineSymbol("*")],
  palette: MINE_PALETTE,
  solver: {
    answer: yesOrNo("valid"),
    solve: ({ board }) => firstContradiction(board) === undefined,
    judge({ board }, given, right) {
      if (given === right) return undefined;
      const reason = describeContradiction(board);
      return { reason: reason ? `YES, but ${reason}` : "NO, but every cell agrees with its mines" };
    },
  },
  explain: ({ board }) => explainAudit(board),
  adapt: validOrNearMiss,
  shrinkView: offsetView,
});
