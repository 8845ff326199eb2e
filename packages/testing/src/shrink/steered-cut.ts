import { bareName, type Expr, type FormatTree, show, timesOf, type Variable } from "@gridsmith/io";
import type { SizeCut, TurnsLeft } from "@gridsmith/io/mending";
import { buildingOf } from "@gridsmith/io/rules";
import { sizesOf } from "../build/index.ts";

/** What the rules make of a cut. A tree that loses a vertex, say, chooses which edge goes with it. */
export interface Steering {
  /** For a count or a side that is steered, the old place of each turn or cell that is left. */
  readonly kept: ReadonlyMap<Expr | undefined, readonly number[]>;
  /** What moves a name that holds places along the size that was cut. */
  placesFor(variable: Variable): Pick<TurnsLeft, "first" | "places"> | undefined;
  /** For a name that is a steered repeat's count. */
  countFor(variable: Variable): number | undefined;
}

export function steer(format: FormatTree, cut: SizeCut): Steering {
  const all = format.rules.flatMap((rule) => buildingOf(rule).cut?.(cut, format) ?? []);
  const countOf = ({ repeat }: TurnsLeft) => timesOf(repeat.count) as Expr;
  const kept = new Map<Expr, readonly number[]>();
  for (const size of all.length > 0 ? sizesOf(format) : []) {
    const left =
      all.find((one) => countOf(one) === size) ??
      // With as many edges as vertices, an array of that length is taken to be by vertex.
      all.find((one) => show(countOf(one)) === show(size) && bareName(size) !== cut.size);
    if (left) kept.set(size, left.turns);
  }
  return {
    kept,
    placesFor: ({ scope }) => all.find(({ repeat }) => scope.includes(repeat)) ?? all[0],
    countFor: (variable) => all.find((one) => bareName(countOf(one)) === variable)?.turns.length,
  };
}
