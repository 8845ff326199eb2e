import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "monsters",
  aliases: ["cses1194"],
  title: "Monsters",
  source: "CSES 1194, Monsters (Antti Laaksonen)",
  technique: "Shortest paths",
};
