import { blankTable, sidesOf, takenSizes, type Variable } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import { counted } from "../words.ts";
import { NumbersReader } from "./numbers-reader.ts";
import type { LineReader, Reading } from "./reading.ts";
import { END, isLineEnd } from "./scanner.ts";

/** Reads a table a cell at a time, where the quicker readers cannot know how much is to come. */
function cellsReader(reading: Reading, variable: Variable) {
  const { scanner, frame } = reading;
  const field = reading.field(variable);
  const taken = takenSizes(variable);
  const spaced = variable.spaced || !variable.symbols;
  const sides = sidesOf(variable).map((side) => {
    const name = side.kind === "name" && taken.includes(side.variable) ? side.variable : undefined;
    return { name, ...reading.size(side) };
  });
  let cells: Whole[] = [];

  /** Up to the end of its word or line, if `length` is not known. */
  function readRow(length: number | undefined, follows: boolean, ownsLine: boolean): number {
    let count = 0;
    for (; count !== length; count++) {
      if (length === undefined) {
        if (spaced || count === 0) scanner.skipSpaces();
        if (spaced || count === 0 ? isLineEnd(scanner.peek()) : scanner.wordEnds(0)) break;
      }
      if (count > 0 && spaced && length !== undefined) scanner.requireCellGap(field.name);
      else if (count > 0 ? spaced : follows) scanner.requireSpace(field.name);
      if (spaced) scanner.skipSpaces();
      if (count > 0 && scanner.wordEnds(0))
        scanner.fail(
          `${counted(length ?? count + 1, "cell")} in ${variable.name}`,
          `only ${count}`,
        );
      cells.push(field.take());
      if (++reading.cells > reading.maxCells) reading.refuseSize(undefined, "more");
    }
    if (ownsLine) scanner.skipSpaces();
    if (count > 0 && !(ownsLine ? isLineEnd(scanner.peek()) : scanner.wordEnds(0))) {
      scanner.fail(
        `the end of ${ownsLine ? "the row" : variable.name} after ${counted(count, "cell")}`,
      );
    }
    return count;
  }

  return {
    readRow,
    /** Each side, unless the text has to show it. */
    start(): (number | undefined)[] {
      cells = [];
      field.updateBounds();
      return sides.map((side) => (side.name ? undefined : side.value()));
    },
    mark(): void {
      for (const { slot } of [...taken, variable]) reading.marks[slot].note(scanner);
    },
    finish(rows: number, cols: number): void {
      const table = blankTable(reading.format, variable, { rows, cols });
      for (const [at, value] of cells.entries()) table.set(Math.floor(at / cols), at % cols, value);
      frame.slots[variable.slot] = table;
      for (const [axis, { name }] of sides.entries())
        if (name) frame.slots[name.slot] = axis ? cols : rows;
    },
  };
}

/** An array or a string among other things on its line. */
export function runReader(reading: Reading, variable: Variable): (follows: boolean) => boolean {
  const [taken] = takenSizes(variable);
  if (!variable.symbols && !taken) {
    const numbers = new NumbersReader(reading, variable);
    return (follows) => numbers.readWithin(follows);
  }
  const reader = cellsReader(reading, variable);
  const mayBeEmpty = taken && reading.format.ranges[taken.slot].min < 1;
  return (follows) => {
    const { scanner } = reading;
    const [, length] = reader.start();
    if (mayBeEmpty && !follows && !scanner.strict && scanner.column() > 1) {
      scanner.skipSpaces();
      scanner.takeLineEnd();
    } else if (length !== 0 && !mayBeEmpty) scanner.skipWhitespace();
    reader.mark();
    const count = reader.readRow(length, follows, false);
    if (count === 0 && taken && !mayBeEmpty) scanner.fail(variable.name);
    reader.finish(1, count);
    if (mayBeEmpty && count === 0 && !follows && !scanner.strict) scanner.takeLineEnd();
    return follows || count > 0;
  };
}

/** A matrix with a side that is taken from the text. */
export function measuringReader(
  reading: Reading,
  variable: Variable,
  endsWithGap: boolean,
): LineReader {
  const { scanner } = reading;
  const reader = cellsReader(reading, variable);
  const square =
    takenSizes(variable).length === 1 &&
    variable.shape.every(
      (side) => side.kind === "name" && takenSizes(variable).includes(side.variable),
    );
  return () => {
    let [rows, cols] = reader.start();
    if (rows !== 0) scanner.skipWhitespace();
    reader.mark();
    let row = 0;
    for (; row !== rows; row++) {
      if (rows === undefined) scanner.skipSpaces();
      else scanner.skipWhitespace();
      if (rows === undefined ? isLineEnd(scanner.peek()) : scanner.peek() === END) break;
      cols = reader.readRow(cols, false, true);
      if (square) rows = cols;
      if (!scanner.takeLineEnd()) scanner.requireLineEnd();
      if (cols === 0 && rows === undefined) break;
    }
    if (rows !== undefined && row < rows) scanner.fail(`row ${row + 1} of ${rows}`);
    reader.finish(row, cols ?? 0);
    if (endsWithGap && scanner.peek(1) !== END) scanner.takeLineEnd();
  };
}
