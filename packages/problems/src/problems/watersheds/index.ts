import { countSinks, labelBasins } from "@gridsmith/engine";
import { grouped } from "@gridsmith/io";
import { spacedBoardAnswer } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { type Land, LETTERS, withFewBasins } from "./basins.ts";
import { explainBasins } from "./explain.ts";

export const body: Body = defineBody({
  timeLimit: 30,
  statement: [
    "Rain falls on a map of heights. From each cell it runs to the lowest of the cells that share a side with it, if that is lower; ties go north, west, east, south, in this order. A cell with no lower neighbour is a sink, and the cells that drain to one sink are a basin. A map has at most 26 basins. Which basin is each cell in?",
    "For case x, print the line Case #x: and then the map, with each cell's basin as a letter and spaces between. Basins are lettered from a, in the order in which they are met row by row.",
  ],
  samples: [
    {
      input: "2\n3 4\n7 5 8 2\n3 6 6 4\n4 9 1 4\n1 3\n2 5 2\n",
      output: "Case #1:\na b c c\na a d c\na d d d\nCase #2:\na a b\n",
    },
  ],
  notation: `T
cases T
  H W
  heights[H][W]

1 <= T <= 100
1 <= H, W <= 100
0 <= heights <= 9999
`,
  rule({ heights }) {
    const basins = countSinks(heights);
    if (basins <= LETTERS.length) return undefined;
    return { name: "heights", expected: "a map of at most 26 basins", found: grouped(basins) };
  },
  symbols: [],
  solver: {
    layout: { label: { word: "Case", ownLine: true, anyCase: true } },
    answer: spacedBoardAnswer<Land>(LETTERS, "a letter from a to z", ({ heights }) => heights),
    solve({ heights }) {
      const { labels } = labelBasins(heights);
      const { cells } = labels;
      for (let at = 0; at < cells.length; at++) cells[at]--;
      return labels;
    },
  },
  explain: ({ heights }) => explainBasins(heights),
  adapt: withFewBasins,
});
