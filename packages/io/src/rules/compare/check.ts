import type { Position } from "@gridsmith/engine";
import { HOLDS, readFrom } from "../../format/comparison.ts";
import { evaluate, evaluator, matcher, regionIn, someCell } from "../../format/evaluate.ts";
import { constant, show, showRegion, showValues, termsOf } from "../../format/expression.ts";
import type {
  Claim,
  ComparisonSign,
  Expr,
  Fact,
  Frame,
  Predicate,
  Table,
} from "../../format/index.ts";
import { comparable, comparableTuples } from "../../syntax/sides.ts";
import type { Whole } from "../../whole.ts";
import { type Breach, claimOf, type RuleKind } from "../kind.ts";
import { valueByValue } from "../value-by-value.ts";

const AMOUNTS: Record<ComparisonSign, string> = {
  "<": "fewer than",
  "<=": "at most",
  "=": "exactly",
  "!=": "other than",
  ">=": "at least",
  ">": "more than",
};

/** Points at the first cell too many, if there is one. */
function countBreach(
  count: Expr & { kind: "count" },
  sign: ComparisonSign,
  frame: Frame,
  wanted: Whole,
): Breach {
  const { region, among } = count;
  const { variable } = region;
  const [table, matches] = [frame.slots[variable.slot] as Table, matcher(among, frame)];
  let spare = Number(wanted) - Number(sign === "<");
  let cell: Position | undefined;
  someCell(region, frame, (row, col) => {
    if (matches(table.get(row, col)) && spare-- === 0) cell = { row, col };
    return cell !== undefined;
  });
  const values = showValues(
    variable,
    among.map((value) => constant(evaluate(value, frame), variable.decimals)),
  );
  const what = variable.symbols && among.length === 1 ? values : `of ${values}`;
  const expected = `${AMOUNTS[sign]} ${wanted} ${what} in ${showRegion(region)}`;
  return { expected, found: String(evaluate(count, frame)), variable, cell };
}

export function testOf({ sign }: Fact, operands: readonly Expr[]): Predicate {
  const [[a, b], holds] = [operands.map(evaluator), HOLDS[sign]];
  return (frame) => holds(a(frame), b(frame));
}

/** A constant ceiling on sizes or values. A solver is right past it, and so takes such input. */
function isLimit(fact: Fact): boolean {
  const [lesser, sign, greater] = readFrom(fact, fact.sign[0] === "<");
  return (
    sign[0] === "<" &&
    greater.kind === "number" &&
    termsOf(lesser).every(({ kind }) => kind !== "count")
  );
}

export function comparing(left: Expr, sign: ComparisonSign, right: Expr): Claim {
  return claimOf(compare, { left, sign, right });
}

/** `n*m <= 2e5`, `0 <= A`, `count(S, "#") = k`. Tuples that are equal give one for each place. */
export const compare: RuleKind<Fact> = {
  name: "compare",
  between(a, sign, b) {
    const sides =
      a.is === "value" && b.is === "value"
        ? comparable([a.expr], [b.expr], b.origin)
        : sign === "=" && comparableTuples(a, b);
    return sides ? sides[0].map((left, at) => comparing(left, sign, sides[1][at])) : undefined;
  },
  describe(comparison) {
    const { left, sign, right } = comparison;
    return {
      // A factor of 1.00 is there only to line up the points.
      text: `${show(left)} ${sign} ${show(right)}`.replace(/\*1\.0+\b/g, ""),
      operands: [left, right],
      comparison,
      sides: { left: [left], sign, right: [right] },
      limit: isLimit(comparison),
    };
  },
  test: testOf,
  check(fact) {
    const { left, sign, right } = fact;
    const check = valueByValue([left, right], testOf(fact, [left, right]));
    if (left.kind !== "count" || regionIn([right])) return check;
    return (frame) => check(frame) && countBreach(left, sign, frame, evaluate(right, frame));
  },
};
