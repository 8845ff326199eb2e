import { add } from "../whole.ts";
import { readFrom } from "./comparison.ts";
import { apply, bareName, constant, type Expr, termsOf, variablesIn } from "./expression.ts";
import type { Rule } from "./rule.ts";
import type { Variable } from "./tree.ts";

/** A rule that only keeps one name, or each of its elements, at or beyond an expression. */
export interface Bound {
  readonly rule: Rule;
  readonly side: "min" | "max";
  readonly expr: Expr;
}

/** True if `other` has one value wherever `variable` is read. */
export function isAround(other: Variable, variable: Pick<Variable, "scope">): boolean {
  return other.scope.every((block, depth) => variable.scope[depth] === block);
}

/** The bounds on a name, in terms of others that are `known` by then. An `=` is two. */
export function boundsOf(
  rules: readonly Rule[],
  variable: Variable,
  known: (other: Variable) => boolean,
): Bound[] {
  const usable = (expr: Expr) =>
    termsOf(expr).every((term) => term.kind !== "each") &&
    variablesIn(expr).every(
      (other) => other !== variable && known(other) && isAround(other, variable),
    );
  return rules.flatMap((rule): Bound[] => {
    const { comparison } = rule;
    if (!comparison || comparison.sign === "!=" || rule.indices.length > 0) return [];
    const onLeft = bareName(comparison.left) === variable;
    if (!onLeft && bareName(comparison.right) !== variable) return [];
    const [, sign, expr] = readFrom(comparison, onLeft);
    if (!usable(expr)) return [];
    if (sign === "=")
      return [
        { rule, side: "min", expr },
        { rule, side: "max", expr },
      ];
    const side = sign[0] === "<" ? "max" : "min";
    return [
      { rule, side, expr: sign.length === 2 ? expr : shifted(expr, side === "max" ? -1 : 1) },
    ];
  });
}

function shifted(expr: Expr, by: 1 | -1): Expr {
  if (expr.kind === "number") return constant(add(expr.value, by));
  return apply(by > 0 ? "+" : "-", expr, constant(1));
}
