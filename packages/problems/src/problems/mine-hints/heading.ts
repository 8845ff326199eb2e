import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "mine-hints",
  aliases: ["abc075b"],
  title: "Mine hints",
  source: "AtCoder ABC075 B, Minesweeper",
  technique: "Counting cells",
};
