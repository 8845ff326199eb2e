import type { Expr, Region, Rule } from "../../format/index.ts";
import { type Building, mendByTerms, type TableWork } from "../../mending/index.ts";
import { gcd, type Whole } from "../../whole.ts";
import { tableOf, testOf } from "./check.ts";

export function building(values: readonly Expr[], rule: Rule): Building {
  const region = tableOf(values);
  if (!region) return { table: mendByTerms(30, rule, testOf) };
  return { table: { order: 65, mend: (work) => mend(region, rule, work) } };
}

/** Changes one cell, as late as can be, to a value that shares no factor with all the others. */
function mend(region: Region, { widestGap }: Rule, work: TableWork): void {
  if (region.variable !== work.variable) return;
  const cells = work.cellsOf(region);
  const before: Whole[] = [0];
  for (const [index, at] of cells.entries()) before.push(gcd(before[index], work.get(at)));
  let after: Whole = 0;
  for (let index = cells.length - 1; index >= 0; index--) {
    const [at, others] = [cells[index], gcd(before[index], after)];
    for (const value of work.otherValues(work.get(at), [{ widestGap }])) {
      if (gcd(others, value) !== 1 || !work.canSet(at, value)) continue;
      work.set(at, value);
      return;
    }
    after = gcd(after, work.get(at));
  }
}
