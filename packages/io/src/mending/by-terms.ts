import { type Expr, type Predicate, type Rule, termsIn } from "../format/index.ts";
import type { TableMend } from "./building.ts";
import { mendCells, restrictCells } from "./cells.ts";
import { mendCount } from "./count.ts";
import { countByIndex, mendEveryCount } from "./every-count.ts";
import { mendNewest, runningEnd } from "./running.ts";
import { termsOn } from "./stand-in.ts";
import { mendTotal } from "./total.ts";

/**
 * The mend for any rule about single values. It goes by the terms through which the rule reads the
 * table: it changes the cells that are named, or else a count, or else a total.
 */
export function mendByTerms(
  order: number,
  own: Rule,
  testOf: (operands: readonly Expr[]) => Predicate,
): TableMend {
  const rule = { ...own, testOf };
  const isRunning = own.indices.length > 0 && termsIn(own).some(runningEnd);
  return {
    // A running mend can leave the counts of the others as they are, and so comes after them.
    order: order + (isRunning ? 2 : 0),
    // Meeting a count changes cells everywhere, which a running one would have to mend again.
    afterCounts: isRunning,
    prepare(work) {
      restrictCells(rule, work);
      work.isCounted ||= termsOn(rule, work.variable).some(
        (term) => term.kind === "count" && term.region.part === "whole" && !isRunning,
      );
    },
    mend(work) {
      if (isRunning && mendNewest(rule, work)) return;
      const count = countByIndex(rule, work);
      if (count) return work.isFirstInRound(rule) ? mendEveryCount(rule, count, work) : undefined;
      const kinds = termsOn(rule, work.variable).map(({ kind }) => kind);
      const cellsFirst = kinds.includes("each") || (kinds.includes("cell") && work.round % 2 === 0);
      if (!cellsFirst && kinds.includes("count")) mendCount(rule, work);
      else if (!cellsFirst && kinds.includes("total")) mendTotal(rule, work);
      else mendCells(rule, work);
    },
  };
}
