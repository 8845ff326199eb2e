import type { Claim, Expr, FormatTree, Rule } from "../../format/index.ts";
import { bareName, constant, constantOf, timesOf, variablesIn } from "../../format/index.ts";
import { type Building, mendByTerms } from "../../mending/index.ts";
import { comparing } from "../compare/check.ts";
import { allowedSymbols, type OneOf, testOf } from "./check.ts";

export function building(parts: OneOf, rule: Rule): Building {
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
}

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
