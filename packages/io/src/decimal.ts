// A number with digits after its point is held as the whole number that those digits spell:
// with two of them, 1.50 is 150. So nothing is ever rounded.
import { toWhole, type Whole } from "./whole.ts";

export function decimalText(value: Whole, decimals = 0): string {
  if (decimals === 0) return String(value);
  const digits = String(value)
    .replace("-", "")
    .padStart(decimals + 1, "0");
  return `${value < 0 ? "-" : ""}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** Takes fewer digits after the point, and more if they are zeros. Undefined for anything else. */
export function decimalValue(text: string, decimals = 0): Whole | undefined {
  const [, sign, whole, fraction = ""] = /^(-?)(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text) ?? [];
  if (sign === undefined || /[1-9]/.test(fraction.slice(decimals))) return undefined;
  return toWhole(BigInt(`${sign}0${whole}${fraction.padEnd(decimals, "0").slice(0, decimals)}`));
}
