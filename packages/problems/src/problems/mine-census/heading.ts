import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "mine-census",
  aliases: ["iscpc2017"],
  title: "Mine census",
  source: "ISCPC 2017 Preliminary, Minesweeper (Milton Deb)",
  technique: "Counting cells",
};
