/**
 * An exact whole number: a `number` if that can hold it, and otherwise a `bigint`. So `===` and `<`
 * work on any two. Ranges also use the two infinities, which every operation here carries along.
 */
export type Whole = number | bigint;

/** The least and the greatest value, both included. */
export interface Range {
  readonly min: Whole;
  readonly max: Whole;
}

const SAFE = Number.MAX_SAFE_INTEGER;
const MOST_BITS = 512;

/** No value of an input is further from 0. */
export const LARGEST: Whole = 2n ** 64n;

export function toWhole(value: bigint): Whole {
  return value >= -SAFE && value <= SAFE ? Number(value) : value;
}

export function isInfinite(value: Whole): boolean {
  return value === Infinity || value === -Infinity;
}

export function add(a: Whole, b: Whole): Whole {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a + b) <= SAFE) return a + b;
  if (isInfinite(a) || isInfinite(b)) return isInfinite(a) ? a : b;
  return toWhole(BigInt(a) + BigInt(b));
}

export function negate(a: Whole): Whole {
  return a === 0 ? 0 : -a;
}

export function subtract(a: Whole, b: Whole): Whole {
  return add(a, negate(b));
}

export function multiply(a: Whole, b: Whole): Whole {
  if (a === 0 || b === 0) return 0;
  if (typeof a === "number" && typeof b === "number" && Math.abs(a * b) <= SAFE) return a * b;
  if (isInfinite(a) || isInfinite(b)) return a < 0 === b < 0 ? Infinity : -Infinity;
  return toWhole(BigInt(a) * BigInt(b));
}

/** Has the sign of `b`. Needs finite numbers, and `b` ≠ 0. */
export function remainder(a: Whole, b: Whole): Whole {
  const rest =
    typeof a === "number" && typeof b === "number" ? a % b : toWhole(BigInt(a) % BigInt(b));
  if (rest === 0) return 0;
  return rest < 0 === b < 0 ? rest : add(rest, b);
}

export const gcd = (a: Whole, b: Whole): Whole =>
  b === 0 ? magnitude(a) : gcd(b, remainder(a, b));

/** Rounds down. Needs `b` ≠ 0. */
export function divide(a: Whole, b: Whole): Whole {
  if (isInfinite(a)) return multiply(a, b);
  if (isInfinite(b)) return a !== 0 && a < 0 !== b < 0 ? -1 : 0;
  const exact = subtract(a, remainder(a, b));
  if (typeof exact === "number" && typeof b === "number") return exact / b + 0;
  return toWhole(BigInt(exact) / BigInt(b));
}

export function divideUp(a: Whole, b: Whole): Whole {
  return negate(divide(negate(a), b));
}

/** An infinity if the result would pass 2^512. Needs `exponent` ≥ 0. */
export function power(base: Whole, exponent: Whole): Whole {
  if (exponent === 0 || base === 1) return 1;
  if (base === 0) return 0;
  const sign = base < 0 && !isInfinite(exponent) && remainder(exponent, 2) === 1 ? -1 : 1;
  if (base === -1) return sign;
  if (Math.log2(Math.abs(Number(base))) * Number(exponent) > MOST_BITS) return sign * Infinity;
  return toWhole(BigInt(base) ** BigInt(exponent));
}

export function least(a: Whole, b: Whole): Whole {
  return b < a ? b : a;
}

export function greatest(a: Whole, b: Whole): Whole {
  return b > a ? b : a;
}

/** For `sort`. */
export function ascending(a: Whole, b: Whole): number {
  return a < b ? -1 : Number(a > b);
}

export function magnitude(a: Whole): Whole {
  return a < 0 ? -a : a;
}

/** The value of the range that is nearest. */
export function clamp(value: number, range: { min: number; max: number }): number;
export function clamp(value: Whole, range: Range): Whole;
export function clamp(value: Whole, { min, max }: Range): Whole {
  return greatest(min, least(max, value));
}
