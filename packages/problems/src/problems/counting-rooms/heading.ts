import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "counting-rooms",
  aliases: ["cses1192"],
  title: "Counting rooms",
  source: "CSES 1192, Counting Rooms (Antti Laaksonen)",
  technique: "Flood fill",
};
