import {
  apply,
  type Claim,
  constant,
  type Expr,
  named,
  show,
  type Table,
  timesOf,
  type Value,
  type Variable,
  variablesIn,
} from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import type { Whole } from "../../whole.ts";
import { choicesAmong } from "../choices.ts";
import { comparing } from "../compare/check.ts";
import { type Breach, claimOf, type RuleKind } from "../kind.ts";
import { valueName } from "../sequence.ts";

function parse(args: Arguments): Claim[] {
  const region = args.region({ orValue: true });
  const { variable: first } = region;
  if (args.seesSymbols()) {
    if (first.shape.length === 0 || first.scope.some(({ count }) => count))
      args.fail("with symbols, apart takes one string or grid that is not repeated");
    return args
      .values(first)
      .map((symbol) => comparing({ kind: "count", region, among: [symbol] }, "<=", constant(1)));
  }
  const regions = [region, ...args.rest(() => args.region({ orValue: true }))];
  const names = regions.map(({ variable }) => variable);
  for (const [at, { name, implicit, symbols, decimals, shared }] of names.entries()) {
    if (regions[at].part !== "whole" || implicit) args.fail("apart takes bare names of the input");
    if (names.indexOf(names[at]) < at) args.fail(`${name} is named twice`);
    if (symbols !== first.symbols || decimals !== first.decimals)
      args.fail(`${first.name} and ${name} should hold the same kind of value`);
    if (shared !== first.shared)
      args.fail(`${first.name} and ${name} should both be read in a case, or both above them`);
  }
  return [claimOf(apart, names)];
}

/** Adds a name's values to `seen`, up to the first that is there already. */
function firstRepeat(
  variable: Variable,
  value: Value,
  seen: Set<Whole>,
): Pick<Breach, "found" | "turns" | "cell"> | undefined {
  if (Array.isArray(value)) {
    for (const [turn, entry] of value.entries()) {
      const breach = firstRepeat(variable, entry, seen);
      if (breach) return { ...breach, turns: [turn, ...(breach.turns ?? [])] };
    }
  } else if (typeof value === "object") {
    const { rows, cols } = value as Table;
    for (let at = 0; at < rows * cols; at++) {
      const cell = { row: Math.floor(at / cols), col: at % cols };
      const breach = firstRepeat(variable, value.get(cell.row, cell.col), seen);
      if (breach) return { ...breach, cell };
    }
  } else if (value !== undefined && seen.size === seen.add(value).size)
    return { found: `${valueName(variable, value)} twice` };
  return undefined;
}

const isPlain = (expr: Expr) => variablesIn(expr).every(({ scope }) => scope.length === 0);

/** How many values a name has in a case, if the names outside all blocks tell. */
function valuesOf({ scope, shape }: Variable): Expr[] {
  const factors = [...scope.map(({ count }) => timesOf(count)), ...shape];
  if (!factors.every((factor): factor is Expr => factor !== undefined && isPlain(factor)))
    return [];
  return [factors.reduce((a, b) => apply("*", a, b), constant(1))];
}

/**
 * `apart(A, l, r, x)`: no value comes twice among all that these names have in a case.
 * `apart(S, "A-Z")` is a comparison for each symbol: its count is at most 1.
 */
export const apart: RuleKind<readonly Variable[]> = {
  name: "apart",
  call: { name: "apart", parse },
  describe: (names) => ({
    text: `apart(${names.map(({ name }) => name).join(", ")})`,
    operands: names.map(named),
    spans: "case",
    refusesFor: "apart(...) is over a whole case, and takes no for",
  }),
  check: (names) => (frame) => {
    const seen = new Set<Whole>();
    for (const variable of names.toSorted((a, b) => a.slot - b.slot)) {
      const breach = firstRepeat(variable, frame.slots[variable.slot], seen);
      if (breach) return { ...breach, variable };
    }
    return undefined;
  },
  facts(names, known) {
    const counted = names.filter((name) => valuesOf(name).length > 0);
    const choices = counted.length > 0 && choicesAmong(counted, known);
    if (!choices || !isPlain(choices)) return [];
    // As a sum, each n of n + n would be taken to vary alone.
    const alike = new Map<string, Expr[]>();
    for (const count of counted.flatMap(valuesOf))
      alike.set(show(count), [...(alike.get(show(count)) ?? []), count]);
    const left = [...alike.values()]
      .map((counts) => apply("*", constant(counts.length), counts[0]))
      .reduce((a, b) => apply("+", a, b));
    return [{ left, sign: "<=", right: choices }];
  },
};
