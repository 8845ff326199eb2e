// Rules between two repeats, such as `(a, b) != (c, d)`, which hold for every pair of their turns.
import {
  type Block,
  isAround,
  type Predicate,
  type Repeat,
  type Rule,
  repeatsAround,
  screenFor,
  someTurn,
  termsIn,
  testFor,
  type Variable,
} from "@gridsmith/io";

/** The repeats that a rule names, other than those around `variable`. */
function repeatsBeside(rule: Rule, variable: Variable): Block[] {
  return repeatsAround(rule.variables).filter((repeat) => !variable.scope.includes(repeat));
}

/** Whether a rule holds for each turn that the other repeats have so far. */
export function acrossRepeats(rule: Rule, variable: Variable): Predicate {
  const others = repeatsBeside(rule, variable);
  const [test, screen] = [testFor(rule), screenFor(rule, others.at(-1))];
  return (frame) => !someTurn(rule.variables, others, frame, () => !test(frame), screen);
}

/** If the rule has to be tried against each turn of another repeat, a name that is read there. */
export function pairedName(rule: Rule, variable: Variable): Variable | undefined {
  const others = repeatsBeside(rule, variable);
  if (others.length === 1 && screenFor(rule, others[0])) return undefined;
  return rule.variables.findLast(({ scope }) => scope.includes(others[0]));
}

/** The table above the repeats that a single value is compared with, cell by cell, as in `x != A`. */
export function pairedTable(rule: Rule, { shape }: Variable): Variable | undefined {
  const { part, variable } = termsIn(rule).find((term) => term.kind === "each")?.region ?? {};
  const isAbove = variable && repeatsAround([variable]).length === 0;
  return shape.length === 0 && part === "whole" && isAbove ? variable : undefined;
}

/**
 * Repeats that stand side by side are tied by a rule between their single values. This gives the
 * rule's last name in each of them, and none for any other rule.
 */
export function tiedNames(rule: Rule): Variable[] {
  const depth = Math.max(0, ...rule.variables.map(({ scope }) => scope.length));
  const deepest = rule.variables.filter(({ scope }) => depth > 0 && scope.length === depth);
  const names = [...new Map(deepest.map((name) => [name.scope[depth - 1], name])).values()];
  if (names.length < 2) return [];
  const outside = { scope: names[0].scope.slice(0, -1) };
  const isPlain = (name: Variable) =>
    deepest.includes(name)
      ? name.shape.length === 0 &&
        name.scope[depth - 1].count &&
        name.scope[depth - 2] === outside.scope.at(-1) &&
        name.shared === names[0].shared
      : isAround(name, outside) && (name.shared || !names[0].shared);
  return rule.variables.every(isPlain) ? names : [];
}

/** Those of a block's repeats that these rules tie together. */
export function tiedRepeats(blocks: readonly unknown[], rules: readonly Rule[]): Repeat[] {
  const joined = new Set<unknown>(rules.flatMap(tiedNames).map(({ scope }) => scope.at(-1)));
  return blocks.filter((block): block is Repeat => joined.has(block));
}
