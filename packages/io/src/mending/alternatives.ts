import { evaluate, type Fact, type Frame, NoValue, type Rule } from "../format/index.ts";
import {
  add,
  ascending,
  divide,
  isInfinite,
  magnitude,
  multiply,
  negate,
  type Range,
  remainder,
  subtract,
  type Whole,
} from "../whole.ts";

/** Gives the frame a value for the unknown, whatever that is. */
export type Assign = (value: Whole) => void;

const NEARBY = 32;

/** What a search for a value can learn from a rule. */
export type Clue = Partial<Pick<Rule, "comparison" | "ways" | "widestGap" | "indices">>;

/**
 * Other values to try in place of `from`, the likeliest first: where the comparisons among `rules`
 * would just hold, its neighbours, the ends of the range, and then further neighbours.
 */
export function* alternatives(
  from: Whole,
  range: Range,
  rules: readonly Clue[],
  frame: Frame,
  assign: Assign,
): Generator<Whole> {
  const { min, max } = range;
  const seen = new Set<Whole>([from]);
  const isNew = (value: Whole) =>
    value >= min && value <= max && !isInfinite(value) && seen.size < seen.add(value).size;
  let reach = NEARBY;
  const distance = (value: Whole) => magnitude(subtract(value, from));
  for (const { comparison, ways, widestGap = 0, indices } of rules) {
    if (comparison && !indices?.length)
      yield* solutions(comparison, from, frame, assign).filter(isNew);
    if (ways && !indices?.length) {
      // The nearest first, so that each way gets its share of the inputs.
      const all = ways.flatMap((way) => solutions(way, from, frame, assign));
      const around = all.flatMap((value) => [value, subtract(value, 1)]);
      yield* around.sort((a, b) => ascending(distance(a), distance(b))).filter(isNew);
    }
    reach = Math.max(reach, widestGap);
  }
  for (let step = 1; step <= reach; step++) {
    yield* [subtract(from, step), add(from, step)].filter(isNew);
    if (step === 2)
      yield* (subtract(from, min) <= subtract(max, from) ? [min, max] : [max, min]).filter(isNew);
    if (subtract(from, step) <= min && add(from, step) >= max) return;
  }
}

/** Solves a comparison as if it were linear in the unknown, or a remainder of something that is. */
function solutions(fact: Fact, from: Whole, frame: Frame, assign: Assign): Whole[] {
  if (fact.sign === "!=") return [];
  const [left, right] =
    fact.right.kind === "apply" && fact.right.operator === "%"
      ? [fact.right, fact.left]
      : [fact.left, fact.right];
  const modulo = left.kind === "apply" && left.operator === "%" ? left : undefined;
  const excessAt = (value: Whole) => {
    assign(value);
    return subtract(evaluate(modulo?.a ?? left, frame), evaluate(right, frame));
  };
  try {
    const next = excessAt(add(from, 1));
    const excess = excessAt(from);
    const slope = subtract(next, excess);
    if (slope === 0) return modulo ? divisorNear(from, magnitude(excess)) : [];
    if (modulo) {
      const modulus = evaluate(modulo.b, frame);
      if (modulus < 1) return [];
      const below = subtract(from, remainder(multiply(excess, slope), modulus));
      return [below, add(below, modulus)];
    }
    const root = add(from, divide(negate(excess), slope));
    return root < from ? [root, subtract(root, 1)] : [root, add(root, 1)];
  } catch (error) {
    if (error instanceof NoValue) return [];
    throw error;
  }
}

/** Where the unknown has to divide a number, as a power of two does 2^62: drops small factors until it is down to `from`. */
function divisorNear(from: Whole, number: Whole): Whole[] {
  let divisor = number;
  for (let factor = 2; factor <= NEARBY && divisor > from && divisor > 1; )
    if (remainder(divisor, factor) === 0) divisor = divide(divisor, factor);
    else factor++;
  return divisor <= from ? [divisor] : [];
}
