import type { Line } from "../format/tree.ts";
import { blank } from "./blank.ts";
import { either } from "./either.ts";
import type { LineKind, Lines } from "./line.ts";
import { matrix } from "./matrix.ts";
import { repeat } from "./repeat.ts";
import { row } from "./row.ts";
import { turn } from "./turn.ts";

const KINDS: { [L in Line as L["kind"]]: LineKind<L> } = {
  row,
  matrix,
  blank,
  repeat,
  turn,
  either,
};

const kindOf = ({ kind }: Line) => KINDS[kind] as LineKind<Line>;

export const LINES: Lines = {
  reads: (lines) => lines.flatMap((line) => kindOf(line).reads(line, LINES)),
  reader(lines, reading) {
    const readers = lines.map((line) => kindOf(line).reader(line, reading, LINES));
    if (readers.length === 1) return readers[0];
    return () => {
      for (let at = 0; at < readers.length; at++) readers[at]();
    };
  },
  print(lines, printer) {
    for (const line of lines) kindOf(line).print(line, printer, LINES);
  },
  show: (lines) => lines.flatMap((line) => kindOf(line).show(line, LINES)),
};
