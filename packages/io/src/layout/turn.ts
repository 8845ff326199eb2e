import type { Turn } from "../format/lines.ts";
import type { LineKind } from "./line.ts";

/** The repeat around it gives the name its value. */
export const turn: LineKind<Turn> = {
  reads: ({ variable }) => [variable],
  reader: () => () => {},
  print() {},
  show: () => [],
};
