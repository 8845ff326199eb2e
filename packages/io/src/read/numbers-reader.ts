import { NumberGrid } from "@gridsmith/engine";
import { blankTable, isWide, sidesOf, type Table, type Variable } from "../format/index.ts";
import type { Field } from "./field.ts";
import { numberRows } from "./kernel.ts";
import type { Reading, Size } from "./reading.ts";
import { withRoom } from "./room.ts";

const FEWEST_FOR_KERNEL = 32;
const NONE = new Float64Array(0);

/** Reads an array or a matrix of numbers whose size is known. */
export class NumbersReader {
  private readonly reading: Reading;
  private readonly variable: Variable;
  private readonly field: Field;
  private readonly sides: readonly Size[];
  private readonly wide: boolean;
  private store = NONE;

  constructor(reading: Reading, variable: Variable) {
    this.reading = reading;
    this.variable = variable;
    this.field = reading.field(variable);
    this.sides = sidesOf(variable).map((side) => reading.size(side));
    this.wide = isWide(reading.format.ranges[variable.slot]);
  }

  readRows(): void {
    this.read(false, true);
  }

  /** An array among other things on its line. Says whether a word stands before the next. */
  readWithin(follows: boolean): boolean {
    return this.read(follows, false).cols > 0 || follows;
  }

  private read(follows: boolean, wholeLines: boolean): Table {
    const { reading, variable, field, sides } = this;
    const { scanner } = reading;
    const [rows, cols] = [sides[0].value(), sides[1].value()];
    const cells = rows * cols;
    reading.charge(rows, cols, sides[0], sides[1]);
    // Every turn of a repeat keeps its own.
    if (variable.scope.length > 0) this.store = NONE;
    const wide = this.wide ? blankTable(reading.format, variable, { rows, cols }) : undefined;
    if (cells > 0) {
      if (follows) scanner.requireSpace(field.name);
      scanner.skipWhitespace();
      field.updateBounds();
    }
    reading.marks[variable.slot].note(scanner);
    // Lenient reading has nothing to find in rows without numbers.
    const lines = cells > 0 || scanner.strict ? rows : 0;
    for (let row = 0; row < lines; row++) {
      if (wholeLines && !wide && !variable.decimals && cells >= FEWEST_FOR_KERNEL)
        row += this.takeCleanRows(row, rows, cols);
      if (row === lines) break;
      for (let col = 0; col < cols; col++) {
        if (col > 0) scanner.requireSpace(field.name, col, wholeLines ? cols : 0);
        scanner.skipWhitespace();
        if (wide) wide.set(row, col, field.take());
        else {
          this.store = withRoom(this.store, row * cols + col + 1, cells);
          this.store[row * cols + col] = field.take() as number;
        }
      }
      if (wholeLines) scanner.requireLineEnd(cols);
    }
    const table =
      wide ??
      new NumberGrid(
        rows,
        cols,
        this.store.length === cells ? this.store : this.store.subarray(0, cells),
      );
    reading.frame.slots[variable.slot] = table;
    return table;
  }

  /** Takes the clean rows that the window holds, from `row` on, and says how many. */
  private takeCleanRows(row: number, rows: number, cols: number): number {
    const { min, max } = this.field;
    const { scanner } = this.reading;
    scanner.skipWhitespace();
    const numbers = numberRows(scanner, rows - row, cols, [
      { min: Number(min), max: Number(max), notBelow: 0, notAbove: 0 },
    ]);
    this.store = withRoom(this.store, row * cols + numbers.length, rows * cols);
    this.store.set(numbers, row * cols);
    return numbers.length / cols;
  }
}
