import type { Claim, ComparisonSign, Expr, Fact, Predicate } from "../../format/index.ts";
import { evaluator, HOLDS } from "../../format/index.ts";
import { partsOf } from "../kind.ts";
import { type OneOf, oneOf, testOf as testOfSymbols } from "../one-of/check.ts";

/**
 * `if t = 1 then x < y`, `a <= n or a = -1`: where all that is `given` holds, so does one of the
 * `options`. Each is one comparison. They are tried from the left, and only until the answer is known.
 */
export interface Clause {
  readonly given: readonly Claim[];
  readonly options: readonly Claim[];
}

/** One way to meet a clause: an option holds, or something that is given does not. */
export interface Way {
  readonly claim: Claim;
  readonly wanted: boolean;
  /** What that says of two numbers, if it is about numbers. */
  readonly fact?: Fact;
}

const OPPOSITE: Record<ComparisonSign, ComparisonSign> = {
  "<": ">=",
  "<=": ">",
  "=": "!=",
  "!=": "=",
  ">=": "<",
  ">": "<=",
};

export function waysOf({ given, options }: Clause): Way[] {
  const denied = given.map((claim): Way => {
    const { comparison } = claim;
    const fact = comparison && { ...comparison, sign: OPPOSITE[comparison.sign] };
    return { claim, wanted: false, fact };
  });
  return [...denied, ...options.map((claim) => ({ claim, wanted: true, fact: claim.comparison }))];
}

export function testOfClaim(claim: Claim, operands: readonly Expr[] = claim.operands): Predicate {
  if (!claim.sides) return testOfSymbols(partsOf(oneOf, claim) as OneOf, operands);
  const { left, sign } = claim.sides;
  const values = operands.map(evaluator);
  const [[a, b], holds] = [values, HOLDS[sign]];
  if (left.length === 1) return (frame) => holds(a(frame), b(frame));
  // Tuples are only ever set apart, which one place is enough for.
  return (frame) => left.some((_, at) => holds(values[at](frame), values[left.length + at](frame)));
}

export function testOf(clause: Clause, operands: readonly Expr[]): Predicate {
  const rest = [...operands];
  const ways = waysOf(clause).map(({ claim, wanted }) => ({
    holds: testOfClaim(claim, rest.splice(0, claim.operands.length)),
    wanted,
  }));
  return (frame) => {
    for (let at = 0; at < ways.length; at++)
      if (ways[at].holds(frame) === ways[at].wanted) return true;
    return false;
  };
}
