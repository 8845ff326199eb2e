import { decimalText } from "../../decimal.ts";
import { type ComparisonSign, HOLDS } from "../../format/comparison.ts";
import { timesOf } from "../../format/count.ts";
import { evaluate, regionIn, someElement } from "../../format/evaluate.ts";
import {
  apply,
  constant,
  decimalsOf,
  type Expr,
  show,
  variablesIn,
} from "../../format/expression.ts";
import { eachTurn } from "../../format/turns.ts";
import { comparable } from "../../syntax/sides.ts";
import { mistake } from "../../syntax/tokens.ts";
import { add, isInfinite, type Whole } from "../../whole.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `sum(n*m) <= 10^6`, over the whole input. */
export interface Sum {
  readonly term: Expr;
  readonly sign: ComparisonSign;
  readonly bound: Expr;
}

export function capsTheSum({ sign }: Sum): boolean {
  return sign === "<" || sign === "<=" || sign === "=";
}

export const sum: RuleKind<Sum> = {
  name: "sum",
  between(a, sign, b) {
    if (a.is !== "sum" || b.is !== "value") return undefined;
    const [[term], [bound]] = comparable([a.expr], [b.expr], b.origin);
    if (regionIn([b.expr])) mistake(b.origin, "a sum is compared with one number");
    return [claimOf(sum, { term, sign, bound })];
  },
  describe: ({ term, sign, bound }) => ({
    text: `sum(${show(term)}) ${sign} ${show(bound)}`,
    operands: [term, bound],
    spans: "input",
    limit: sign[0] === "<" && bound.kind === "number",
    refusesFor: "sum(...) is over the whole input, and takes no for",
  }),
  running({ term, sign, bound }) {
    const [eachTerm, eachBound, region] = [eachTurn(term), eachTurn(bound), regionIn([term])];
    const bounds = new Set<Whole>();
    let total: Whole = 0;
    return {
      add(frame) {
        const addOne = () => {
          total = add(total, evaluate(term, frame));
          return false;
        };
        eachTerm(frame, region ? () => someElement(region, frame, addOne) : addOne);
        eachBound(frame, () => bounds.add(evaluate(bound, frame)));
      },
      finish: () =>
        [...bounds].every((value) => HOLDS[sign](total, value))
          ? undefined
          : { found: `sum(${show(term)}) = ${decimalText(total, decimalsOf(term))}` },
    };
  },
  // Under a cap, no one term passes it, and nor do all the turns or all the cases at their least.
  facts(parts, { rangeOf, cases }) {
    const { term, bound } = parts;
    const { min } = rangeOf(term);
    if (!capsTheSum(parts) || min < 0 || isInfinite(min)) return [];
    const names = variablesIn(term);
    const [block, deeper] = names.at(-1)?.scope ?? [];
    const isOnceACase =
      names.some(({ shared }) => !shared) &&
      names.every(({ scope }) => scope.length === 0) &&
      !regionIn([term]);
    const times = isOnceACase && min > 0 ? cases : !deeper && timesOf(block?.count);
    const sign = parts.sign === "<" ? "<" : "<=";
    const capped = times ? [term, apply("*", times, constant(min))] : [term];
    return capped.map((left) => ({ left, sign, right: bound }));
  },
};
