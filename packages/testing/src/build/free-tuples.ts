import {
  add,
  divide,
  type Frame,
  isInfinite,
  multiply,
  type Range,
  remainder,
  subtract,
  testFor,
  type Whole,
} from "@gridsmith/io";
import { alternatives, FreeList } from "@gridsmith/io/mending";
import type { Tuple } from "./tuples.ts";

/** After so many tuples that break a rule, the rule is solved in place of trying the next. */
const MISSES_BEFORE_LEAPING = 8;

/**
 * Finds legal values for a tuple, however few are left, over one run of a repeat. All its possible
 * values are numbered as the cells of a grid are in reading order, and that number is their rank.
 */
export class FreeTuples {
  readonly tuple: Tuple;
  private readonly frame: Frame;
  private readonly ranges: readonly Range[];
  private readonly widths: readonly Whole[];
  private readonly free: FreeList;

  constructor(tuple: Tuple, ranges: readonly Range[], frame: Frame) {
    this.tuple = tuple;
    this.frame = frame;
    this.ranges = ranges;
    this.widths = ranges.map(({ min, max }) => add(subtract(max, min), 1));
    this.free = new FreeList({ min: 0, max: subtract(this.widths.reduce(multiply), 1) });
  }

  isFree(): boolean {
    return !this.tuple.distinct || this.free.has(this.rank());
  }

  /** Call when the turn is settled. */
  take(): void {
    if (this.tuple.distinct) this.free.remove(this.rank());
  }

  /** Moves the frame's tuple on to the next free one that meets its rules. */
  advance(): boolean {
    const { tuple, frame, widths, ranges } = this;
    if (widths.some(isInfinite)) return false;
    const suits = (rank: Whole) => {
      let rest = rank;
      for (let at = widths.length - 1; at >= 0; at--) {
        frame.slots[tuple.variables[at].slot] = add(ranges[at].min, remainder(rest, widths[at]));
        rest = divide(rest, widths[at]);
      }
      return tuple.tests.every((test) => test(frame));
    };
    let misses = 0;
    const after = (rank: Whole) =>
      (++misses > MISSES_BEFORE_LEAPING ? this.leap(rank) : undefined) ?? add(rank, 1);
    return this.free.next(this.rank(), suits, after) !== undefined;
  }

  /**
   * The next rank worth trying, when the frame's tuple breaks a comparison. If cell (r, c) has to be
   * in the first or the last column, this goes from (r, 2) straight to the last.
   */
  private leap(rank: Whole): Whole | undefined {
    const { tuple, frame, widths, ranges } = this;
    const at = tuple.solvable.findIndex((rules) => rules.some((rule) => !testFor(rule)(frame)));
    if (at < 0) return undefined;
    const [{ slot }, { max }] = [tuple.variables[at], ranges[at]];
    const broken = tuple.solvable[at].filter((rule) => !testFor(rule)(frame));
    const from = frame.slots[slot] as Whole;
    const assign = (value: Whole) => {
      frame.slots[slot] = value;
    };
    let next = add(max, 1);
    for (const value of alternatives(from, { min: from, max }, broken, frame, assign)) {
      if (value > next) continue;
      assign(value);
      if (broken.every((rule) => testFor(rule)(frame))) next = value;
    }
    const stride = widths.slice(at + 1).reduce(multiply, 1);
    return multiply(add(divide(rank, stride), subtract(next, from)), stride);
  }

  private rank(): Whole {
    const { tuple, frame, widths, ranges } = this;
    let rank: Whole = 0;
    for (const [at, { slot }] of tuple.variables.entries()) {
      rank = add(multiply(rank, widths[at]), subtract(frame.slots[slot] as Whole, ranges[at].min));
    }
    return rank;
  }
}
