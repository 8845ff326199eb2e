import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "maximum-building",
  aliases: ["cses1147"],
  title: "Maximum building",
  source: "CSES 1147, Maximum Building I (Antti Laaksonen)",
  technique: "Dynamic programming",
};
