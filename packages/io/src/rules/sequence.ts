import { NumberGrid } from "@gridsmith/engine";
import { decimalText } from "../decimal.ts";
import type { Expr, Frame, Region, Table, Variable } from "../format/index.ts";
import { someCell, variablesIn } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import { quoted } from "../words.ts";
import type { Breach } from "./kind.ts";

/** True for a single value: a rule about its order or its repeats is about the turns. */
export function isRepeatedValue({ variable }: Region): boolean {
  return variable.shape.length === 0;
}

/** Whether a rule on these sizes would apply only where the tables are read. A repeat may have no turn. */
export function goWith(sizes: readonly Expr[], tables: readonly Variable[]): boolean {
  const blocks = variablesIn(...sizes).flatMap(({ scope }) => scope);
  return tables.every(({ scope }) => scope.every((block) => blocks.includes(block)));
}

/** A region's cells in reading order, or a repeated value's turns. A turn that took another branch is undefined. */
export function sequenceOf(region: Region, frame: Frame): ArrayLike<Whole | undefined> {
  const value = frame.slots[region.variable.slot];
  if (region.part === "whole" && value instanceof NumberGrid) return value.cells;
  if (Array.isArray(value)) return value as (Whole | undefined)[];
  const values: Whole[] = [];
  someCell(region, frame, (row, col) => values.push((value as Table).get(row, col)) < 0);
  return values;
}

/** A breach at one place of `sequenceOf`. */
export function breachAt(region: Region, frame: Frame, place: number, found: string): Breach {
  const { variable } = region;
  if (isRepeatedValue(region)) return { found, variable, turn: place };
  let [left, cell] = [place, { row: 0, col: 0 }];
  someCell(region, frame, (row, col) => {
    cell = { row, col };
    return left-- === 0;
  });
  return { found, variable, cell };
}

export function valueName({ symbols, decimals }: Variable, value: Whole | undefined): string {
  return symbols ? quoted(symbols[value as number]) : decimalText(value as Whole, decimals);
}

/** What a value is sorted by: symbols go by their character codes. */
export function sortKey({ symbols }: Variable, value: Whole): Whole {
  return symbols ? symbols.charCodeAt(value as number) : value;
}

export function rising(variable: Variable): (a: Whole, b: Whole) => number {
  return (a, b) => (a === b ? 0 : sortKey(variable, a) < sortKey(variable, b) ? -1 : 1);
}
