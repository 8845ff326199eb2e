import { complement, countRegions } from "@gridsmith/engine";
import { oneNumber } from "@gridsmith/testing";
import { type Body, defineBody } from "../../body.ts";
import { FLOOR, WALL } from "../../shared/map-pictures.ts";
import { explainRooms } from "./explain.ts";

export const body: Body = defineBody({
  timeLimit: 1,
  statement: [
    "A building's plan has floor (.) and walls (#). Two floor cells are in one room if you can walk from one to the other over floor, stepping left, right, up or down. How many rooms are there?",
    "Print the number of rooms.",
  ],
  samples: [{ input: "5 7\n...#..#\n.#.#.#.\n...##..\n###..#.\n.#..##.\n", output: "5\n" }],
  notation: `n m
walls[n][m] of ".#"

1 <= n, m <= 1000

memory-limit: 512
`,
  symbols: [FLOOR, WALL],
  solver: {
    answer: oneNumber("rooms", "the number of rooms"),
    solve: ({ walls }) => countRegions(complement(walls), 4),
  },
  explain: ({ walls }) => explainRooms(walls),
});
