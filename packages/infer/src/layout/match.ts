// Follows a layout through a sample. Unlike the format's own reader it needs no bounds or symbols: it finds them.
import {
  FREE,
  type Items,
  type LayoutField,
  type LayoutLine,
  type Loop,
  sizeName,
  wordLength,
} from "./shape.ts";
import { sizeValue } from "./size-value.ts";

export interface SampleLine {
  readonly words: readonly string[];
  /** Worked out once, as the search passes over a large matrix many times. */
  readonly areWhole?: boolean;
  readonly afterBlank: boolean;
  /** Its place in the text, counting the empty lines too. */
  readonly at: number;
}

export interface SampleCursor {
  readonly lines: readonly SampleLine[];
  at: number;
  /** Where an item last took no line, which a sample may show as an empty one. */
  emptyAt?: number;
  readonly values: Map<string, bigint>;
}

/** What the samples hold where a layout has each name, and where they have empty lines. */
export class Observed {
  /** The `history` is alike for names that have the same values in the same order. */
  readonly ranges: Map<string, { least: bigint; most: bigint; history: bigint }> = new Map();
  readonly symbols: Map<string, Set<string>> = new Map();
  /** How many cells of each grid there are in all. */
  readonly cells: Map<string, number> = new Map();
  readonly blanks: Map<LayoutField, { times: number; afterBlank: number }> = new Map();

  number(name: string, value: bigint): void {
    const range = this.ranges.get(name) ?? { least: value, most: value, history: 1n };
    if (value < range.least) range.least = value;
    if (value > range.most) range.most = value;
    range.history = BigInt.asUintN(61, range.history * 1009n + value);
    this.ranges.set(name, range);
  }

  text(name: string, text: string): void {
    const symbols = this.symbols.get(name) ?? new Set();
    for (const symbol of text) symbols.add(symbol);
    this.symbols.set(name, symbols);
  }

  start(first: LayoutField, afterBlank: boolean): void {
    const seen = this.blanks.get(first) ?? { times: 0, afterBlank: 0 };
    this.blanks.set(first, {
      times: seen.times + 1,
      afterBlank: seen.afterBlank + Number(afterBlank),
    });
  }
}

export const isWhole = (word: string): boolean => /^(0|-?[1-9]\d{0,18})$/.test(word);

export const isDecimal = (word: string): boolean => /^-?\d{1,18}\.\d{1,18}$/.test(word);

/** The most digits after a point, if these words are all numbers. */
export const sampleDecimals = (words: readonly string[]): number =>
  words.every((word) => isWhole(word) || isDecimal(word))
    ? words.reduce((most, word) => Math.max(most, word.split(".")[1]?.length ?? 0), 0)
    : 0;

export function sampleLines(input: string): SampleLine[] {
  const lines = input.split("\n").map((line) => line.trim());
  return lines.flatMap((line, at) => {
    const words = line.split(/\s+/);
    return line
      ? [{ words, areWhole: words.every(isWhole), afterBlank: lines[at - 1] === "", at }]
      : [];
  });
}

/** Takes one row of a field off the front of `words`, and gives how many words that was. */
function takeRow(
  field: LayoutField,
  words: readonly string[],
  width: number,
  cursor: SampleCursor,
  seen?: Observed,
): number | undefined {
  const { name, holds, sizes } = field;
  const [word = ""] = words;
  if (holds === "its name") return word === name ? 1 : undefined;
  if (holds === "symbols") {
    if (word.length !== width || (sizes.includes(FREE) && isDecimal(word))) return undefined;
    seen?.text(name, word);
    return 1;
  }
  const cells = words.slice(0, width);
  const fits = (cell: string): boolean =>
    holds === "numbers"
      ? isWhole(cell) || (isDecimal(cell) && sampleDecimals([cell]) <= (field.decimals ?? 0))
      : holds === "words" || cell.length === 1;
  if (cells.length < width || !cells.every(fits)) return undefined;
  if (holds !== "numbers") seen?.text(name, cells.join(""));
  for (const cell of seen ? cells : []) {
    if (holds === "words") seen?.number(wordLength(field), BigInt(cell.length));
    if (holds !== "numbers") continue;
    for (const whole of isWhole(cell) ? [cell] : [Math.floor(+cell), Math.ceil(+cell)])
      seen?.number(name, BigInt(whole));
  }
  if (holds === "numbers" && sizes.length === 0 && !field.decimals)
    cursor.values.set(name, BigInt(word));
  return width;
}

