import { type Expr, evaluator, type Predicate, show } from "../../format/index.ts";
import { comparableTuples } from "../../syntax/sides.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `(r1, c1) != (r2, c2)`. */
export interface Differ {
  readonly left: readonly Expr[];
  readonly right: readonly Expr[];
}

const tuple = (exprs: readonly Expr[]) => `(${exprs.map((expr) => show(expr)).join(", ")})`;

export function testOf({ left }: Differ, operands: readonly Expr[]): Predicate {
  const values = operands.map(evaluator);
  const pairs = left.map((_, at) => [values[at], values[left.length + at]]);
  return (frame) => pairs.some(([a, b]) => a(frame) !== b(frame));
}

export const differ: RuleKind<Differ> = {
  name: "differ",
  between(a, sign, b) {
    const sides = sign === "!=" ? comparableTuples(a, b) : undefined;
    return sides && [claimOf(differ, { left: sides[0], right: sides[1] })];
  },
  describe: ({ left, right }) => ({
    text: `${tuple(left)} != ${tuple(right)}`,
    operands: [...left, ...right],
    sides: { left, sign: "!=", right },
  }),
  test: testOf,
};
