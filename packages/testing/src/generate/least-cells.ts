import { analyse, type Expr, type FormatTree, memoised, timesOf } from "@gridsmith/io";

interface LeastCells {
  /** Of the largest table alone, so that a board of exactly the limit may still have its header. */
  readonly inInput: number;
  readonly inCase: number;
}

/** The cells that every input and every case has, as far as the bounds of the sizes show. */
export const leastCells: (format: FormatTree) => LeastCells = memoised((format) => {
  const { narrowing, ranges } = analyse(format);
  const least = (size: Expr | undefined) =>
    size ? Math.max(0, Number(narrowing.rangeOfTerm(ranges, size).min)) : 1;
  // What stands in a branch need not be there at all.
  const certain = format.variables.filter(
    ({ implicit, scope }) => !implicit && scope.every(({ count }) => count),
  );
  const cells = certain.map(({ shape, scope }) =>
    [...shape, ...scope.map(({ count }) => timesOf(count))]
      .map(least)
      .reduce((product, size) => product * size, 1),
  );
  const cases = least(timesOf(format.cases));
  return {
    inInput: Math.max(0, ...certain.map(({ shared }, at) => cells[at] * (shared ? 1 : cases))),
    inCase: cells.reduce((sum, more) => sum + more, 0),
  };
});
