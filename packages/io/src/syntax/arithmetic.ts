// Numbers as they are written, and arithmetic on them. Where some have a point, all are brought to
// the same digits after it, so that whatever evaluates an expression sees only whole numbers.
import { NoValue, OPERATIONS } from "../format/evaluate.ts";
import { apply, constant, decimalsOf } from "../format/expression.ts";
import type { Expr, Operator, Origin } from "../format/index.ts";
import { LARGEST, multiply, toWhole, type Whole } from "../whole.ts";
import { mistake, type Token } from "./tokens.ts";

export const LARGEST_EXPONENT = 100;

export function numberOf({ text, origin }: Token): Expr {
  const [digits, exponent = 0] = text.split(/e/i);
  const [whole, fraction = ""] = digits.split(".");
  if (Math.abs(Number(exponent)) > LARGEST_EXPONENT || text.length > LARGEST_EXPONENT) {
    mistake(
      origin,
      `this number is past 10^${LARGEST_EXPONENT}, the limit; no value can pass ${LARGEST}`,
    );
  }
  return shortest(BigInt(whole + fraction), fraction.length - Number(exponent));
}

/** `digits` divided by 10^`decimals`, with no zero at the end after its point. */
function shortest(digits: Whole, decimals: number): Expr {
  let [value, left] = [BigInt(digits), decimals];
  for (; left < 0; left++) value *= 10n;
  for (; left > 0 && value % 10n === 0n; left--) value /= 10n;
  return constant(toWhole(value), left);
}

/** The same number with `decimals` digits after the point, which is no fewer than it has. */
export function widened(expr: Expr, decimals: number): Expr {
  const more = decimals - decimalsOf(expr);
  if (more === 0) return expr;
  const one = toWhole(10n ** BigInt(more));
  return expr.kind === "number"
    ? constant(multiply(expr.value, one), decimals)
    : apply("*", expr, constant(one, more));
}

export function aligned(a: Expr, b: Expr): [Expr, Expr] {
  const decimals = Math.max(decimalsOf(a), decimalsOf(b));
  return [widened(a, decimals), widened(b, decimals)];
}

/** Works out whatever is constant. */
export function combine(operator: Operator, left: Expr, right: Expr, origin: Origin): Expr {
  const [ofLeft, ofRight] = [decimalsOf(left), decimalsOf(right)];
  if (operator === "/" && ofLeft + ofRight > 0)
    mistake(origin, "/ takes whole numbers; multiply the other side instead");
  if (operator === "^") {
    const exponent = right.kind === "number" ? Number(right.value) : Number.NaN;
    if (ofRight > 0 || (ofLeft > 0 && !(exponent >= 0)))
      mistake(origin, "a power with a point takes a plain exponent, such as x^2");
    if (left.kind === "number" && left.value === 10 && exponent < 0) return constant(1, -exponent);
  }
  const [a, b] = operator === "*" || operator === "^" ? [left, right] : aligned(left, right);
  const expr = apply(operator, a, b);
  if (decimalsOf(expr) > LARGEST_EXPONENT)
    mistake(origin, `this has over ${LARGEST_EXPONENT} digits after the point, the limit`);
  if (a.kind !== "number" || b.kind !== "number") return expr;
  try {
    const value = OPERATIONS[operator](a.value, b.value);
    if (value > 2 ** 512 || value < -(2 ** 512)) throw new NoValue("a number past 2^512");
    return shortest(value, decimalsOf(expr));
  } catch (error) {
    if (!(error instanceof NoValue)) throw error;
    return mistake(origin, `this is ${error.why}, which has no value here`);
  }
}
