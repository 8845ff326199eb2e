import type { Line, Variable } from "../format/tree.ts";
import type { LineReader, Reading } from "../read/reading.ts";
import type { Printer } from "./printer.ts";

/** The same operations on a list of lines, for a kind that holds others. */
export interface Lines {
  reads(lines: readonly Line[]): Variable[];
  reader(lines: readonly Line[], reading: Reading): LineReader;
  print(lines: readonly Line[], printer: Printer): void;
  show(lines: readonly Line[]): string[];
}

/** All that this package knows of one kind of layout line. */
export interface LineKind<L> {
  /** The names that it gives values to, in order. */
  reads(line: L, inner: Lines): Variable[];
  reader(line: L, reading: Reading, inner: Lines): LineReader;
  print(line: L, printer: Printer, inner: Lines): void;
  /** In the notation. */
  show(line: L, inner: Lines): string[];
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
