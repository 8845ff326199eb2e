import { add, type Range, type Whole } from "../whole.ts";

const MOST_STEPS = 10_000_000;
const WIDEST_ARRAY = 2 ** 24;
/** A map gives way to an array once it holds this part of the range. */
const CROWDED = 1 / 64;

type Suits = (value: Whole) => boolean;
type After = (value: Whole) => Whole;

/** Hands out the next value of a range that is still free, in about constant time. */
export class FreeList {
  private readonly range: Range;
  /** For a value that is gone, a later one with none free between. */
  private readonly skips = new Map<Whole, Whole>();
  /** The same for a narrow range, as distances. */
  private steps: Int32Array | undefined;

  constructor(range: Range) {
    this.range = range;
  }

  remove(value: Whole): void {
    if (this.has(value)) this.setSkip(value, add(value, 1));
  }

  has(value: Whole): boolean {
    return this.skipAt(value) === undefined;
  }

  /**
   * The first from `start` on that `suits`, going round. One that does not is gone for good, and
   * the search goes on `after` it.
   */
  next(start: Whole, suits: Suits, after: After = (value) => add(value, 1)): Whole | undefined {
    return this.firstFrom(start, suits, after) ?? this.firstFrom(this.range.min, suits, after);
  }

  private firstFrom(start: Whole, suits: Suits, after: After): Whole | undefined {
    const { max } = this.range;
    let found = start;
    while (found <= max) {
      if (this.skips.size > MOST_STEPS) return undefined;
      const skip = this.skipAt(found);
      if (skip === undefined && suits(found)) break;
      const next = skip ?? after(found);
      if (skip === undefined) this.setSkip(found, next);
      found = next;
    }
    for (let gone = start; gone < found; ) {
      const next = this.skipAt(gone) as Whole;
      this.setSkip(gone, found);
      gone = next;
    }
    return found <= max ? found : undefined;
  }

  private skipAt(value: Whole): Whole | undefined {
    if (!this.steps) return this.skips.get(value);
    const step = this.steps[(value as number) - (this.range.min as number)];
    return step ? (value as number) + step : undefined;
  }

  private setSkip(value: Whole, skip: Whole): void {
    const { skips } = this;
    const { min, max } = this.range;
    if (this.steps) {
      this.steps[(value as number) - (min as number)] = (skip as number) - (value as number);
      return;
    }
    skips.set(value, skip);
    if (typeof min !== "number" || typeof max !== "number") return;
    if (max - min > WIDEST_ARRAY || skips.size < Math.max(32, CROWDED * (max - min))) return;
    this.steps = new Int32Array(max - min + 1);
    for (const [gone, later] of skips) this.setSkip(gone, later);
    skips.clear();
  }
}
