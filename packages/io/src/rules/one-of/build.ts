import { timesOf } from "../../format/count.ts";
import { constantOf } from "../../format/evaluate.ts";
import { bareName, constant, type Expr, variablesIn } from "../../format/expression.ts";
import type { Claim } from "../../format/rule.ts";
import type { FormatTree } from "../../format/tree.ts";
import type { Building } from "../../mending/building.ts";
import { mendByTerms } from "../../mending/by-terms.ts";
import { comparing } from "../compare/check.ts";
import { type Half, half } from "../kind.ts";
import { allowedSymbols, oneOf, testOf } from "./check.ts";

export const building: Half<Building> = half(oneOf, (parts, rule): Building => {
  const allowed = allowedSymbols(parts);
  const places = (isAllowed: boolean) =>
    [...allowed.keys()].filter((at) => allowed[at] === isAllowed);
  const table = mendByTerms(20, rule, (operands) => testOf(parts, operands));
  if (rule.indices.length > 0) return { table };
  return {
    table,
    plan: ({ format }) => ({ implied: cellToPointAt(parts.subject, places(true), format) }),
    rareIn: (variable) => (bareName(parts.subject) === variable ? places(false) : []),
  };
});

/** If a repeat's coordinates must point at one of some symbols, the grid has to hold one. */
function cellToPointAt(subject: Expr, symbols: readonly number[], { ranges }: FormatTree): Claim[] {
  if (subject.kind !== "cell") return [];
  const { variable, row, col } = subject;
  const [block, deeper] = variablesIn(row, col).at(-1)?.scope.slice(variable.scope.length) ?? [];
  const times = timesOf(block?.count);
  const fewest =
    times?.kind === "name" ? ranges[times.variable.slot].min : times && constantOf(times);
  if (deeper || (fewest ?? 0) < 1) return [];
  const region = { variable, part: "whole" } as const;
  return [comparing({ kind: "count", region, among: symbols.map(constant) }, ">=", constant(1))];
}
