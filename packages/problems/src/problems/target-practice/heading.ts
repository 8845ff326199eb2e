import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "target-practice",
  aliases: ["cf1873c", "1873c"],
  title: "Target practice",
  source: "Codeforces 1873C, Target Practice",
  technique: "Counting cells",
};
