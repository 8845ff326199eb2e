import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "forest-queries",
  aliases: ["cses1652"],
  title: "Forest queries",
  source: "CSES 1652, Forest Queries (Antti Laaksonen)",
  technique: "Dynamic programming",
};
