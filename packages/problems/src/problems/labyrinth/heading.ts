import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "labyrinth",
  aliases: ["cses1193"],
  title: "Labyrinth",
  source: "CSES 1193, Labyrinth (Antti Laaksonen)",
  technique: "Shortest paths",
};
