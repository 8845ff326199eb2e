import { type Expr, type Origin, show, termsOf } from "../format/index.ts";
import { aligned } from "./arithmetic.ts";
import { symbolsOf } from "./expressions.ts";
import { mistake, type Token } from "./tokens.ts";

/** One entry of a list, on one side of a sign. */
export type Side = { readonly origin: Origin } & (
  | { readonly is: "value"; readonly expr: Expr }
  | { readonly is: "sum"; readonly expr: Expr }
  | { readonly is: "symbols"; readonly token: Token }
  | { readonly is: "word"; readonly token: Token }
  | { readonly is: "tuple"; readonly exprs: Expr[] }
);

/** Refuses two tables by their bare names. */
export function requireOneTable(exprs: readonly Expr[], origin: Origin): void {
  const tables = new Set(
    exprs.flatMap(termsOf).flatMap((term) => (term.kind === "each" ? show(term) : [])),
  );
  if (tables.size > 1) {
    const [a, b] = tables;
    mistake(
      origin,
      `${a} and ${b} each stand for many cells; compare them cell by cell, as in for i: a[i] <= b[i]`,
    );
  }
}

/** Refuses that, and a symbol beside a number. Gives the sides as whole numbers that compare alike. */
export function comparable(left: Expr[], right: Expr[], origin: Origin): Expr[][] {
  requireOneTable([...left, ...right], origin);
  for (const [at, a] of left.entries()) {
    const [symbol, other] = symbolsOf(a) ? [a, right[at]] : [right[at], a];
    const symbols = symbolsOf(symbol);
    if (!symbols || symbolsOf(other)) continue;
    const example =
      other.kind === "number" && symbols.includes(show(other)) ? show(other) : symbols[0];
    mistake(
      origin,
      `${show(symbol)} is a symbol and ${show(other)} is a number; put a symbol in quotes, as in "${example}"`,
    );
  }
  const pairs = left.map((a, at) => aligned(a, right[at]));
  return [0, 1].map((side) =>
    pairs.map(({ [side]: of }): Expr => {
      const symbols = symbolsOf(of);
      return symbols ? { kind: "code", of, symbols } : of;
    }),
  );
}

/** `comparable`, if both sides are tuples of one length. */
export function comparableTuples(a: Side, b: Side): Expr[][] | undefined {
  if (a.is !== "tuple" || b.is !== "tuple" || a.exprs.length !== b.exprs.length) return undefined;
  return comparable(a.exprs, b.exprs, b.origin);
}
