import { decimalText, decimalValue } from "../decimal.ts";
import { InputError, type Place } from "../input-error.ts";
import { toBytes, toText } from "../text.ts";
import type { Whole } from "../whole.ts";
import { counted, wordName } from "../words.ts";
import { type ByteSource, type Input, toSource } from "./source.ts";

export const END = -1;
export const LF = 10;
export const CR = 13;
const SPACE = 32;
const TAB = 9;
const MINUS = 45;
const ZERO = 48;

/** Bytes held at once: few enough to stay in the processor's cache. */
export const WINDOW: number = 1 << 17;
const LONGEST_NUMBER = 64;
/** So many digits are always exact. */
const PLAIN_DIGITS = 15;

export function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

export function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR || byte === END;
}

/** A window that slides over the input's bytes and knows its line and column. */
export class Scanner {
  readonly strict: boolean;
  /** As judges read an output: any gap parts two words, and nothing else does. */
  byWords = false;
  /** A letter also stands for its other case: in symbols, and with `byWords` in fixed words. */
  anyCase: boolean;
  readonly bytes: Uint8Array;
  /** The unread bytes are `at` ≤ i < `end`. */
  at = 0;
  end = 0;
  /** Bytes that have left the window. */
  private dropped = 0;
  /** Goes up whenever `bytes` changes. */
  fills = 0;
  line = 1;
  /** Where column 1 would stand in `bytes` if every character of this line took one byte. */
  lineStart = 0;
  /** 0 outside every case. */
  caseNumber = 0;
  private source: ByteSource | undefined;
  /** Lenient reading passes lines with too few or too many values: the first, and the latest's number. */
  private firstMisfit: InputError | undefined = undefined;
  private lastMisfitLine = 0;

  constructor(input: Input, strict: boolean) {
    this.strict = strict;
    this.anyCase = !strict;
    // One byte more than a whole input lets a read find its end.
    const whole = typeof input === "function" ? input : toBytes(input);
    this.source = toSource(whole);
    this.bytes = new Uint8Array(
      typeof whole === "function" ? WINDOW : Math.min(WINDOW, whole.length + 1),
    );
  }

  /** The byte `ahead` places on, or `END`. Needs `ahead` < `WINDOW`. */
  peek(ahead = 0): number {
    return this.at + ahead < this.end || this.ensure(ahead + 1) ? this.bytes[this.at + ahead] : END;
  }

  /** Reads until `count` unread bytes are in the window, and says whether that worked. */
  ensure(count: number): boolean {
    if (count > WINDOW) return false;
    while (this.end - this.at < count && this.source) {
      this.bytes.copyWithin(0, this.at, this.end);
      this.dropped += this.at;
      this.end -= this.at;
      this.lineStart -= this.at;
      this.at = 0;
      const read = this.source(this.bytes.subarray(this.end));
      if (read === 0) this.source = undefined;
      this.end += read;
      this.fills++;
    }
    return this.end - this.at >= count;
  }

  /** Passes `bytes` bytes that stand for only `columns` characters. */
  advance(bytes: number, columns: number): void {
    this.at += bytes;
    this.lineStart += bytes - columns;
  }

  /** The bytes of the next line with its end, supposing that it holds `cols` characters. */
  rowLength(cols: number): number {
    const crlf = !this.strict && this.at + cols < this.end && this.bytes[this.at + cols] === CR;
    return cols + (crlf ? 2 : 1);
  }

  /** Passes `count` > 0 lines that are known to be like the next one, of `cols` characters. */
  passRows(count: number, cols: number): void {
    this.passLines(count, this.at + count * this.rowLength(cols));
  }

  /** Passes `count` > 0 lines that are known to end at `end` in the window. */
  passLines(count: number, end: number): void {
    this.at = end;
    this.lineStart = end;
    this.line += count;
  }

