import { spellPath, walkAnswer } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { drawMap } from "../../shared/map-pictures.ts";
import { type Maze, mazeStart } from "../../shared/maze.ts";
import { explainMonsters } from "./explain.ts";
import { judgeMonsters } from "./judge.ts";
import { escapeFrom, SYMBOLS } from "./maze.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "You (A) and some monsters (M) stand in a maze of floor (.) and walls (#). With each step that you take, left, right, up or down, every monster may take one too, and they know your plan. Reach a cell on the map's edge without ever sharing a cell with a monster.",
    "Print NO if you cannot. Otherwise print YES, the number of steps, and the steps as one word of L, R, U and D, each on its own line. Any such path of at most n×m steps is right, the empty one too.",
  ],
  samples: [
    {
      input: "6 8\n##.#####\n#M..#..#\n##.A...#\n##.###.#\n#M.###..\n########\n",
      output: "YES\n6\nRRRDDR\n",
    },
    { input: "3 5\n##.##\n#A.M#\n#####\n", output: "NO\n" },
  ],
  notation: `n m
maze[n][m] of ".#AM"

1 <= n, m <= 1000
count(maze, "A") = 1

memory-limit: 512
answers: many
`,
  symbols: SYMBOLS,
  solver: {
    answer: walkAnswer<Maze>({ start: mazeStart, ground: ({ maze }) => drawMap(maze, SYMBOLS) }),
    solve({ maze }) {
      const path = escapeFrom(maze);
      return path && spellPath(path);
    },
    judge: ({ maze }, given, right) => judgeMonsters(maze, given, right),
  },
  explain: ({ maze }) => explainMonsters(maze),
});
