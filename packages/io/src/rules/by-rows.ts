// A rule on a million cells spends its time in calls, several for each term of each cell. Here a
// term is worked out for a whole stretch of a row at once, in one plain loop.
import { NumberGrid } from "@gridsmith/engine";
import type { Expr, Fact, Frame, Index, Region, Rule, Table, Variable } from "../format/index.ts";
import {
  constant,
  evaluate,
  HOLDS,
  MOST_INDEX_VALUES,
  NoValue,
  OPERATIONS,
  regionIn,
  repeatOf,
  someIndex,
  variablesIn,
} from "../format/index.ts";
import { memoised } from "../memoised.ts";
import type { Whole } from "../whole.ts";
import { checkingOf } from "./checking.ts";

const LONGEST = 1024;
/** Shorter rows are checked sooner cell by cell. */
const SHORTEST = 16;

/** Some values in a row of the last index of a `for`; or some cells of a table, from 0 in reading order. */
interface Stretch {
  readonly frame: Frame;
  readonly first: number;
  readonly length: number;
}

/** A term's values along a stretch, with NaN where it has none, or none that a double holds. */
type Lane = (stretch: Stretch) => Float64Array;

const exact = (value: Whole) => (typeof value === "number" ? value : Number.NaN);

/** Undefined for a term that has no quick way. Without an `index`, it is `each` that varies. */
function laneOf(expr: Expr, index: Variable | undefined): Lane | undefined {
  const out = new Float64Array(LONGEST);
  const varies = (term: Expr) => (index ? variablesIn(term).includes(index) : regionIn([term]));
  if (!varies(expr)) return ({ frame, length }) => out.fill(valueOrNaN(expr, frame), 0, length);

  function joining(
    operands: Expr[],
    fill: (a: Float64Array, b: Float64Array, stretch: Stretch) => void,
  ): Lane | undefined {
    const [a, b] = operands.map((operand) => laneOf(operand, index));
    if (!a || (operands.length > 1 && !b)) return undefined;
    return (stretch) => {
      fill(a(stretch), b?.(stretch) ?? out, stretch);
      return out;
    };
  }

  switch (expr.kind) {
    case "name":
      return ({ first, length }) => {
        for (let at = 0; at < length; at++) out[at] = first + at;
        return out;
      };
    case "each":
      return ({ frame, first, length }) =>
        copyCells(frame.slots[expr.region.variable.slot] as Table, first, length, out, 0);
    case "cell": {
      const { variable, row, col } = expr;
      if (!varies(row) && isShifted(col, varies))
        return ({ frame, first, length }) => {
          const table = frame.slots[variable.slot] as Table;
          frame.slots[(index as Variable).slot] = first;
          const [top, left] = [valueOrNaN(row, frame) - 1, valueOrNaN(col, frame) - 1];
          const [from, to] = [Math.max(0, -left), Math.min(length, table.cols - left)];
          if (!(top >= 0 && top < table.rows && from < to)) return out.fill(Number.NaN);
          out.fill(Number.NaN, 0, from).fill(Number.NaN, to, length);
          return copyCells(table, top * table.cols + left + from, to - from, out, from);
        };
      return joining([row, col], (rows, cols, { frame, length }) => {
        const table = frame.slots[variable.slot] as Table;
        for (let at = 0; at < length; at++) {
          const isThere =
            rows[at] >= 1 && rows[at] <= table.rows && cols[at] >= 1 && cols[at] <= table.cols;
          out[at] = isThere ? exact(table.get(rows[at] - 1, cols[at] - 1)) : Number.NaN;
        }
      });
    }
    case "code": {
      const codes = Float64Array.from(expr.symbols, (symbol) => symbol.charCodeAt(0));
      return joining([expr.of], (places, _, { length }) => {
        for (let at = 0; at < length; at++)
          out[at] = places[at] >= 0 ? codes[places[at] | 0] : Number.NaN;
      });
    }
    case "abs":
      return joining([expr.of], (values, _, { length }) => {
        for (let at = 0; at < length; at++) out[at] = Math.abs(values[at]);
      });
    case "apply": {
      const operation = OPERATIONS[expr.operator];
      return joining([expr.a, expr.b], (a, b, { length }) => {
        for (let at = 0; at < length; at++)
          out[at] = Number.isNaN(a[at] + b[at]) ? Number.NaN : exact(operation(a[at], b[at]));
      });
    }
    default:
      return undefined;
  }
}

/** True for `j`, `j + 1` and `j - k`, which go along a row one cell at a time. */
function isShifted(expr: Expr, varies: (term: Expr) => unknown): boolean {
  if (expr.kind !== "apply") return expr.kind === "name";
  return ["+", "-"].includes(expr.operator) && !varies(expr.b) && isShifted(expr.a, varies);
}