  /** The bytes of the space, tab or no-break space that is `ahead` places on, or 0. */
  spaceWidth(ahead: number): number {
    const byte = this.peek(ahead);
    if (byte === SPACE || byte === TAB) return 1;
    return byte === 0xc2 && this.peek(ahead + 1) === 0xa0 ? 2 : 0;
  }

  /** Whether a word would end `ahead` places on. */
  wordEnds(ahead: number): boolean {
    return isLineEnd(this.peek(ahead)) || this.spaceWidth(ahead) > 0;
  }

  /** How many bytes have been passed. */
  passed(): number {
    return this.dropped + this.at;
  }

  /** Passes the spaces before the next thing on this line, unless reading is strict. */
  skipSpaces(): void {
    if (this.strict) return;
    for (let width = this.spaceWidth(0); width > 0; width = this.spaceWidth(0)) {
      this.advance(width, 1);
    }
  }

  /** Passes one line end, if one is next. */
  takeLineEnd(): boolean {
    const byte = this.peek();
    if (byte !== LF && (byte !== CR || this.strict)) return false;
    this.at++;
    if (byte === CR && this.peek() === LF) this.at++;
    this.line++;
    this.lineStart = this.at;
    return true;
  }

  /** True if the window shows a visible ASCII character next: the usual case, and quick to see. */
  atWord(): boolean {
    return this.at < this.end && this.bytes[this.at] > SPACE && this.bytes[this.at] < 0x80;
  }

  /** Passes spaces and line ends, unless reading is strict, and says how many lines ended. */
  skipWhitespace(): number {
    if (this.atWord() || this.strict) return 0;
    const { at, bytes } = this;
    // One plain space or line feed, as nearly every gap is.
    if (at + 1 < this.end && bytes[at + 1] > SPACE && bytes[at + 1] < 0x80) {
      if (bytes[at] === SPACE) {
        this.at++;
        return 0;
      }
      if (bytes[at] === LF) {
        this.lineStart = ++this.at;
        this.line++;
        return 1;
      }
    }
    const { line } = this;
    do this.skipSpaces();
    while (this.takeLineEnd());
    return this.line - line;
  }

  /**
   * Passes the gap before a value of this line, which in strict reading is one space. A caller that
   * knows how many values the line has gives that as `count`, and those that it has read as `done`.
   */
  requireSpace(before: string, done = 0, count = 0): void {
    if (!this.strict) {
      if (this.at < this.end && this.bytes[this.at] === SPACE) this.at++;
      if (!this.atWord()) this.noteIfShort(before, done, count);
    } else if (this.peek() === SPACE) this.at++;
    else this.fail(`one space before ${before}`);
  }

  /** The gap between two symbols of a spaced row, which lenient reading of an input can do without. */
  requireCellGap(before: string): void {
    if (!this.byWords) this.requireSpace(before);
    else if (this.wordEnds(0)) this.skipWhitespace();
    else this.fail(`a space before ${before}`);
  }

  /** In strict reading, requires a line feed. `count` is as for `requireSpace`. */
  requireLineEnd(count = 0): void {
    if (!this.strict) {
      if (this.bytes[this.at] !== LF) this.noteIfLong(count);
    } else if (!this.takeLineEnd()) this.fail("a line feed");
  }

  private noteIfShort(missing: string, done: number, count: number): void {
    this.skipSpaces();
    if (!isLineEnd(this.peek())) return;
    this.lastMisfitLine = this.line;
    this.firstMisfit ??= count
      ? this.mistake(`${counted(count, "value")} on this line`, `only ${done}`)
      : this.mistake(missing, "the end of the line");
  }

  private noteIfLong(count: number): void {
    // A line of no values has read nothing, so the scanner may stand on the next one.
    if (this.column() === 1 || this.spaceWidth(0) === 0) return;
    this.skipSpaces();
    if (isLineEnd(this.peek())) return;
    this.lastMisfitLine = this.line;
    this.firstMisfit ??= this.mistake(
      `the end of the line${count ? ` after ${counted(count, "value")}` : ""}`,
      this.found(),
    );
  }

