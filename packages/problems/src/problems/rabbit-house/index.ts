import { grouped } from "@gridsmith/io";
import { oneNumber } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { explainRaises } from "./explain.ts";
import { fewestBoxes, greatestCell } from "./raises.ts";

export const body: Body = defineBody({
  timeLimit: 40,
  statement: [
    "Each cell of a grid holds a stack of boxes. A rabbit is safe if any two stacks that share a side differ in height by at most 1. You may add boxes, but not take any away. How few are enough?",
    "For case x, print Case #x: y, where y is the fewest boxes to add. It may need more than 32 bits.",
  ],
  samples: [
    {
      input: "2\n3 4\n0 1 0 0\n2 5 1 0\n0 0 0 4\n1 3\n7 6 7\n",
      output: "Case #1: 29\nCase #2: 0\n",
    },
  ],
  notation: `T
cases T
  R C
  heights[R][C]

1 <= T <= 100
1 <= R, C <= 300
0 <= heights <= 2000000
`,
  // Far past the judge's limits, the total could be rounded.
  rule({ heights }) {
    const most = Math.floor(Number.MAX_SAFE_INTEGER / heights.cells.length);
    const highest = greatestCell(heights);
    if (highest <= most) return undefined;
    return {
      name: "heights",
      expected: `heights of at most ${grouped(most)}, for an exact total`,
      found: grouped(highest),
    };
  },
  symbols: [],
  solver: {
    layout: { label: { word: "Case", ownLine: false, anyCase: true } },
    answer: oneNumber("boxes", "the fewest boxes"),
    solve: ({ heights }) => fewestBoxes(heights),
  },
  explain: ({ heights }) => explainRaises(heights),
});
