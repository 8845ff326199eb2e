import type { Operator } from "../format/expression.ts";
import {
  add,
  divide,
  divideUp,
  greatest,
  isInfinite,
  least,
  magnitude,
  multiply,
  negate,
  power,
  type Range,
  remainder,
  subtract,
  type Whole,
} from "../whole.ts";

export const ANY: Range = { min: -Infinity, max: Infinity };

const span = (min: Whole, max: Whole): Range => ({ min, max });
const plus = (a: Range, b: Range) => span(add(a.min, b.min), add(a.max, b.max));
const minus = (a: Range, b: Range) => span(subtract(a.min, b.max), subtract(a.max, b.min));
const holdsZero = ({ min, max }: Range) => min <= 0 && max >= 0;

function corners(a: Range, b: Range, operation: (a: Whole, b: Whole) => Whole): Range {
  const [p, q] = [operation(a.min, b.min), operation(a.min, b.max)];
  const [r, s] = [operation(a.max, b.min), operation(a.max, b.max)];
  return span(least(least(p, q), least(r, s)), greatest(greatest(p, q), greatest(r, s)));
}

export function absolute({ min, max }: Range): Range {
  return span(greatest(0, greatest(min, negate(max))), greatest(magnitude(min), magnitude(max)));
}

export function aroundZero(reach: Whole): Range {
  return span(negate(reach), reach);
}

/** The factors that give a `product` with some `other` factor. */
function factors(product: Range, other: Range): Range {
  if (holdsZero(other) && holdsZero(product)) return ANY;
  if (other.min < 0 && other.max > 0) return aroundZero(absolute(product).max);
  const by =
    other.max > 0 ? span(greatest(1, other.min), other.max) : span(other.min, least(-1, other.max));
  if (by.min > by.max) return ANY;
  return span(corners(product, by, divideUp).min, corners(product, by, divide).max);
}

/** The greatest x from 0 to `most` with `rising(x)` ≤ `limit`; -1 if there is none. */
function lastWithin(rising: (x: Whole) => Whole, limit: Whole, most: Whole): Whole {
  if (isInfinite(limit)) return limit > 0 ? most : -1;
  let low: Whole = -1;
  let high = least(most, greatest(limit, 1));
  while (low < high) {
    const middle = divideUp(add(low, high), 2);
    if (rising(middle) <= limit) low = middle;
    else high = subtract(middle, 1);
  }
  return low;
}

/** The x ≥ 0 for which `low(x)` is not above the result, nor `high(x)` below it. */
function inverse(result: Range, x: Range, low: (x: Whole) => Whole, high: typeof low): Range {
  const below = lastWithin(high, subtract(result.min, 1), x.max);
  return span(add(below, 1), lastWithin(low, result.max, x.max));
}

interface IntervalOperation {
  result(a: Range, b: Range): Range;
  /** What a result in this range says of the two operands. */
  operands(result: Range, a: Range, b: Range): readonly [Range, Range];
}

/** Each operator on ranges. A range that these give may be too wide, but is never too narrow. */
export const ON_RANGES: Record<Operator, IntervalOperation> = {
  "+": { result: plus, operands: (result, a, b) => [minus(result, b), minus(result, a)] },
  "-": { result: minus, operands: (result, a, b) => [plus(result, b), minus(a, result)] },
  "*": {
    result: (a, b) => corners(a, b, multiply),
    operands: (result, a, b) => [factors(result, b), factors(result, a)],
  },
  "/": {
    result: (a, b) => (holdsZero(b) ? aroundZero(absolute(a).max) : corners(a, b, divide)),
    operands(result, _, b) {
      if (b.min < 1) return [ANY, ANY];
      const { min, max } = corners(span(result.min, add(result.max, 1)), b, multiply);
      return [span(min, subtract(max, 1)), ANY];
    },
  },
  "%": {
    result(a, b) {
      if (b.min < 0 || b.max < 1) return aroundZero(absolute(b).max);
      if (a.min === a.max && b.min === b.max)
        return span(remainder(a.min, b.min), remainder(a.min, b.min));
      return span(0, least(subtract(b.max, 1), a.min >= 0 ? a.max : Infinity));
    },
    operands({ min: rest, max }, a, b) {
      if (rest !== max || b.min !== b.max || b.min < 1) return [ANY, ANY];
      const gap = (from: Whole, to: Whole) =>
        isInfinite(from) || isInfinite(to) ? 0 : remainder(subtract(to, from), b.min);
      return [span(add(a.min, gap(a.min, rest)), subtract(a.max, gap(rest, a.max))), ANY];
    },
  },
  "^": {
    result(a, b) {
      const exponents = span(greatest(0, b.min), greatest(0, b.max));
      if (a.min >= 0) return corners(a, exponents, power);
      const sizes = corners(absolute(a), exponents, power);
      const even = b.min === b.max && remainder(b.min, 2) === 0;
      return even ? sizes : aroundZero(sizes.max);
    },
    operands(result, a, b) {
      const root = (x: Range) =>
        inverse(
          result,
          x,
          (at) => power(at, b.min),
          (at) => power(at, b.max),
        );
      if (a.min < 0 && b.min === b.max && b.min > 0 && remainder(b.min, 2) === 0) {
        return [aroundZero(root(absolute(a)).max), ANY];
      }
      return [
        a.min >= 0 && b.min >= 1 ? root(a) : ANY,
        a.min >= 2 && b.min >= 0
          ? inverse(
              result,
              b,
              (at) => power(a.min, at),
              (at) => power(a.max, at),
            )
          : ANY,
      ];
    },
  },
  min: {
    result: (a, b) => span(least(a.min, b.min), least(a.max, b.max)),
    operands: ({ min, max }, a, b) => [
      span(min, b.min > max ? max : Infinity),
      span(min, a.min > max ? max : Infinity),
    ],
  },
  max: {
    result: (a, b) => span(greatest(a.min, b.min), greatest(a.max, b.max)),
    operands: ({ min, max }, a, b) => [
      span(b.max < min ? min : -Infinity, max),
      span(a.max < min ? min : -Infinity, max),
    ],
  },
};
