import { analyse, type Expr, type FormatTree, timesOf } from "@gridsmith/io";

/** The cells that every input has, as far as the bounds of its sizes show. */
export function leastCells(format: FormatTree): number {
  const { narrowing, ranges } = analyse(format);
  const least = (size: Expr | undefined) =>
    size ? Math.max(0, Number(narrowing.rangeOfTerm(ranges, size).min)) : 1;
  // What stands in a branch need not be there at all.
  const certain = format.variables.filter(
    ({ implicit, scope }) => !implicit && scope.every(({ count }) => count),
  );
  const cells = certain.map(({ shape, scope, shared }) =>
    [
      ...shape,
      ...scope.map(({ count }) => timesOf(count)),
      shared ? undefined : timesOf(format.cases),
    ]
      .map(least)
      .reduce((product, size) => product * size, 1),
  );
  // The largest table alone, so that a board of exactly the limit may still have its header.
  return Math.max(0, ...cells);
}
