import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "one-click",
  aliases: ["minesweeper-master"],
  title: "One click",
  source: "Code Jam 2014 Qualification C, Minesweeper Master",
  technique: "Construction",
};
