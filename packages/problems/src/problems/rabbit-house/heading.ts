import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "rabbit-house",
  aliases: ["kickstart2021a"],
  title: "Rabbit house",
  source: "Kick Start 2021 Round A, Rabbit House",
  technique: "Shortest paths",
};
