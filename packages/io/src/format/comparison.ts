import type { Whole } from "../whole.ts";
import type { Expr } from "./expression.ts";
import type { Origin } from "./tree.ts";

export type ComparisonSign = "<" | "<=" | "=" | "!=" | ">=" | ">";

/** A comparison that every legal input obeys. */
export interface Fact {
  readonly left: Expr;
  readonly sign: ComparisonSign;
  readonly right: Expr;
  /** The rule that it follows from. */
  readonly source?: { readonly text: string; readonly origin: Origin };
}

export const HOLDS: Record<ComparisonSign, (a: Whole, b: Whole) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  ">=": (a, b) => a >= b,
  ">": (a, b) => a > b,
};

/** The sign that says the same with the two sides exchanged. */
export const MIRRORED: Record<ComparisonSign, ComparisonSign> = {
  "<": ">",
  "<=": ">=",
  "=": "=",
  "!=": "!=",
  ">=": "<=",
  ">": "<",
};

/** A comparison as it reads from one of its sides. */
export function readFrom(
  { left, sign, right }: Fact,
  onLeft: boolean,
): [subject: Expr, sign: ComparisonSign, other: Expr] {
  return onLeft ? [left, sign, right] : [right, MIRRORED[sign], left];
}
