import { type Body, defineBody } from "../../body.ts";
import { fillInTheNumbers } from "../../shared/hint-board.ts";

export const body: Body = defineBody({
  timeLimit: 2,
  statement: [
    "One board has mines (#) and safe cells (.). The hint in a safe cell is the number of mines that share a side or a corner with it. What are the hints?",
    "Print the board with every safe cell replaced by its hint.",
  ],
  samples: [
    { input: "4 6\n#.....\n..##..\n..#...\n.....#\n", output: "#22210\n13##10\n02#321\n01111#\n" },
    { input: "3 3\n###\n#.#\n###\n", output: "###\n#8#\n###\n" },
  ],
  notation: `H W
mines[H][W] of ".#"

1 <= H, W <= 50
`,
  ...fillInTheNumbers("#"),
});
