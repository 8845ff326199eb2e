import { clamp, type Frame, type Range, type Whole } from "@gridsmith/io";
import { alternatives, type Pool } from "@gridsmith/io/mending";
import type { FreeTuples } from "./free-tuples.ts";
import type { BuildStep } from "./plan.ts";

export interface ValuesTask {
  readonly steps: readonly BuildStep[];
  readonly frame: Frame;
  readonly free: readonly FreeTuples[];
  readonly pools: readonly Pool[];
  rangeAt(index: number): Range;
  propose(index: number, range: Range): Whole;
  readonly onDeadEnd?: (tries: number) => void;
}

const MOST_TRIES = 4000;
/** Other sizes may leave more tuples, so it takes some dozens of such cases to give a format up. */
const TRIES_IF_USED_UP = 50;

/**
 * Gives the single values of one block the nearest legal ones to those proposed, by a bounded
 * search that goes back to an earlier value when a later one has none left. False at a dead end.
 */
export function chooseValues({
  steps,
  frame,
  free,
  pools,
  rangeAt,
  propose,
  onDeadEnd,
}: ValuesTask): boolean {
  const { slots } = frame;
  const proposals: Whole[] = [];
  let tries = 0;
  /** Some tuple has no value left, so nothing else is worth trying. */
  let isUsedUp = false;
  /** The tuples that this value completes. */
  const closing = (index: number) =>
    free.filter(({ tuple }) => tuple.variables.at(-1) === steps[index].variable);

  /** The value that the pools offer in place of this one, unless they have none. */
  function offered(index: number, wanted: Whole, range: Range): Whole | undefined {
    const { variable } = steps[index];
    let value: Whole | undefined = wanted;
    for (const pool of pools)
      if (value !== undefined && pool.names.includes(variable))
        value = pool.nearest(variable, value, range);
    return value;
  }

  function holds(index: number): boolean {
    for (const test of steps[index].tests) if (!test(frame)) return false;
    return free.length === 0 || closing(index).every((tuple) => tuple.isFree());
  }

  /** Checks the earlier values again too, as moving a tuple may have changed them. */
  function allHold(last: number): boolean {
    return steps.slice(0, last + 1).every(({ variable: { slot } }, index) => {
      const value = slots[slot] as Whole;
      const range = rangeAt(index);
      return (
        value >= range.min &&
        value <= range.max &&
        offered(index, value, range) === value &&
        holds(index)
      );
    });
  }

  function chooseFrom(index: number): boolean {
    if (index === steps.length) return true;
    const range = rangeAt(index);
    if (range.min > range.max) return false;
    const {
      variable: { slot },
      rules,
    } = steps[index];
    proposals[index] ??= propose(index, range);
    const first = offered(index, clamp(proposals[index], range), range);
    if (first === undefined) return false;
    slots[slot] = first;
    if (holds(index) && chooseFrom(index + 1)) return true;

    for (const tuple of closing(index)) {
      const before = tuple.tuple.variables.map((variable) => slots[variable.slot]);
      if (!tuple.advance()) isUsedUp = true;
      else if (allHold(index) && chooseFrom(index + 1)) return true;
      for (const [at, variable] of tuple.tuple.variables.entries())
        slots[variable.slot] = before[at];
    }
    const assign = (value: Whole) => {
      slots[slot] = value;
    };
    for (const value of alternatives(first, range, rules, frame, assign)) {
      if (isUsedUp || ++tries > MOST_TRIES) return false;
      assign(offered(index, value, range) ?? first);
      if (holds(index) && chooseFrom(index + 1)) return true;
    }
    return false;
  }

  if (chooseFrom(0)) return true;
  onDeadEnd?.(tries + (isUsedUp ? TRIES_IF_USED_UP : 0));
  return false;
}
