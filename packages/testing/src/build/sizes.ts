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
  const isSafe = (size: Expr) =>
    size.kind === "number" || (size.kind === "name" && format.ranges[size.variable.slot].min >= 0);
  const claims = sizesOf(format).flatMap((size) =>
    isSafe(size) ? [] : comparing(constant(0), "<=", size),
  );
  if (times && !format.counter) claims.push(comparing(times, "=", named(count)));
  return claims.map((claim) => makeRule(claim, origin));
}
