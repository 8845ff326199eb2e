import { clamp, type Frame, type Range, type Whole } from "@gridsmith/io";
import { alternatives } from "@gridsmith/io/mending";
import type { FreeTuples } from "./free-tuples.ts";
import type { BuildStep } from "./plan.ts";

export interface ValuesTask {
  readonly steps: readonly BuildStep[];
  readonly frame: Frame;
  readonly free: readonly FreeTuples[];
  rangeAt(index: number): Range;
  propose(index: number, range: Range): Whole;
  readonly onDeadEnd?: (tries: number) => void;
}

const MOST_TRIES = 4000;

/**
 * Gives the single values of one block the nearest legal ones to those proposed, by a bounded
 * search that goes back to an earlier value when a later one has none left. False at a dead end.
 */
export function chooseValues({
  steps,
  frame,
  free,
  rangeAt,
  propose,
  onDeadEnd,
}: ValuesTask): boolean {
  const { slots } = frame;
  const proposals: Whole[] = [];
  let tries = 0;
  /** The tuples that this value completes. */
  const closing = (index: number) =>
    free.filter(({ tuple }) => tuple.variables.at(-1) === steps[index].variable);

  function holds(index: number): boolean {
    for (const test of steps[index].tests) if (!test(frame)) return false;
    return free.length === 0 || closing(index).every((tuple) => tuple.isFree());
  }

  /** Checks the earlier values again too, as moving a tuple may have changed them. */
  function allHold(last: number): boolean {
    return steps.slice(0, last + 1).every(({ variable: { slot } }, index) => {
      const value = slots[slot] as Whole;
      const { min, max } = rangeAt(index);
      return value >= min && value <= max && holds(index);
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
    const first = clamp(proposals[index], range);
    slots[slot] = first;
    if (holds(index) && chooseFrom(index + 1)) return true;

    for (const tuple of closing(index)) {
      const before = tuple.tuple.variables.map((variable) => slots[variable.slot]);
      if (!tuple.advance()) tries = MOST_TRIES;
      else if (allHold(index) && chooseFrom(index + 1)) return true;
      for (const [at, variable] of tuple.tuple.variables.entries())
        slots[variable.slot] = before[at];
    }
    const assign = (value: Whole) => {
      slots[slot] = value;
    };
    for (const value of alternatives(first, range, rules, frame, assign)) {
      if (++tries > MOST_TRIES) return false;
      assign(value);
      if (holds(index) && chooseFrom(index + 1)) return true;
    }
    return false;
  }

  if (chooseFrom(0)) return true;
  onDeadEnd?.(tries);
  return false;
}
