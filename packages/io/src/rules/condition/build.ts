import type { Rule, Variable } from "../../format/index.ts";
import { evaluate, NoValue, regionIn, variablesIn } from "../../format/index.ts";
import { type Building, mendByTerms, type Narrower } from "../../mending/index.ts";
import { greatest, least } from "../../whole.ts";
import { type Clause, testOf, testOfClaim, waysOf } from "./clause.ts";
import { endOf } from "./ends.ts";

export function building(clause: Clause, rule: Rule): Building {
  return {
    table: mendByTerms(45, rule, (operands) => testOf(clause, operands)),
    narrower: (variable) => (rule.indices.length > 0 ? undefined : narrower(clause, variable)),
  };
}

/**
 * Once `t` is 1, `if t = 1 then x <= 10` is a bound like any other. Were x chosen first and mended
 * afterwards, it would nearly always be 10.
 */
function narrower(clause: Clause, variable: Variable): Narrower | undefined {
  const ways = waysOf(clause);
  const open = ways.filter(({ claim }) => variablesIn(...claim.operands).includes(variable));
  const settled = ways.filter((way) => !open.includes(way));
  const facts = open.map(({ fact }) => fact);
  const [low, high] = (["min", "max"] as const).map((side) => endOf(facts, variable, side));
  if (!(low || high) || settled.some(({ claim }) => regionIn(claim.operands))) return undefined;
  const tests = settled.map(({ claim, wanted }) => ({ holds: testOfClaim(claim), wanted }));
  return (frame, range) => {
    try {
      if (tests.some(({ holds, wanted }) => holds(frame) === wanted)) return range;
      return {
        min: low ? greatest(range.min, evaluate(low, frame)) : range.min,
        max: high ? least(range.max, evaluate(high, frame)) : range.max,
      };
    } catch (error) {
      // The rule may hold without ever coming to that term.
      if (error instanceof NoValue) return range;
      throw error;
    }
  };
}
