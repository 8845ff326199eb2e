import { BitGrid } from "@gridsmith/engine";
import type { Variable } from "../format/tree.ts";
import type { GridReader } from "./grid-reader.ts";
import { packRows } from "./kernel.ts";
import type { LineReader, Reading } from "./reading.ts";

/**
 * Reads cases that are each one two-symbol grid of a fixed size. With nothing between them, a whole
 * window of them is packed in one go, and each case is only a view of its share of the words.
 * `single` reads a grid that the window cuts, or that is not clean.
 */
export function gridRunReader(
  reading: Reading,
  variable: Variable,
  single: GridReader,
): LineReader | undefined {
  const [rows, cols] = variable.shape.map((side) =>
    side.kind === "number" ? Number(side.value) : 0,
  );
  const isRuled = [...reading.laterRules].some(({ variables }) => variables.includes(variable));
  if (rows * cols < 1 || single.pair === 0 || variable.spaced || isRuled) return undefined;
  const {
    scanner,
    frame: { slots },
  } = reading;
  const { slot } = variable;
  // A word stands for at least one cell and a line end.
  const words = new Int32Array(scanner.bytes.length >> 1);
  const share = rows * Math.ceil(cols / 32);
  const views: BitGrid[] = [];
  let packed = 0;
  let taken = 0;
  return () => {
    if (taken === packed) {
      taken = 0;
      packed = Math.floor(packRows(scanner, words.length, cols, single.pair, words, 0) / rows);
      for (let at = views.length; at < packed; at++) {
        views.push(new BitGrid(rows, cols, words.subarray(at * share, (at + 1) * share)));
      }
    }
    if (packed === 0 || rows * cols > reading.maxCells) {
      single.read();
      return;
    }
    // Between two packed grids the scanner stands at a symbol, so nothing else has moved it.
    scanner.passRows(rows, cols);
    slots[slot] = views[taken++];
  };
}
