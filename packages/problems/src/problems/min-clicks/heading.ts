import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "min-clicks",
  aliases: ["kickstart2014c"],
  title: "Fewest clicks",
  source: "Kick Start 2014 Round C, Minesweeper",
  technique: "Flood fill",
};