  /** Passes the whole number that is next, or stays and gives NaN if anything else is. */
  takeInteger(wide: boolean): Whole {
    const { bytes, at } = this;
    if (at + PLAIN_DIGITS < this.end && bytes[at] !== ZERO) {
      let plain = 0;
      let stop = at;
      for (; stop < at + PLAIN_DIGITS && isDigit(bytes[stop]); stop++)
        plain = plain * 10 + (bytes[stop] - ZERO);
      if (stop > at && (bytes[stop] === SPACE || bytes[stop] === LF)) {
        this.at = stop;
        return plain;
      }
    }
    return this.takeAnyInteger(wide);
  }

  private takeAnyInteger(wide: boolean): Whole {
    const start = this.peek() === MINUS ? 1 : 0;
    let length = start;
    let value = 0;
    let byte = this.peek(length);
    for (; isDigit(byte) && length < LONGEST_NUMBER; byte = this.peek(++length)) {
      value = value * 10 + (byte - ZERO);
    }
    const unsafe = value > Number.MAX_SAFE_INTEGER;
    if (length === start || !this.wordEnds(length) || (unsafe && !wide)) return Number.NaN;
    if ((this.strict || this.byWords) && length > 1 && this.peek(start) === ZERO) {
      this.fail("a number without leading zeros");
    }
    this.at += length;
    if (unsafe) return BigInt(toText(this.bytes.subarray(this.at - length, this.at)));
    return start === 1 ? 0 - value : value;
  }

  /** As `takeInteger`, for a number with a point. Strict reading takes only the one right spelling. */
  takeDecimal(decimals: number, wide: boolean): Whole {
    let length = 0;
    while (length < LONGEST_NUMBER && !this.wordEnds(length)) length++;
    const text = toText(this.bytes.subarray(this.at, this.at + length));
    const value = this.wordEnds(length) ? decimalValue(text, decimals) : undefined;
    if (value === undefined || (typeof value === "bigint" && !wide)) return Number.NaN;
    if (this.strict && decimalText(value, decimals) !== text) return Number.NaN;
    this.at += length;
    return value;
  }

  /** How many bytes are left on this line, looking no further than `limit`. */
  lineLength(limit: number): number {
    let length = 0;
    while (length < limit && !isLineEnd(this.peek(length))) length++;
    return length;
  }

  /** The text from here to the line's end, that included, looking no further than `limit` bytes. */
  upcoming(limit = 100): string {
    const length = this.lineLength(limit) + 1;
    return toText(this.bytes.subarray(this.at, Math.min(this.end, this.at + length)));
  }

  column(): number {
    return this.at - this.lineStart + 1;
  }

  place(): Place {
    return { line: this.line, column: this.column(), case: this.caseNumber || undefined };
  }

  fail(expected: string, found: string = this.found()): never {
    // If the data ends too soon or goes on too long, any misfit may be why, however far back.
    if (this.at >= this.end || this.caseNumber === 0) this.lastMisfitLine = this.line;
    throw this.mistake(expected, found);
  }

  /**
   * After a line with a value too few or too many, the later values are taken for the wrong names,
   * and reading fails somewhere below. This puts the blame on that line, unless reading had come
   * back into step.
   */
  traceBack(error: InputError): InputError {
    const misfit = this.firstMisfit;
    if (!misfit || error.line <= misfit.line || this.line > this.lastMisfitLine + 1) return error;
    return new InputError(misfit, `${misfit.reason}; reading then failed at ${error.message}`);
  }

  private mistake(expected: string, found: string): InputError {
    return new InputError(this.place(), `expected ${expected}, found ${found}`);
  }

  found(): string {
    return this.peek() === LF && this.column() === 1 ? "a blank line" : wordName(this.upcoming());
  }
}
