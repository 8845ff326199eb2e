import { ownCases, type ReadOptions } from "./case-reader.ts";
import type { NotationCase } from "./case-types/index.ts";
import { fileText } from "./file-text.ts";
import type { FormatTree } from "./format/tree.ts";
import type { Case } from "./format/values.ts";
import { parseNotation } from "./notation/parse.ts";
import { showNotation } from "./notation/show.ts";
import { printInput } from "./print.ts";
import type { Input } from "./read/source.ts";

/** A format as the library's users hold it. */
export interface Format<Notation extends string = string> {
  readonly version: 2;
  readonly notation: Notation;
}

/** Each name of the format with its own type, if the notation is a literal; or else `Case`. */
export type CaseOf<F extends Format> = NotationCase<F["notation"]>;

/** JSON opens with a bracket, perhaps after comments. No line of the notation does. */
const JSON_START = /^(?:\s|\/\/[^\n\r]*[\n\r])*(?:[{[]|\/\*)/;
const isJson = (text: string) => JSON_START.test(text.slice(0, 100_000));

/** Reads a format file of either version, or rejects with an `InputError` at its first mistake. */
export async function parseFormatFile(file: string | Uint8Array): Promise<FormatTree> {
  const text = fileText(file);
  if (!isJson(text)) return parseNotation(text);
  // The schema and its validator outweigh the rest of the package, so they load on first use.
  return (await import("./version1/index.ts")).parseVersion1(text);
}

/** A JSON file's tree is kept, not read again from its notation, where a name such as `end` is changed. */
const trees = new WeakMap<Format, { notation: string; tree: FormatTree }>();

/** Reads the text of a format file. Rejects with an `InputError` at its first mistake. */
export function loadFormat<Text extends string = string>(
  file: Text | Uint8Array,
): Promise<Format<Text extends `${string}{${string}"case"${string}` ? string : Text>>;
export async function loadFormat(file: string | Uint8Array): Promise<Format> {
  const text = fileText(file);
  const tree = await parseFormatFile(text);
  const notation = isJson(text) ? showNotation(tree) : text;
  const format = { version: 2, notation } as const;
  trees.set(format, { notation, tree });
  return format;
}

export function treeOf(format: Format): FormatTree {
  const notation = format?.notation;
  if (typeof notation !== "string") {
    throw new TypeError("expected a format; make one with await loadFormat(text)");
  }
  const known = trees.get(format);
  if (known?.notation === notation) return known.tree;
  const tree = parseNotation(notation);
  trees.set(format, { notation, tree });
  return tree;
}

/**
 * Reads contest text a case at a time. A grid of two symbols is a `BitGrid`, any other a
 * `NumberGrid` of places in its alphabet. Throws `InputError` on reaching text that does not fit.
 */
export function readCases<Notation extends string>(
  format: Format<Notation>,
  input: Input,
  options?: ReadOptions,
): Generator<NotationCase<Notation>, undefined>;
export function readCases(format: Format, input: Input, options?: ReadOptions): Generator<Case> {
  return ownCases({ format: treeOf(format) }, input, options);
}

/** Cases as a judge would lay them out. Reading the text back gives the same cases. */
export function printCases(format: Format, cases: readonly Case[]): string {
  return printInput(treeOf(format), cases);
}
