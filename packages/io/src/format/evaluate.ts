import { memoised } from "../memoised.ts";
import {
  add,
  divide,
  greatest,
  isInfinite,
  least,
  magnitude,
  multiply,
  power,
  remainder,
  subtract,
  type Whole,
} from "../whole.ts";
import {
  type Expr,
  type Operator,
  type Region,
  type Span,
  termsOf,
  variablesIn,
} from "./expression.ts";
import { tallyOf } from "./tallies.ts";
import type { Table, Value } from "./values.ts";

interface Tally {
  readonly table: Value;
  readonly tally: Whole;
  /** How often each value comes: in each line that has been needed, or else in the whole table. */
  readonly counts?: Map<Whole, number>[];
  /** The tally of each row or column that has been needed. */
  readonly lines?: Whole[];
  /** Keeps those true when a cell changes. */
  beforeSet?(row: number, col: number, value: Whole): void;
  /** Of the first 0, 1, 2... cells, as far as they have been needed. */
  readonly sums?: Whole[];
}

/** The values that expressions see. Inside a repeat, its names hold those of one turn. */
export class Frame {
  readonly slots: Value[] = [];
  /** What `each` stands for just now. */
  element: Whole = 0;
  /** Counts and totals, kept for the turns to come. Whoever changes a table clears what that outdates. */
  readonly tallies: Map<Expr, Tally> = new Map();

  constructor(size: number) {
    while (this.slots.length < size) this.slots.push(undefined);
  }
}

/** An expression that has no value: it names a cell that is not there, or divides by zero. */
export class NoValue {
  readonly why: string;
  readonly outside: boolean;

  constructor(why: string, outside = false) {
    this.why = why;
    this.outside = outside;
  }
}

export type Evaluator = (frame: Frame) => Whole;

/** Whether something holds of the frame's values. */
export type Predicate = (frame: Frame) => boolean;

/** Runs a test, which fails where one of its expressions has no value. */
export function orFalse(test: Predicate, frame: Frame): boolean {
  try {
    return test(frame);
  } catch (error) {
    if (error instanceof NoValue) return false;
    throw error;
  }
}

function refuse(why: string): never {
  throw new NoValue(why);
}

export const OPERATIONS: Record<Operator, (a: Whole, b: Whole) => Whole> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": (a, b) => (b === 0 ? refuse("a division by 0") : divide(a, b)),
  "%": (a, b) => (b === 0 ? refuse("a division by 0") : remainder(a, b)),
  "^"(a, b) {
    const result = b < 0 ? refuse("a negative exponent") : power(a, b);
    return isInfinite(result) ? refuse("a power past 2^512") : result;
  },
  min: least,
  max: greatest,
};

/** The one evaluator. What it gives throws `NoValue` where the expression has none. */
export const evaluator: (expr: Expr) => Evaluator = memoised(compile);

export function evaluate(expr: Expr, frame: Frame): Whole {
  // Most sizes and bounds are this plain, and finding their evaluator would take longer than all else.
  if (expr.kind === "number") return expr.value;
  if (expr.kind === "name") return frame.slots[expr.variable.slot] as Whole;
  return evaluator(expr)(frame);
}

