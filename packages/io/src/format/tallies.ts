// Counts and totals. A rule may ask for one on every turn or index, so the frame keeps them.
import { NumberGrid } from "@gridsmith/engine";
import { add, subtract, type Whole } from "../whole.ts";
import type { Evaluator, Frame } from "./evaluate.ts";
import { type Expr, type Region, type Span, variablesIn } from "./expression.ts";
import type { Table } from "./values.ts";

/** What they need of the evaluator, which imports this file. */
type Tools = Pick<typeof import("./evaluate.ts"), "evaluate" | "matcher" | "someCell">;

export function tallyOf(expr: Expr & { kind: "count" | "total" }, tools: Tools): Evaluator {
  if (expr.kind === "total") return tallying(expr, tools, () => (value) => value);
  const isWhole = expr.region.part === "whole" || lineOf(expr.region);
  if (isWhole && variablesIn(...expr.among).length > 0) return lookingUp(expr, tools);
  return tallying(expr, tools, (frame) => {
    const matches = tools.matcher(expr.among, frame);
    return (value) => (matches(value) ? 1 : 0);
  });
}

/** The places of a count or a total along an array, if running sums can give it, as for `count(T[1..i], 2)`. */
export function spanAlong(expr: Expr): Exclude<Span, "all"> | undefined {
  if (expr.kind !== "count" && expr.kind !== "total") return undefined;
  const { variable, part } = expr.region;
  const isFixed = expr.kind === "total" || variablesIn(...expr.among).length === 0;
  const isAlong = isFixed && variable.shape.length === 1 && typeof part !== "string";
  return isAlong && part[1] !== "all" ? part[1] : undefined;
}

/** A region that is one whole row, along axis 0, or one whole column, along axis 1. */
export function lineOf({ part }: Region): { axis: number; index: Expr } | undefined {
  if (typeof part === "string" || !part.includes("all")) return undefined;
  const axis = 1 - part.indexOf("all");
  const span = part[axis];
  return span !== "all" && span[0] === span[1] ? { axis, index: span[0] } : undefined;
}

/** Counts each value of a table or a line once, for a rule that asks for another on every turn or index. */
function lookingUp(expr: Expr & { kind: "count" }, { evaluate, someCell }: Tools): Evaluator {
  const { region, among } = expr;
  const line = lineOf(region);
  const change = (counts: Map<Whole, number> | undefined, value: Whole, by: number) =>
    counts?.set(value, (counts.get(value) ?? 0) + by);

  function keep(table: Table, frame: Frame) {
    const counts: Map<Whole, number>[] = [];
    const beforeSet = (row: number, col: number, value: Whole) => {
      const own = counts[line ? [row, col][line.axis] : 0];
      change(own, table.get(row, col), -1);
      change(own, value, 1);
    };
    frame.tallies.set(expr, { table, tally: 0, counts, beforeSet });
    return counts;
  }

  return (frame) => {
    const table = frame.slots[region.variable.slot] as Table;
    const kept = frame.tallies.get(expr);
    const counts = (kept?.table === table && kept.counts) || keep(table, frame);
    const at = line ? Number(evaluate(line.index, frame)) - 1 : 0;
    if (!counts[at]) {
      const fresh = new Map<Whole, number>();
      someCell(region, frame, (row, col) => !change(fresh, table.get(row, col), 1));
      counts[at] = fresh;
    }
    const values = new Set(among.map((value) => evaluate(value, frame)));
    return [...values].reduce((sum: number, value) => sum + (counts[at].get(value) ?? 0), 0);
  };
}

function tallying(
  expr: Expr & { region: Region },
  tools: Tools,
  weights: (frame: Frame) => (value: Whole) => Whole,
): Evaluator {
  const [keeps, span] = [variablesIn(expr).length === 1, spanAlong(expr)];
  const line = lineOf(expr.region);
  return (frame) => {
    const table = frame.slots[expr.region.variable.slot] as Table;
    const kept = frame.tallies.get(expr);
    if (span) {
      const [from, to] = span.map((end) => Number(tools.evaluate(end, frame)));
      if (from < 1 || from > to || to > table.cols)
        return addUp(expr.region, frame, weights(frame), tools);
      const sums = (kept?.table === table && kept.sums) || [0];
      if (sums !== kept?.sums) frame.tallies.set(expr, { table, tally: 0, sums });
      for (let at = sums.length - 1, weightOf = weights(frame); at < to; at++)
        sums.push(add(sums[at], weightOf(table.get(0, at))));
      return subtract(sums[to], sums[from - 1]);
    }
    if (line) {
      const lines = (kept?.table === table && kept.lines) || [];
      if (lines !== kept?.lines) {
        const weightOf = weights(frame);
        const beforeSet = (row: number, col: number, value: Whole) => {
          const at = line.axis === 0 ? row : col;
          if (lines[at] !== undefined)
            lines[at] = add(lines[at], subtract(weightOf(value), weightOf(table.get(row, col))));
        };
        frame.tallies.set(expr, { table, tally: 0, lines, beforeSet });
      }
      const at = Number(tools.evaluate(line.index, frame)) - 1;
      lines[at] ??= addUp(expr.region, frame, weights(frame), tools);
      return lines[at];
    }
    if (kept?.table === table) return kept.tally;
    const tally =
      (expr.kind === "count" ? countRare(expr, table, frame, tools) : undefined) ??
      addUp(expr.region, frame, weights(frame), tools);
    if (keeps) frame.tallies.set(expr, { table, tally });
    return tally;
  };
}

function addUp(
  region: Region,
  frame: Frame,
  weightOf: (value: Whole) => Whole,
  { someCell }: Tools,
): Whole {
  const table = frame.slots[region.variable.slot] as Table;
  let tally: Whole = 0;
  someCell(region, frame, (row, col) => {
    tally = add(tally, weightOf(table.get(row, col)));
    return false;
  });
  return tally;
}

const RARE = 100;

/** A start or a goal among a million bytes is found at once by the runtime's own search. */
function countRare(
  { region, among }: Expr & { kind: "count" },
  table: Table,
  frame: Frame,
  { evaluate }: Tools,
): number | undefined {
  if (region.part !== "whole" || among.length > 1 || !(table instanceof NumberGrid))
    return undefined;
  const value = Number(evaluate(among[0], frame));
  let count = 0;
  for (let at = table.cells.indexOf(value); at >= 0; at = table.cells.indexOf(value, at + 1)) {
    if (++count > RARE) return undefined;
  }
  return count;
}
