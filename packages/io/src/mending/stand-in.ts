import { orFalse, type Predicate, regionIn, someElement } from "../format/evaluate.ts";
import { type Expr, named, show, substitute, variableOf } from "../format/expression.ts";
import { type Rule, termsIn } from "../format/rule.ts";
import type { Variable } from "../format/tree.ts";
import { memoised } from "../memoised.ts";
import type { Whole } from "../whole.ts";
import type { Clue } from "./alternatives.ts";
import type { TableWork } from "./table-work.ts";

/** A rule about single values, which can say whether it would hold of other operands. */
export interface ValueRule extends Rule {
  testOf(operands: readonly Expr[]): Predicate;
}

const termsByText = memoised((rule: Rule) => [
  ...new Map(termsIn(rule).map((term) => [term.kind + show(term), term])).values(),
]);

/** The different terms of a rule that read a table, each once. */
export function termsOn(rule: Rule, table: Variable): Expr[] {
  return termsByText(rule).filter((term) => variableOf(term) === table);
}

/** The terms of a sum, or else the expression itself. */
export function addends(expr: Expr): Expr[] {
  const isSum = expr.kind === "apply" && expr.operator === "+";
  return isSum ? [...addends(expr.a), ...addends(expr.b)] : [expr];
}

/** A rule with one of its terms left open, to find a value for that term. */
export interface OpenRule extends Clue {
  assign(value: Whole): void;
  /** Whether the rule would hold if the term had this value. */
  passes(value: Whole): boolean;
}

const opened = memoised((standIn: Variable) =>
  memoised((rule: ValueRule) => memoised((term: Expr) => withStandIn(rule, term, standIn))),
);

/** Puts the work's `standIn` in the place of `term`: `count(S, "#") % 2 = 0` becomes `x % 2 = 0`. */
export function leaveOpen(rule: ValueRule, term: Expr, { frame, standIn }: TableWork): OpenRule {
  const { comparison, ways, widestGap, test } = opened(standIn)(rule)(term);
  const assign = (value: Whole) => {
    frame.slots[standIn.slot] = value;
  };
  const passes = (value: Whole) => {
    assign(value);
    return orFalse(test, frame);
  };
  return { comparison, ways, widestGap, assign, passes };
}

function withStandIn(rule: ValueRule, term: Expr, standIn: Variable): Clue & { test: Predicate } {
  const text = show(term);
  const open = (operand: Expr) =>
    substitute(operand, (part) =>
      part.kind === term.kind && show(part) === text ? named(standIn) : undefined,
    );
  const operands = rule.operands.map(open);
  const [left, right] = operands;
  const [holds, region] = [rule.testOf(operands), regionIn(operands)];
  return {
    comparison: rule.comparison && { ...rule.comparison, left, right },
    ways: rule.ways?.map((way) => ({ ...way, left: open(way.left), right: open(way.right) })),
    widestGap: rule.widestGap,
    test: region ? (frame) => !someElement(region, frame, () => !holds(frame)) : holds,
  };
}
