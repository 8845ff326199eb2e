import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "mine-fields",
  aliases: ["uva10189"],
  title: "Mine fields",
  source: "UVa 10189, Minesweeper",
  technique: "Counting cells",
};
