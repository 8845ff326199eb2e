import type { Heading } from "../../names.ts";

export const heading: Heading = {
  id: "watersheds",
  aliases: ["codejam2009b"],
  title: "Watersheds",
  source: "Code Jam 2009 Qualification B, Watersheds",
  technique: "Flood fill",
};
