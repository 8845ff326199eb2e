import {
  allLines,
  comparing,
  constant,
  type Expr,
  type FormatTree,
  makeRule,
  named,
  type Rule,
  timesOf,
  type Variable,
} from "@gridsmith/io";

export function sizesOf(format: FormatTree): Expr[] {
  const counts = allLines(format).flatMap(
    (line) => (line.kind === "repeat" && timesOf(line.count)) || [],
  );
  return [...format.variables.flatMap(({ shape }) => shape), ...counts];
}

/** Rules that no format states: no size is negative, and `cases` counts the cases that are wanted. */
export function sizeRules(format: FormatTree, count: Variable): Rule[] {
  const origin = { line: 1, column: 1 };
  const times = timesOf(format.cases);
  const rules = sizesOf(format)
    .filter(
      (size) =>
        size.kind !== "number" &&
        !(
          size.kind === "name" &&
          format.ranges[size.variable.slot].min >= 0 &&
          format.rules.length > 0
        ),
    )
    .map((right) => makeRule(comparing(constant(0), "<=", right), origin));
  if (!times || format.counter) return rules;
  return [...rules, makeRule(comparing(times, "=", named(count)), origin)];
}
