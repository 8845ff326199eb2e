import type { Claim, Rule } from "../../format/index.ts";
import { partsOf } from "../kind.ts";
import { type OneOf, oneOf } from "../one-of/check.ts";
import { conditionOf } from "../one-of/export.ts";
import type { RuleWriter } from "../validator.ts";
import { type Clause, waysOf } from "./clause.ts";

export function write(clause: Clause, out: RuleWriter, { operands }: Rule): void {
  const ways = waysOf(clause).map(({ claim, wanted }) =>
    wanted ? written(claim, out) : out.not(`(${written(claim, out)})`),
  );
  out.require(out.anyOf(ways), operands);
}

function written(claim: Claim, out: RuleWriter): string {
  if (!claim.sides) return conditionOf(partsOf(oneOf, claim) as OneOf, out);
  const { left, sign, right } = claim.sides;
  return out.anyOf(
    left.map((expr, at) => out.compared(out.value(expr), sign, out.value(right[at]))),
  );
}
