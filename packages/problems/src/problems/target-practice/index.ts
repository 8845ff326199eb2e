import { type BitGrid, cellScorer, ringOf } from "@gridsmith/engine";
import { oneNumber } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { explainTarget } from "./explain.ts";

const TARGET = { rows: 10, cols: 10 };
let score: ((arrows: BitGrid) => number) | undefined;

const SAMPLE_TARGETS = [
  "X......... .......... .......X.. .....X.... ......X... .......... .........X ..X....... .......... .........X",
  ".......... ".repeat(10),
  `${".......... ".repeat(4)}....X..... ${".......... ".repeat(5)}`,
  "XXXXXXXXXX ".repeat(10),
];

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A 10 by 10 target is made of five square rings. An arrow (X) scores 1 point in the outermost ring, and one more for each ring further in, up to 5 in the centre. A dot is a cell that was not hit. What is the total score?",
    "For each target, print the total score of its arrows.",
  ],
  samples: [
    {
      input: `4\n${SAMPLE_TARGETS.map((rows) => `${rows.trim().replaceAll(" ", "\n")}\n`).join("")}`,
      output: "17\n0\n5\n220\n",
    },
  ],
  notation: `t
cases t
  arrows[10][10] of ".X"

1 <= t <= 1000
`,
  symbols: [
    { label: ".", tone: "open", meaning: "no arrow" },
    { label: "X", tone: "focus", meaning: "arrow" },
  ],
  // An archery target, from the outside in.
  palette: {
    ring1: { light: ["#f4f2ea", "#26292e"] },
    ring2: { light: ["#33373e", "#ffffff"] },
    ring3: { light: ["#52b4e8", "#06212f"] },
    ring4: { light: ["#d2322d", "#ffffff"] },
    ring5: { light: ["#ffd43b", "#332800"] },
  },
  solver: {
    answer: oneNumber("score", "the score"),
    solve({ arrows }) {
      // Its tables take a millisecond to fill, which other problems should not pay at start-up.
      score ??= cellScorer(TARGET, (cell) => ringOf(TARGET, cell) + 1);
      return score(arrows);
    },
  },
  explain: ({ arrows }) => explainTarget(arrows),
});
