import { readFrom } from "../../format/comparison.ts";
import { constantOf, evaluate } from "../../format/evaluate.ts";
import { show, termsOf, variablesIn } from "../../format/expression.ts";
import type { Fact, Rule, Variable } from "../../format/index.ts";
import { lineOf } from "../../format/tallies.ts";
import { someIndex } from "../../format/turns.ts";
import type { Building } from "../../mending/building.ts";
import { mendByTerms, type TableWork, termsOn } from "../../mending/index.ts";
import { testOf } from "./check.ts";
import { mendMonotone } from "./monotone.ts";
import { isAboutMultiples, mendMultiples } from "./multiples.ts";
import { pigeonholes } from "./pigeonholes.ts";

export function building(fact: Fact, rule: Rule): Building {
  const isPlain = rule.indices.length === 0;
  // Multiples come after sorting, whose order they keep.
  const multiplies = !isPlain && isAboutMultiples(fact);
  const byTerms = mendByTerms(multiplies ? 41 : 40, rule, (operands) => testOf(fact, operands));
  const metByMultiples = (work: TableWork) =>
    multiplies && work.isFirstInRound(fact) && mendMultiples(fact, work);
  return {
    table: {
      ...byTerms,
      addQuotas: (work) => addQuotas(fact, rule, work),
      mend(work) {
        if (isPlain || !(mendMonotone(fact, work) || metByMultiples(work))) byTerms.mend(work);
      },
    },
    plan: ({ format }) => ({ implied: pigeonholes(fact, rule, format) }),
    rareIn: (variable) => (isPlain ? rareIn(fact, variable) : []),
    cap: isPlain ? capOf(fact) : undefined,
  };
}

/** Turns `count(S, "#") <= k` into a quota that later mends keep to, and says if it could. */
function addQuotas(fact: Fact, rule: Rule, work: TableWork): boolean {
  const [term, another] = termsOn(rule, work.variable);
  if (fact.sign === "!=" || another || term?.kind !== "count") return false;
  const { axis, index } = lineOf(term.region) ?? {};
  if ((term.region.part !== "whole" && !index) || (fact.left !== term && fact.right !== term))
    return false;
  const [, sign, other] = readFrom(fact, fact.left === term);
  someIndex(rule.indices, work.frame, () => {
    const bound = Number(evaluate(other, work.frame));
    const values = [...new Set(term.among.map((value) => evaluate(value, work.frame)))];
    const min = sign[0] === "<" ? 0 : bound + Number(sign === ">");
    const max = sign[0] === ">" ? work.size : bound - Number(sign === "<");
    const place =
      index && work.cellsOf(term.region).length > 0
        ? Number(evaluate(index, work.frame)) - 1
        : undefined;
    work.addQuota({
      values,
      min,
      max,
      held: 0,
      line: place === undefined || axis === 0 ? place : ~place,
    });
    return false;
  });
  return true;
}

const MOST_RARE_CELLS = 4;

/** The symbol of `count(S, "G") = 1`. */
function rareIn(fact: Fact, variable: Variable): number[] {
  const [count, sign, most] = readFrom(fact, fact.sign[0] !== ">");
  if (sign === "!=" || count.kind !== "count" || count.among.length > 1) return [];
  const { region, among } = count;
  const isCapped = (constantOf(most) ?? Infinity) <= MOST_RARE_CELLS;
  const isWhole = region.variable === variable && region.part === "whole";
  return isCapped && isWhole ? among.flatMap((value) => constantOf(value) ?? []) : [];
}

/** For a constant cap on arithmetic with several names, such as `n*m <= 2e5`. */
function capOf(fact: Fact): Building["cap"] {
  const [term, sign, bound] = readFrom(fact, fact.sign[0] === "<");
  const isArithmetic = termsOf(term).every(({ kind }) =>
    ["apply", "name", "number"].includes(kind),
  );
  if (sign[0] !== "<" || !isArithmetic || variablesIn(term).length < 2) return undefined;
  const most = constantOf(bound);
  return most === undefined
    ? undefined
    : { name: show(term), term, most: most - Number(sign === "<") };
}