function compile(expr: Expr): Evaluator {
  switch (expr.kind) {
    case "number": {
      const { value } = expr;
      return () => value;
    }
    case "name": {
      const { slot } = expr.variable;
      return (frame) => frame.slots[slot] as Whole;
    }
    case "apply": {
      const [operation, a, b] = [OPERATIONS[expr.operator], evaluator(expr.a), evaluator(expr.b)];
      return (frame) => operation(a(frame), b(frame));
    }
    case "abs": {
      const of = evaluator(expr.of);
      return (frame) => magnitude(of(frame));
    }
    case "code": {
      const of = evaluator(expr.of);
      return (frame) => expr.symbols.charCodeAt(of(frame) as number);
    }
    case "cell": {
      const [rowOf, colOf, { slot }] = [evaluator(expr.row), evaluator(expr.col), expr.variable];
      const [[rowSlot, down], [colSlot, right]] = [indexPlus(expr.row), indexPlus(expr.col)];
      return (frame) => {
        const { slots } = frame;
        const table = slots[slot] as Table;
        const row = rowSlot < 0 ? rowOf(frame) : (slots[rowSlot] as number) + down;
        const col = colSlot < 0 ? colOf(frame) : (slots[colSlot] as number) + right;
        if (row < 1 || row > table.rows || col < 1 || col > table.cols) {
          throw new NoValue(`a cell outside ${expr.variable.name}`, true);
        }
        return table.get((row as number) - 1, (col as number) - 1);
      };
    }
    case "each":
      return (frame) => frame.element;
    case "count":
    case "total":
      return tallyOf(expr, { evaluate, matcher, someCell });
  }
}

/** The slot and the shift of `i`, `i+1` or `i-1`, which a `for` works out a million times; or else -1. */
function indexPlus(expr: Expr): [slot: number, shift: number] {
  if (expr.kind === "name" && expr.variable.implicit === "index") return [expr.variable.slot, 0];
  if (expr.kind !== "apply" || expr.b.kind !== "number" || !["+", "-"].includes(expr.operator))
    return [-1, 0];
  const [slot, shift] = indexPlus(expr.a);
  return [slot, shift + Number(expr.b.value) * (expr.operator === "+" ? 1 : -1)];
}

/** Says whether a value is one of `among`. */
export function matcher(among: readonly Expr[], frame: Frame): (value: Whole) => boolean {
  const values = among.map((expr) => evaluate(expr, frame));
  const [first] = values;
  if (values.length === 1) return (value) => value === first;
  if (!values.every((value) => value >= 0 && value < 128)) return (value) => values.includes(value);
  const small = new Uint8Array(128);
  for (const value of values) small[value as number] = 1;
  return (value) => small[value as number] === 1;
}

/** Visits a region's cells in reading order, counted from 0, until `test` says yes. */
export function someCell(
  { variable, part }: Region,
  frame: Frame,
  test: (row: number, col: number) => boolean,
): boolean {
  const { rows, cols } = frame.slots[variable.slot] as Table;
  const limits = (span: Span, length: number) => {
    if (span === "all") return [0, length];
    const [from, to] = span.map((end) => Number(evaluate(end, frame)));
    if (from <= to && (from < 1 || to > length)) {
      throw new NoValue(`a cell outside ${variable.name}`, true);
    }
    return [from - 1, to];
  };
  const [top, bottom] = limits(typeof part === "string" ? "all" : part[0], rows);
  const [left, right] = limits(typeof part === "string" ? "all" : part[1], cols);
  for (let row = top; row < bottom && left < right; row++) {
    if (part === "diagonal") {
      if (row < cols && test(row, row)) return true;
      continue;
    }
    const step = part === "border" && row > 0 && row < rows - 1 ? Math.max(1, cols - 1) : 1;
    for (let col = left; col < right; col += step) if (test(row, col)) return true;
  }
  return false;
}

/** The region for each of whose cells one of `exprs` stands, if one does. */
export function regionIn(exprs: readonly Expr[]): Region | undefined {
  return exprs.flatMap(termsOf).find((term) => term.kind === "each")?.region;
}

/** As `someCell`, with each cell's value in `frame.element`. */
export function someElement(
  region: Region,
  frame: Frame,
  test: (row: number, col: number) => boolean,
): boolean {
  const table = frame.slots[region.variable.slot] as Table;
  return someCell(region, frame, (row, col) => {
    frame.element = table.get(row, col);
    return test(row, col);
  });
}

/** The value of an expression that names nothing. */
export function constantOf(expr: Expr): number | undefined {
  return variablesIn(expr).length === 0 ? Number(evaluate(expr, new Frame(0))) : undefined;
}
