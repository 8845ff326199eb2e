import type { Fact } from "../../format/comparison.ts";
import { cellsFor, type TableWork } from "../../mending/index.ts";
import {
  add,
  divide,
  divideUp,
  greatest,
  least,
  multiply,
  power,
  remainder,
  type Whole,
} from "../../whole.ts";

/** True for a rule such as `A[i+1] % A[i] = 0`. */
export function isAboutMultiples({ left, sign, right }: Fact): boolean {
  const isRemainder = left.kind === "apply" && left.operator === "%";
  const isZero = sign === "=" && right.kind === "number" && right.value === 0;
  return isRemainder && isZero && left.a.kind === "cell" && left.b.kind === "cell";
}

/**
 * Makes each element of an array a multiple of its neighbour. Those that differed still do, as far
 * as there is room, since another rule may need it. So each leaves room for the doublings to come.
 * False for any other rule.
 */
export function mendMultiples({ left }: Fact, work: TableWork): boolean {
  if (left.kind !== "apply" || work.table.rows > 1 || work.range.min < 1) return false;
  if (![left.a, left.b].every((side) => "variable" in side && side.variable === work.variable))
    return false;
  const [[multiple], [divisor]] = [left.a, left.b].map((side) => cellsFor(side, work));
  if (Math.abs(multiple - divisor) !== 1) return false;
  const cells = [...Array(work.size).keys()];
  if (multiple < divisor) cells.reverse();
  const olds = cells.map((at) => work.get(at));
  const { min, max } = work.range;
  const changes = [...olds.keys()].filter((index) => index > 0 && olds[index] !== olds[index - 1]);
  const doublings = Math.log2(Number(max) / Number(min));
  const stride = changes.length > doublings ? Math.ceil((2 * changes.length) / doublings) : 1;
  const rises = new Set(changes.filter((_, count) => (count + 1) % stride === 0));
  let [before, toCome]: [Whole, number] = [1, rises.size];
  for (const [index, at] of cells.entries()) {
    let value: Whole = before;
    if (index === 0 || rises.has(index)) {
      const lowest = index === 0 ? min : 2;
      if (index > 0) toCome--;
      const room = divide(max, multiply(before, power(2, toCome)));
      // One that took all the room would leave the rest nothing but doubling.
      const share = Math.ceil(Math.min(2 ** 52, Number(room) ** (1 / Math.sqrt(toCome + 1))));
      const near = divideUp(olds[index], before);
      const other = least(room, add(lowest, remainder(olds[index], share || 1)));
      const factor = near >= lowest && near <= room ? near : other;
      value = multiply(before, greatest(lowest, factor));
    }
    if (work.allows(at, value)) work.set(at, value);
    before = work.get(at);
  }
  return true;
}
