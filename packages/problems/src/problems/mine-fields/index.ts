import { type Body, defineBody } from "../../body.ts";
import { fillInTheNumbers } from "../../shared/hint-board.ts";

export const body: Body = defineBody({
  timeLimit: 3,
  statement: [
    "Each field has mines (*) and safe cells (.). Replace every safe cell by the number of mines that share a side or a corner with it, 0 included.",
    "For field x, counted from 1, print the line Field #x: and then its rows. Put one empty line between two fields, and none after the last.",
  ],
  samples: [
    {
      input: "4 5\n.*...\n...*.\n**...\n.....\n1 3\n..*\n0 0\n",
      output: "Field #1:\n1*211\n333*1\n**211\n22100\n\nField #2:\n01*\n",
    },
  ],
  notation: `cases until "0 0"
  n m
  mines[n][m] of ".*"

1 <= n, m <= 100
`,
  ...fillInTheNumbers("*", {
    label: { word: "Field", ownLine: true, anyCase: false },
    blankLineBetween: { noteIfLast: "a blank line after the last field, which UVa rejects" },
  }),
});
