import { spellPath, walkAnswer } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { drawMap } from "../../shared/map-pictures.ts";
import { type Maze, mazeStart } from "../../shared/maze.ts";
import { explainLabyrinth } from "./explain.ts";
import { judgeLabyrinth } from "./judge.ts";
import { pathThrough, SYMBOLS } from "./maze.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A maze has floor (.), walls (#), a start (A) and a goal (B). A step goes left, right, up or down, and never into a wall or off the map. Find a shortest way from A to B.",
    "Print NO if there is none. Otherwise print YES, the number of steps, and the steps as one word of L, R, U and D, each on its own line. Any shortest way is right.",
  ],
  samples: [
    { input: "5 7\n...#...\n.#.#.#.\n.#A..#B\n.####..\n.......\n", output: "YES\n8\nRRUURRDD\n" },
    { input: "2 3\nA.#\n.#B\n", output: "NO\n" },
  ],
  notation: `n m
maze[n][m] of ".#AB"

1 <= n, m <= 1000
count(maze, "A") = 1
count(maze, "B") = 1

memory-limit: 512
answers: many
`,
  symbols: SYMBOLS,
  solver: {
    answer: walkAnswer<Maze>({ start: mazeStart, ground: ({ maze }) => drawMap(maze, SYMBOLS) }),
    solve({ maze }) {
      const path = pathThrough(maze);
      return path && spellPath(path);
    },
    judge: ({ maze }, given, right) => judgeLabyrinth(maze, given, right),
  },
  explain: ({ maze }) => explainLabyrinth(maze),
});
