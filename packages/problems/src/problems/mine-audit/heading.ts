import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "mine-audit",
  aliases: ["cf984b", "984b"],
  title: "Mine audit",
  source: "Codeforces 984B, Minesweeper",
  technique: "Counting cells",
};
