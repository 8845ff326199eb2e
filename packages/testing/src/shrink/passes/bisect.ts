import { add, divide, multiply, subtract, type Whole } from "@gridsmith/io";
import type { Edit } from "../edit.ts";
import type { ShrinkTarget } from "../pass.ts";

/** A bug, or a validator, may depend on a remainder. */
const STRIDES = [1, 2, 3, 5];

/**
 * Goes as far down as the failure allows, by halving. `lowerBy(amount)` takes that much more off
 * the case as it then stands, and there is `room` for so much in all.
 */
export async function bisect(
  target: ShrinkTarget,
  room: Whole,
  lowerBy: (amount: Whole) => Edit,
): Promise<void> {
  const lower = async (amounts: Whole[]) => {
    const at = await target.tryEdits(amounts.map(lowerBy));
    return at === undefined ? undefined : amounts[at];
  };
  let left = room;
  while (left > 0) {
    // Most values can go nearly all the way, or not at all: see which before halving thirty times.
    const bold = [left, subtract(left, 1), subtract(left, 2), divide(left, 2)].filter(
      (amount) => amount > 0,
    );
    const amount = await lower([...bold, ...STRIDES.filter((stride) => stride < left)]);
    if (amount === undefined) return;
    left = subtract(left, amount);
    if (bold.includes(amount)) continue;
    for (let steps = divide(left, amount); steps > 0; ) {
      const half = divide(add(steps, 1), 2);
      const fell = (await lower([multiply(half, amount)])) !== undefined;
      if (fell) left = subtract(left, multiply(half, amount));
      steps = fell ? subtract(steps, half) : subtract(half, 1);
    }
    return;
  }
}