function widthOf(
  field: LayoutField,
  words: readonly string[],
  cursor: SampleCursor,
  seen?: Observed,
): number | undefined {
  const size = field.sizes.at(-1);
  if (size !== FREE) return size === undefined ? 1 : sizeValue(size, cursor.values);
  const width = field.holds === "symbols" ? (words[0]?.length ?? 0) : words.length;
  seen?.number(sizeName(field, field.sizes.length - 1), BigInt(width));
  return width;
}

function matchGrid(field: LayoutField, cursor: SampleCursor, seen?: Observed): boolean {
  const { lines, at } = cursor;
  const [height = FREE] = field.sizes;
  const blank = height === FREE ? lines.findIndex((line, row) => row > at && line.afterBlank) : -1;
  const rows =
    height === FREE ? (blank < 0 ? lines.length : blank) - at : sizeValue(height, cursor.values);
  const width = widthOf(field, lines[at]?.words ?? [], cursor, seen);
  if (rows === undefined || width === undefined || at + rows > lines.length) return false;
  if (height === FREE) seen?.number(sizeName(field, 0), BigInt(rows));
  seen?.cells.set(field.name, (seen.cells.get(field.name) ?? 0) + rows * width);
  if (width > 0) cursor.at += rows;
  const isPlain = field.holds === "numbers" && !seen;
  return lines
    .slice(at, cursor.at)
    .every(
      ({ words, areWhole }) =>
        (isPlain && areWhole ? width : takeRow(field, words, width, cursor, seen)) === words.length,
    );
}

function matchLine({ fields }: LayoutLine, cursor: SampleCursor, seen?: Observed): boolean {
  const [first] = fields;
  if (first?.sizes.length === 2) return matchGrid(first, cursor, seen);
  let words = cursor.lines[cursor.at]?.words ?? [];
  if (first && fields.length === 1 && widthOf(first, words, cursor) === 0)
    return !first.sizes.includes(FREE);
  cursor.at++;
  for (const field of fields) {
    const width = widthOf(field, words, cursor, seen);
    const taken = width === undefined ? undefined : takeRow(field, words, width, cursor, seen);
    if (taken === undefined) return false;
    words = words.slice(taken);
  }
  return words.length === 0;
}

function matchLoop(
  { turns, body, isNumbered }: Loop,
  cursor: SampleCursor,
  seen?: Observed,
): boolean {
  const { lines } = cursor;
  const turn = (): boolean => {
    const before = cursor.at;
    return matchItems(body, cursor, seen) && cursor.at > before;
  };
  if (turns !== "to end" && "count" in turns) {
    const count = sizeValue(turns.count, cursor.values) ?? Infinity;
    if (count > lines.length - cursor.at) return false;
    for (let done = 0; done < count; done++) {
      if (isNumbered) cursor.values.set("i", BigInt(done + 1));
      if (!turn()) return false;
    }
    return true;
  }
  const closing = turns === "to end" ? undefined : turns.until;
  do if (!turn()) return false;
  while (lines[cursor.at]?.words.join(" ") !== closing);
  if (closing !== undefined) cursor.at++;
  return true;
}

/** Moves the cursor past the items, or says that they do not fit there. */
export function matchItems(items: Items, cursor: SampleCursor, seen?: Observed): boolean {
  return items.every((item) => {
    const { at } = cursor;
    const line = cursor.lines[at];
    if (item.kind === "either") {
      const branch = item.body.find(({ fields }) => fields[0]?.name === line?.words[0]);
      return branch !== undefined && matchLine(branch, cursor, seen);
    }
    const isLine = item.kind === "line";
    const fits = isLine ? matchLine(item, cursor, seen) : matchLoop(item, cursor, seen);
    if (cursor.at === at) cursor.emptyAt = at;
    if (isLine && cursor.emptyAt !== at) seen?.start(item.fields[0], line?.afterBlank === true);
    return fits;
  });
}
