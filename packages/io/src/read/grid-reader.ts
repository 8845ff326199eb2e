import { BitGrid, type Grid, NumberGrid } from "@gridsmith/engine";
import { sidesOf, type Variable } from "../format/index.ts";
import { InputError, LostRowError } from "../input-error.ts";
import { alphabetName, characterName, counted } from "../words.ts";
import { mapRows, packRows } from "./kernel.ts";
import type { Reading, Size } from "./reading.ts";
import { withRoom } from "./room.ts";
import { END, isDigit, isLineEnd, LF, type Scanner } from "./scanner.ts";
import { symbolValues } from "./symbols.ts";

const NO_WORDS: Int32Array = new Int32Array(0);
const NO_BYTES: Uint8Array = new Uint8Array(0);

/** Reads two-symbol grids into bits and others into bytes, always into the same storage. */
export class GridReader {
  private readonly reading: Reading;
  private readonly scanner: Scanner;
  private readonly variable: Variable;
  private readonly sides: readonly Size[];
  private readonly values: Int8Array;
  /** Both symbols' codes in one number, or 0 if the alphabet has some other size. */
  readonly pair: number;
  /** No number stands between two cases, so a missing row would pull in the next case's. */
  private readonly headerless: boolean;
  private words = NO_WORDS;
  private bytes = NO_BYTES;
  private grid: Grid | undefined;
  private rows = 0;
  private cols = 0;

  constructor(reading: Reading, variable: Variable, headerless: boolean) {
    const { symbols = "" } = variable;
    this.reading = reading;
    this.scanner = reading.scanner;
    this.variable = variable;
    this.sides = sidesOf(variable).map((side) => reading.size(side));
    this.values = symbolValues(symbols, reading.scanner.anyCase);
    this.pair = symbols.length === 2 ? symbols.charCodeAt(0) | (symbols.charCodeAt(1) << 8) : 0;
    this.headerless = headerless;
  }

  read(): void {
    const { reading, scanner, variable, sides } = this;
    const rows = sides[0].value();
    const cols = sides[1].value();
    reading.charge(rows, cols, sides[0], sides[1]);
    if (variable.scope.length > 0) {
      // Every turn of a repeat keeps its own.
      this.words = NO_WORDS;
      this.bytes = NO_BYTES;
      this.grid = undefined;
    }
    if (rows !== this.rows || cols !== this.cols) {
      this.rows = rows;
      this.cols = cols;
      this.grid = undefined;
    }
    if (rows > 0 && cols > 0) scanner.skipWhitespace();
    reading.marks[variable.slot].note(scanner);
    if (cols > 0) this.readRows();
    else for (let row = 0; scanner.strict && row < rows; row++) scanner.requireLineEnd();

    if (this.grid === undefined) {
      this.grid = this.pair
        ? new BitGrid(rows, cols, this.words)
        : new NumberGrid(rows, cols, this.bytes.subarray(0, rows * cols));
    }
    reading.frame.slots[variable.slot] = this.grid;
  }

  private readRows(): void {
    const { scanner, rows, cols } = this;
    // Blank lines between the first two rows: a double-spaced file has them everywhere.
    let spacing = 0;
    const { spaced } = this.variable;
    for (let row = 0; row < rows; row++) {
      while (spacing === 0 && !spaced) {
        const packed = this.takeCleanRows(row);
        if (packed > 0) scanner.passRows(packed, cols);
        row += packed;
        if (row === rows) return;
        const cutByWindow = scanner.end - scanner.at <= cols;
        if (!cutByWindow || !scanner.ensure(cols + 1)) break;
      }
      const gap = scanner.skipWhitespace();
      if (row === 1) spacing = gap;
      if (this.headerless && gap !== spacing && scanner.peek() !== END) this.refuseGap(row, gap);
      this.readLooseRow(row);
    }
  }

  /** Takes the clean rows that the window holds, from `row` on, and says how many. */
  private takeCleanRows(row: number): number {
    const { scanner, rows, cols, pair } = this;
    if (pair === 0) {
      const cells = mapRows(scanner, rows - row, cols, this.values);
      this.bytes = withRoom(this.bytes, row * cols + cells.length, rows * cols);
      this.bytes.set(cells, row * cols);
      return cells.length / cols;
    }
    const stride = (cols + 31) >> 5;
    const at = row * stride;
    if (this.words.length < rows * stride) {
      const inWindow = at + ((scanner.end - scanner.at) >> 1);
      this.words = withRoom(this.words, Math.min(inWindow, rows * stride), rows * stride);
    }
    return packRows(scanner, rows - row, cols, pair, this.words, at);
  }

  /** A row with anything in it that the kernel leaves alone: spaces, other letters, a mistake. */
  private readLooseRow(row: number): void {
    const { scanner, cols, values } = this;
    for (let col = 0; col < cols; col++) {
      if (col > 0 && this.variable.spaced) scanner.requireCellGap("the next cell");
      let value = values[scanner.peek() & 255];
      if (value < 0) {
        if (!scanner.byWords) scanner.skipSpaces();
        value = values[scanner.peek() & 255];
        if (value < 0) this.refuseCell(row, col);
      }
      scanner.at++;
      this.store(row, col, value);
    }
    if (scanner.byWords && scanner.spaceWidth(0) > 0) return;
    scanner.skipSpaces();
    if (!isLineEnd(scanner.peek())) {
      const found = characterName(scanner.upcoming());
      scanner.fail(`the end of row ${row + 1} after ${counted(cols, "cell")}`, found);
    }
    if (!scanner.takeLineEnd()) scanner.requireLineEnd();
  }

  private store(row: number, col: number, value: number): void {
    const { rows, cols } = this;
    if (this.pair === 0) {
      const at = row * cols + col;
      if (at >= this.bytes.length) this.bytes = withRoom(this.bytes, at + 1, rows * cols);
      this.bytes[at] = value;
      return;
    }
    const stride = (cols + 31) >> 5;
    const at = row * stride + (col >> 5);
    if (at >= this.words.length) this.words = withRoom(this.words, at + 1, rows * stride);
    this.words[at] = (col & 31 ? this.words[at] : 0) | (value << col);
  }

  private refuseCell(row: number, col: number): never {
    const { scanner } = this;
    const byte = scanner.peek();
    const alphabet = alphabetName(this.variable.symbols ?? "");
    const { name, shape } = this.variable;
    const rowName = shape.length === 1 ? name : `row ${row + 1} of ${this.rows}`;
    if (col > 0 && (byte === END || (isLineEnd(byte) && !scanner.strict) || byte === LF)) {
      scanner.fail(`${counted(this.cols, "cell")} in ${rowName}`, `only ${col}`);
    }
    if (col === 0 && byte === END && this.headerless && scanner.caseNumber > 1) {
      const reason = `expected ${rowName}, found the end of the file`;
      throw new LostRowError(scanner.place(), reason, "lacks a row");
    }
    if (col === 0 && isLineEnd(byte)) scanner.fail(rowName);
    const hint = col === 0 && isDigit(byte) && !scanner.byWords ? " (is a row missing?)" : "";
    return scanner.fail(`${alphabet} in ${rowName}`, characterName(scanner.upcoming()) + hint);
  }

  private refuseGap(row: number, gap: number): never {
    const { scanner } = this;
    const place = { ...scanner.place(), line: scanner.line - gap, column: 1 };
    const found = gap > 0 ? "a blank line" : "it without the blank line that row 2 has";
    const reason = `expected row ${row + 1} of ${this.rows}, found ${found} (is a row missing?)`;
    throw new InputError(place, reason);
  }
}
