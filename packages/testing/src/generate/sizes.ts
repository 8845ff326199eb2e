import type { Variable } from "@gridsmith/io";
import type { Random } from "../random.ts";
import type { Interval } from "./numbers.ts";
import type { SizeRole } from "./roles.ts";

export interface SizeRequest {
  /** Absent for a `repeat` that nothing counts. */
  readonly variable?: Variable;
  readonly role: SizeRole;
  readonly range: Interval;
  /** The sides that the case has so far. */
  readonly sides: readonly number[];
  readonly random: Random;
}

/** Proposes a size. What is outside the range is pulled into it. */
export type SizePick = (request: SizeRequest) => number;

export const leastSize: SizePick = ({ range }) => range.min;

/** Sides of just `side`, and lengths of as many cells as such a board has. */
export function sizesAt(side: number): SizePick {
  return ({ role }) => (role === "side" ? side : side * side);
}

/** Sides of at most about `side`: mostly in the upper half, and now and then thin or square. */
export function sizesUpTo(side: number): SizePick {
  return ({ role, range, sides, random }) => {
    // More queries or moves test more at little cost, so lengths go further than sides.
    const reach =
      role === "side" ? side : random.pick([side, side, 2 * side, 4 * side, side * side]);
    const top = Math.min(range.max, Math.max(reach, range.min + (reach >> 1)));
    const roll = random.int(0, 19);
    if (roll < 2) return range.min;
    if (roll < 6 && sides.length > 0) return random.pick(sides);
    const bottom = roll < 11 ? range.min : Math.max(range.min, Math.ceil(top / 2));
    return random.int(Math.min(bottom, top), top);
  };
}
