// What counts say of the size of their table. Sizes are chosen first, and have to leave room.
import { boundsOf } from "../../format/bounds.ts";
import type { Claim, Expr, Fact, FormatTree, Rule, Variable } from "../../format/index.ts";
import {
  apply,
  bareName,
  cellsIn,
  constant,
  constantOf,
  plus,
  readFrom,
  show,
  variablesIn,
} from "../../format/index.ts";
import { addends } from "../../mending/index.ts";
import { goWith } from "../sequence.ts";
import { comparing } from "./check.ts";

type Count = Expr & { kind: "count" };

/** A list that is as long as its turns turn out has no length to plan with. */
function isOfSizedTable(term: Expr): term is Count {
  if (term.kind !== "count" || term.region.part !== "whole") return false;
  return variablesIn(...term.region.variable.shape).every(({ lengthOf }) => !lengthOf);
}

const leaves = (cells: Expr, modulus: Expr, rest: Expr) =>
  comparing(apply("%", apply("-", cells, rest), modulus), "=", constant(0));

/** Two counts that are equal, and take in every value, need an even number of cells. */
function halves({ left, sign, right }: Fact, { ranges }: FormatTree): Claim[] {
  if (sign !== "=" || !isOfSizedTable(left) || !isOfSizedTable(right)) return [];
  const table = left.region.variable;
  const { min, max } = ranges[(table.turnsOf ?? table).slot];
  const values = [...left.among, ...right.among].map(constantOf);
  const areAll =
    table === right.region.variable &&
    values.length === Number(max) - Number(min) + 1 &&
    values.every((_, at) => values.includes(Number(min) + at));
  const isEven = leaves(cellsIn(table), constant(2), constant(0));
  return areAll && goWith(table.shape, [table]) ? [isEven] : [];
}

/** Whether bounds keep a name at or within `end`, by themselves or as in `1 <= u < v <= n`. */
function staysWithin(name: Variable, side: "min" | "max", end: Expr, format: FormatTree): boolean {
  const [own, fixed] = [format.ranges[name.slot][side], constantOf(end)];
  if (fixed !== undefined) return side === "min" ? own >= fixed : own <= fixed;
  const reached = new Set([name]);
  for (const one of reached) {
    for (const { expr, side: its } of boundsOf(format.rules, one, () => true)) {
      if (its !== side) continue;
      if (show(expr) === show(end)) return true;
      const inner = expr.kind === "apply" && expr.operator === "-" ? expr : undefined;
      const isBelow = side === "max" && inner && (constantOf(inner.b) ?? -1) >= 0;
      const next = bareName(isBelow ? inner.a : expr);
      if (next === bareName(end) && next) return true;
      if (next) reached.add(next);
    }
  }
  return false;
}

/** `for v in 1..p: count(A, v) >= 1` needs p cells. With `<=`, p values fill only so many. */
export function pigeonholes(fact: Fact, { indices }: Rule, format: FormatTree): Claim[] {
  if (indices.length === 0) return halves(fact, format);
  if (fact.sign === "!=" || indices.length > 1) return [];
  const [{ variable: index, from, to }] = indices;
  const [side, sign, bound] = readFrom(fact, !variablesIn(fact.right).includes(index));
  const rest = side.kind === "apply" && side.operator === "%" ? side : undefined;
  const counts = addends(rest?.a ?? side);
  const isByIndex = (term: Expr): term is Count =>
    isOfSizedTable(term) && term.among.every((value) => bareName(value) === index);
  const isSettled = variablesIn(bound, from, to, rest?.b ?? bound).every(
    (name) => name !== index && name.shape.length === 0,
  );
  if (!counts.every(isByIndex) || !isSettled) return [];
  const tables = counts.map(({ region }) => region.variable);
  const cells = tables.map(cellsIn).reduce((a, b) => apply("+", a, b));
  if (!goWith([cells], tables)) return [];
  const each = plus(bound, Number(sign === ">") - Number(sign === "<"));
  const all = apply("*", apply("max", plus(apply("-", to, from), 1), constant(0)), each);
  const hasNoOthers = tables
    .map((table) => table.turnsOf ?? table)
    .every(
      (name) => staysWithin(name, "min", from, format) && staysWithin(name, "max", to, format),
    );
  return [
    ...(sign[0] !== "<" ? [comparing(cells, ">=", all)] : []),
    ...(sign[0] !== ">" && hasNoOthers && !rest ? [comparing(cells, "<=", all)] : []),
    ...(sign === "=" && hasNoOthers && rest ? [leaves(cells, rest.b, all)] : []),
  ];
}
