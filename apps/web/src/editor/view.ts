import {
  allLines,
  type Case,
  type FormatTree,
  type Line,
  timesOf,
  type Variable,
  variablesIn,
} from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import type { BrokenRule } from "../state/reading.ts";
import type { Spot } from "./edits.ts";

/** What every part of the editor is drawn from. */
export interface View {
  readonly problem: Problem;
  readonly testCase: Case;
  /** False if it has too many cells, and only its first numbers are shown. */
  readonly drawable: boolean;
  /** A broken rule, if it is broken at a name of this case. */
  readonly fault?: BrokenRule;
}

export interface Within {
  readonly view: View;
  /** Of the repeats around, from 0. */
  readonly turns: readonly number[];
}

export interface LinesProps extends Within {
  readonly lines: readonly Line[];
}

export function faultAt({ fault }: View, { variable, turns }: Spot): BrokenRule | undefined {
  return fault?.variable === variable && String(fault.turns) === String(turns) ? fault : undefined;
}

/** "r", or within repeats "r, entry 3". */
export function nameOf({ variable, turns }: Spot): string {
  return turns.length === 0 ? variable.name : `${variable.name}, entry ${turnNumber(turns)}`;
}

export function turnNumber(turns: readonly number[]): string {
  return turns.map((turn) => turn + 1).join(".");
}

/** Whether some table's side depends on this name. */
export function isSide(format: FormatTree, variable: Variable): boolean {
  return variablesIn(...format.variables.flatMap(({ shape }) => shape)).includes(variable);
}

/** Whether that, or some repeat's count, does. */
export function isSize(format: FormatTree, variable: Variable): boolean {
  const counts = allLines(format).flatMap((line) =>
    line.kind === "repeat" ? (timesOf(line.count) ?? []) : [],
  );
  return isSide(format, variable) || variablesIn(...counts).includes(variable);
}

/** The symbols that a table holds at most once, by their places in its alphabet. */
export function singleSymbols({ rules }: FormatTree, variable: Variable): number[] {
  return rules.flatMap(({ comparison }) => {
    if (comparison?.sign !== "=" && comparison?.sign !== "<=") return [];
    const { left, right } = comparison;
    if (left.kind !== "count" || right.kind !== "number" || right.value !== 1) return [];
    const [symbol, other] = left.among;
    const whole = left.region.variable === variable && left.region.part === "whole";
    return whole && symbol.kind === "number" && !other ? [Number(symbol.value)] : [];
  });
}
