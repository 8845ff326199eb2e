import { type Case, eachLeaf, type FormatTree, valueAt } from "@gridsmith/io";
import { type Dimension, dimensionsOf } from "../dimensions.ts";
import type { Cut } from "../edit.ts";
import type { Pass } from "../pass.ts";
import { bisect } from "./bisect.ts";

/** One value of a dimension. */
export interface DimensionValue {
  readonly dimension: Dimension;
  readonly turns: readonly number[];
}

/** Those of a repeated dimension are left out while there are more than `most`. */
export function extentsOf(format: FormatTree, testCase: Case, most: number): DimensionValue[] {
  return dimensionsOf(format).flatMap((dimension) => {
    const extents: DimensionValue[] = [];
    eachLeaf(testCase[dimension.variable.name], (_, turns) =>
      extents.push({ dimension, turns: [...turns] }),
    );
    return extents.length > most ? [] : extents;
  });
}

export function lengthOf({ dimension, turns }: DimensionValue, testCase: Case): number {
  return Number(valueAt(testCase[dimension.variable.name], turns) ?? 0);
}

export function roomOf(extent: DimensionValue, testCase: Case, format: FormatTree): number {
  return (
    lengthOf(extent, testCase) -
    Math.max(0, Number(format.ranges[extent.dimension.variable.slot].min))
  );
}

/** Cuts each dimension back from its end, and then from its start, by bisection. */
export const bisectSizes: Pass = async (target) => {
  const { format } = target;
  for (const fromEnd of [true, false]) {
    for (const extent of extentsOf(format, target.current(), target.pieces)) {
      await bisect(target, roomOf(extent, target.current(), format), (amount) => {
        const length = Number(amount);
        const at = fromEnd ? lengthOf(extent, target.current()) - length : 0;
        const cut: Cut = { ...extent, length, start: { rows: at, cols: at } };
        return { cuts: [cut] };
      });
    }
  }
};
