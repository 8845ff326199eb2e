import { clamp, constantOf, type FormatTree, type Whole } from "@gridsmith/io";
import { buildCase } from "../build/index.ts";
import type { Problem } from "../problem.ts";
import type { Material } from "./material.ts";

const LONGEST_SIDE: number = 2 ** 24;
/** Its square is about as long as lists get. */
const SIDE_WITHOUT_GRIDS = 1000;

/**
 * The greatest length that all sides can have at once, each as far as its own bound goes: 447 under
 * `n*m <= 2e5`. It asks the builder, which knows what each choice leaves for the next.
 */
export function squarestSide(problem: Problem, { format, roles }: Material): number {
  const bounds = [...roles.sizes].flatMap(([{ slot }, role]) =>
    role === "side" ? Number(format.ranges[slot].max) : [],
  );
  const fits = (side: number) => {
    let isCramped = false;
    buildCase(
      { format: problem.format },
      {
        number(variable, range): Whole {
          if (roles.sizes.get(variable) !== "side") return clamp(0, range);
          const wanted = Math.min(side, Number(format.ranges[variable.slot].max));
          isCramped ||= range.max < wanted;
          return side;
        },
        cells: () => () => 0,
        allows: () => false,
      },
    );
    return !isCramped;
  };
  let [low, high] = [1, Math.min(LONGEST_SIDE, Math.max(1, ...bounds))];
  if (bounds.length === 0) return SIDE_WITHOUT_GRIDS;
  if (fits(high)) return high;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** A side near the squarest that meets a cap on the cells exactly: 400 under `n*m <= 2e5`. */
export function dividingSide({ rules }: FormatTree, squarest: number): number {
  const cap = rules
    .flatMap(({ operands }) => operands)
    .map(constantOf)
    .find((value) => value !== undefined && Math.floor(Math.sqrt(value)) === squarest);
  for (let side = squarest; cap !== undefined && 2 * side > squarest; side--) {
    if (cap % side === 0) return side;
  }
  return squarest;
}
