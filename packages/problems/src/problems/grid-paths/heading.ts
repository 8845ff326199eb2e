import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "grid-paths",
  aliases: ["cses1638"],
  title: "Grid paths",
  source: "CSES 1638, Grid Paths (Antti Laaksonen)",
  technique: "Dynamic programming",
};
