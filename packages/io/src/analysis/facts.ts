import type { Expr, Fact, Outline, Rule, Variable } from "../format/index.ts";
import {
  apply,
  boundsOf,
  cellsIn,
  constant,
  named,
  show,
  sidesOf,
  termsIn,
  timesOf,
  variablesIn,
} from "../format/index.ts";
import { checkingOf, type Knowledge } from "../rules/checking.ts";
import { add, isInfinite, subtract } from "../whole.ts";
import { Narrowing, type Ranges } from "./narrowing.ts";

/** All that can be told of a format's numbers before any is chosen. */
export interface Analysis {
  readonly facts: readonly Fact[];
  readonly narrowing: Narrowing;
  readonly ranges: Ranges;
  /** A fact that no input can meet. */
  readonly impossible?: Fact;
  /** The ends that names have only from rules which may never apply, as those of an empty list. */
  readonly borrowed?: readonly Fact[];
}

export function analyse(format: Outline): Analysis {
  const analysis = analyseWith(format, [], false);
  const open = format.variables.flatMap((variable) =>
    (["min", "max"] as const)
      .filter(
        (end) =>
          !variable.symbols &&
          !variable.implicit?.match(/branch|index|turn/) &&
          isInfinite(analysis.narrowing.rangeOf(analysis.ranges, variable)[end]),
      )
      .map((end) => ({ variable, end })),
  );
  if (open.length === 0 || analysis.impossible) return analysis;
  // `1 <= p <= n` is all that many statements say of n, though an empty p would leave it free.
  const meant = analyseWith(format, [], true);
  const borrowed = open.flatMap(({ variable, end }): Fact[] => {
    const bound = meant.narrowing.rangeOf(meant.ranges, variable)[end];
    if (isInfinite(bound)) return [];
    const [name, value] = [named(variable), constant(bound, variable.decimals)];
    const [left, right] = end === "min" ? [value, name] : [name, value];
    return [{ left, sign: "<=", right }];
  });
  return borrowed.length > 0 ? { ...analyseWith(format, borrowed, false), borrowed } : analysis;
}

/** The comparisons go first, as what follows from the other rules depends on the ranges so far. */
function analyseWith(format: Outline, given: readonly Fact[], alwaysApplying: boolean): Analysis {
  const solve = (facts: readonly Fact[]): Analysis => {
    const narrowing = new Narrowing(format.variables, facts, alwaysApplying);
    const ranges: Ranges = [];
    return { facts, narrowing, ranges, impossible: narrowing.narrow(ranges, undefined, true) };
  };
  const rules = format.rules.filter(({ indices }) => indices.length === 0);
  const from = (source: Rule) => (fact: Fact) => ({ ...fact, source });
  let analysis = solve([
    ...given,
    ...format.variables.flatMap(turnsOf),
    ...rules.flatMap((rule) => statedBy(rule).map(from(rule))),
  ]);
  const stated = [...analysis.facts, ...sharedCells(rules)];
  if (stated.length === analysis.facts.length && rules.every((rule) => !checkingOf(rule).facts))
    return analysis;
  for (let pass = 0; pass < 2 && !analysis.impossible; pass++) {
    const known = knowledge(format, analysis);
    const implied = rules.flatMap((rule) =>
      (checkingOf(rule).facts?.(known) ?? []).map(from(rule)),
    );
    analysis = solve([...stated, ...implied]);
  }
  return analysis;
}

/** The `i` of `repeat n as i` runs from 1 to n. */
function turnsOf(variable: Variable): Fact[] {
  if (variable.implicit !== "turn") return [];
  const [left, times] = [named(variable), timesOf(variable.scope.at(-1)?.count)];
  const first: Fact = { left, sign: ">=", right: constant(1) };
  // A repeat that never has a turn is no mistake.
  return times ? [first, { left, sign: "<=", right: apply("max", times, first.right) }] : [first];
}

/** A comparison itself, and that every cell which a rule names is there. */
function statedBy(rule: Rule): Fact[] {
  const inside = (index: Expr, side: Expr): Fact[] => [
    { left: constant(1), sign: "<=", right: index },
    { left: index, sign: "<=", right: side },
  ];
  const cells = (rule.ways ? [] : termsIn(rule)).filter((term) => term.kind === "cell");
  const exist = cells.flatMap(({ variable, row, col }) => {
    const [rows, cols] = sidesOf(variable);
    return [...inside(row, rows), ...inside(col, cols)];
  });
  return rule.comparison ? [rule.comparison, ...exist] : exist;
}

/** Counts of different symbols share their table's cells. */
function sharedCells(rules: readonly Rule[]): Fact[] {
  const tables = new Map<Variable, { taken: Set<string>; counts: Expr[]; source: Rule }>();
  for (const source of rules) {
    for (const term of termsIn(source)) {
      if (term.kind !== "count" || term.region.part !== "whole" || variablesIn(term).length > 1)
        continue;
      const { taken, counts } = tables.get(term.region.variable) ?? {
        taken: new Set<string>(),
        counts: [],
      };
      const values = term.among.map((value) => show(value));
      if (values.some((value) => taken.has(value))) continue;
      for (const value of values) taken.add(value);
      tables.set(term.region.variable, { taken, counts: [...counts, term], source });
    }
  }
  return [...tables].flatMap(([variable, { taken, counts, source }]): Fact[] => {
    if (counts.length < 2) return [];
    const sign = taken.size === variable.symbols?.length ? "=" : "<=";
    return [
      { left: counts.reduce((a, b) => apply("+", a, b)), sign, right: cellsIn(variable), source },
    ];
  });
}

function knowledge({ rules, cases }: Outline, { narrowing, ranges }: Analysis): Knowledge {
  const rangeOf = (expr: Expr) => narrowing.rangeOfTerm(ranges, expr);
  return {
    cases: timesOf(cases),
    rules: rules.filter(({ indices }) => indices.length === 0),
    rangeOf,
    choicesOf(variable) {
      const { min, max } = rangeOf(named(variable));
      if (isInfinite(min) || isInfinite(max)) return [];
      const outside = (other: Variable) =>
        other.shape.length === 0 &&
        (variable.shape.length > 0 || other.scope.length < Math.max(1, variable.scope.length));
      const tops = (of: Variable, depth: number): Expr[] => [
        ...boundsOf(rules, of, outside)
          .filter(({ side }) => side === "max")
          .map(({ expr }) => expr),
        // In `a <= c <= n`, a has no bound of its own from outside its repeat.
        ...boundsOf(rules, of, (other) => depth < 2 && !outside(other)).flatMap(({ side, expr }) =>
          side === "max" && expr.kind === "name" && !outside(expr.variable)
            ? tops(expr.variable, depth + 1)
            : [],
        ),
      ];
      const moving = tops(variable, 0).filter(({ kind }) => kind !== "number");
      return [
        constant(add(subtract(max, min), 1)),
        ...moving.map((top) => (min === 1 ? top : apply("-", top, constant(subtract(min, 1))))),
      ];
    },
  };
}