function valueOrNaN(expr: Expr, frame: Frame): number {
  try {
    return exact(evaluate(expr, frame));
  } catch (error) {
    if (error instanceof NoValue) return Number.NaN;
    throw error;
  }
}

function copyCells(table: Table, first: number, length: number, out: Float64Array, to: number) {
  if (table instanceof NumberGrid) out.set(table.cells.subarray(first, first + length), to);
  else
    for (let at = first; at < first + length; at++)
      out[to + at - first] = exact(table.get(Math.floor(at / table.cols), at % table.cols));
  return out;
}

const [OPEN, MET, UNKNOWN] = [0, 1, 2];

/** Settles the open places at which a comparison holds, or at which it has no sure values. */
type Sifter = (stretch: Stretch, states: Uint8Array) => void;

function sifterOf({ left, sign, right }: Fact, index: Variable | undefined): Sifter | undefined {
  const [lefts, rights] = [laneOf(left, index), laneOf(right, index)];
  if (!lefts || !rights) return undefined;
  const [below, equal, above] = [-1, 0, 1].map((value) => (HOLDS[sign](value, 0) ? MET : OPEN));
  return (stretch, states) => {
    const [a, b, { length }] = [lefts(stretch), rights(stretch), stretch];
    for (let at = 0; at < length; at++) {
      if (states[at] !== OPEN) continue;
      states[at] =
        a[at] < b[at] ? below : a[at] > b[at] ? above : a[at] === b[at] ? equal : UNKNOWN;
    }
  };
}

const passOverRows = memoised((rule: Rule): ((frame: Frame) => Rule | undefined) => {
  const { check, comparisons } = checkingOf(rule);
  const ways = rule.comparison ? [rule.comparison] : comparisons();
  const [last, region] = [rule.indices.at(-1), regionIn(rule.operands)];
  const isOverTable = last ? !region : region?.part === "whole";
  const isPlain = rule.variables.every((name) => !repeatOf(name.turnsOf ?? name));
  if (!ways || rule.spans || !isOverTable || !isPlain) return () => rule;
  const sifters = ways.flatMap((way) => sifterOf(way, last?.variable) ?? []);
  if (sifters.length < ways.length) return () => rule;
  const states = new Uint8Array(LONGEST);

  function holdsOver(frame: Frame, from: number, count: number, holdsAt: (at: number) => boolean) {
    for (let first = from; first < from + count; first += LONGEST) {
      const stretch = { frame, first, length: Math.min(LONGEST, from + count - first) };
      states.fill(OPEN, 0, stretch.length).fill(MET, stretch.length);
      for (const sift of sifters) sift(stretch, states);
      if (states.includes(OPEN)) return false;
      for (let at = states.indexOf(UNKNOWN); at >= 0; at = states.indexOf(UNKNOWN, at + 1))
        if (!holdsAt(first + at)) return false;
    }
    return true;
  }

  function holdsAlong(index: Index, frame: Frame, from: number, to: number): boolean {
    const holdsFor = (first: number, last = first) => {
      const values = { ...index, from: constant(first), to: constant(last) };
      return !someIndex([values], frame, () => !!check(frame));
    };
    const count = to - from + 1;
    return count < SHORTEST ? holdsFor(from, to) : holdsOver(frame, from, count, holdsFor);
  }

  return (frame) => {
    if (rule.variables.some(({ slot }) => frame.slots[slot] === undefined)) return rule;
    if (!last) {
      const { rows, cols } = frame.slots[(region as Region).variable.slot] as Table;
      const holds = rows * cols >= SHORTEST && holdsOver(frame, 0, rows * cols, () => false);
      return holds ? undefined : rule;
    }
    const outer = rule.indices.slice(0, -1);
    let values = 0;
    const isInDoubt = someIndex(outer, frame, () => {
      const [from, to] = [valueOrNaN(last.from, frame), valueOrNaN(last.to, frame)];
      values += Math.max(1, to - from + 1);
      return !(values <= MOST_INDEX_VALUES && holdsAlong(last, frame, from, to));
    });
    if (!isInDoubt) return undefined;
    if (outer.length === 0) return rule;
    const from = constant(frame.slots[outer[0].variable.slot] as number);
    return { ...rule, indices: rule.indices.with(0, { ...outer[0], from }) };
  };
});

/**
 * What is left to check as usual, after a quick pass over a rule on the cells of a table: nothing
 * if it holds, or else the rule from its first row in doubt. Any other rule is left whole.
 */
export function leftAfterRows(rule: Rule, frame: Frame): Rule | undefined {
  try {
    return passOverRows(rule)(frame);
  } catch (error) {
    if (error instanceof NoValue) return rule;
    throw error;
  }
}
