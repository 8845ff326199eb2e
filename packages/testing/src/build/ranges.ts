import {
  evaluate,
  type Frame,
  greatest,
  least,
  memoised,
  NoValue,
  type Range,
  type Whole,
} from "@gridsmith/io";
import type { BuildPlan, BuildStep } from "./plan.ts";

const EMPTY: Range = { min: 1, max: 0 };
const ROUNDS = 8;
const MOST_KEPT = 20_000;
/** Past this many, as in an input of 100,000 cases, trying again is quicker than narrowing. */
const MOST_NARROWINGS = 3000;

const keptFor = memoised((_: BuildPlan) => new Map<string, Range>());

/** Works out what a name can still be, given the values that are chosen. One serves one input. */
export class RangeFinder {
  private readonly plan: BuildPlan;
  private readonly frame: Frame;
  private readonly known: Map<string, Range>;
  private narrowings = 0;

  constructor(plan: BuildPlan, frame: Frame) {
    this.plan = plan;
    this.frame = frame;
    this.known = keptFor(plan);
  }

  /** The range that all the rules leave a name, given the values chosen outside every block. */
  foresee(step: BuildStep): Range {
    const { plan, frame, known } = this;
    const { variable } = step;
    const { narrowing } = plan;
    if (variable.symbols || variable.implicit === "branch")
      return plan.format.ranges[variable.slot];
    // Helper names change from turn to turn, while a range is kept for all the turns.
    const follows =
      variable.scope.length > 0
        ? step.follows.filter(({ slot }) => slot < plan.format.variables.length)
        : step.follows;
    const always = narrowing.rangeOf(plan.ranges, variable);
    if (follows.length === 0) return always;
    let key = String(variable.slot);
    for (const { slot } of follows) key += ` ${frame.slots[slot]}`;
    // Counted whether or not it is known, so that a seed's input does not depend on earlier ones.
    if (++this.narrowings > MOST_NARROWINGS) return always;
    let range = known.get(key);
    if (range) return range;
    const ranges = plan.ranges.slice();
    for (const other of follows) {
      const value = frame.slots[other.slot] as Whole;
      narrowing.assume(ranges, other, { min: value, max: value });
    }
    range = narrowing.narrow(ranges, ROUNDS) ? EMPTY : narrowing.rangeOf(ranges, variable);
    if (known.size === MOST_KEPT) known.clear();
    known.set(key, range);
    return range;
  }

  /** The part of `range` that the name's own bounds leave. */
  bound({ bounds, narrowers }: BuildStep, range: Range): Range {
    let { min, max } = range;
    try {
      for (const { side, expr } of bounds) {
        if (side === "min") min = greatest(min, evaluate(expr, this.frame));
        else max = least(max, evaluate(expr, this.frame));
      }
      for (const narrow of narrowers) ({ min, max } = narrow(this.frame, { min, max }));
    } catch (error) {
      if (error instanceof NoValue) return EMPTY;
      throw error;
    }
    return min === range.min && max === range.max ? range : { min, max };
  }
}
