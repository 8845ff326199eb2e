// The least and the greatest value that clauses leave a name, so that they can be its only bounds.
import type { Bound, Expr, Fact, Rule, Variable } from "../../format/index.ts";
import {
  apply,
  bareName,
  boundsOf,
  Frame,
  isAround,
  named,
  orFalse,
  variablesIn,
} from "../../format/index.ts";
import { memoised } from "../../memoised.ts";
import type { Knowledge } from "../kind.ts";
import { type Clause, testOfClaim } from "./clause.ts";

type Side = Bound["side"];
const SIDES: readonly Side[] = ["min", "max"];

/** So many values of a name are gone through, to see that some clause applies to each. */
const MOST_KINDS = 128;

/** The furthest that any of these comparisons lets a name go, if each of them stops it. */
export function endOf(
  facts: readonly (Fact | undefined)[],
  variable: Variable,
  side: Side,
): Expr | undefined {
  return furthest(
    facts.map((comparison) => {
      const rule = { comparison, indices: [] as Rule["indices"] } as Rule;
      return boundsOf([rule], variable, () => true).find((bound) => bound.side === side)?.expr;
    }),
    side,
  );
}

function furthest(ends: readonly (Expr | undefined)[], side: Side): Expr | undefined {
  if (ends.length === 0 || !ends.every((end) => end !== undefined)) return undefined;
  return [...new Set(ends)].reduce((a, b) => apply(side, a, b));
}

function endIn({ options }: Clause, variable: Variable, side: Side): Expr | undefined {
  return endOf(
    options.map(({ comparison }) => comparison),
    variable,
    side,
  );
}

/** Gives what follows from one of a format's clauses, with the help of the others. */
export function factsAmong(clauses: readonly Clause[], known: Knowledge): (own: Clause) => Fact[] {
  const kindsBy = memoised((selector: Variable) => kindsOf(selector, clauses, known));
  const endsBy = memoised((selector: Variable) =>
    memoised((name: Variable) =>
      SIDES.map((side) => {
        const ends = new Map(clauses.map((clause) => [clause, endIn(clause, name, side)]));
        const firsts = kindsBy(selector).map((kind) => kind.find((clause) => ends.get(clause)));
        return furthest(
          firsts.map((clause) => clause && ends.get(clause)),
          side,
        );
      }),
    ),
  );
  return (own) => {
    const { left, right } = own.options[0].comparison ?? {};
    const names = [left, right].flatMap((expr) => (expr && bareName(expr)) ?? []);
    const selector = selectorOf(own);
    return names.flatMap((name) =>
      SIDES.flatMap((side, at): Fact[] => {
        let end = endIn(own, name, side);
        if (end && own.given.length > 0)
          end = selector && isAround(selector, name) ? endsBy(selector)(name)[at] : undefined;
        return end ? [{ left: named(name), sign: side === "min" ? ">=" : "<=", right: end }] : [];
      }),
    );
  };
}

/** The one name that a clause's condition reads, such as the kind of a query. */
function selectorOf({ given }: Clause): Variable | undefined {
  const [name, another] = variablesIn(...given.flatMap(({ operands }) => operands));
  return another || name?.shape.length > 0 ? undefined : name;
}

/** For each value of a name, the clauses whose condition it meets. Empty if it has too many. */
function kindsOf(selector: Variable, clauses: readonly Clause[], known: Knowledge): Clause[][] {
  const range = known.rangeOf(named(selector));
  const [min, max] = [Number(range.min), Number(range.max)];
  if (![min, max].every(Number.isSafeInteger) || max - min >= MOST_KINDS) return [];
  const alike = clauses
    .filter((clause) => selectorOf(clause) === selector)
    .map((clause) => ({ clause, tests: clause.given.map((claim) => testOfClaim(claim)) }));
  const frame = new Frame(selector.slot + 1);
  return Array.from({ length: max - min + 1 }, (_, step) => {
    frame.slots[selector.slot] = min + step;
    return alike.flatMap(({ clause, tests }) =>
      tests.every((test) => orFalse(test, frame)) ? clause : [],
    );
  });
}
