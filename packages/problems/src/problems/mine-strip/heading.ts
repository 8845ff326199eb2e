import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "mine-strip",
  aliases: ["cf2199c", "2199c"],
  title: "Mine strip",
  source: "Codeforces 2199C, Minesweeper",
  technique: "Construction",
};
