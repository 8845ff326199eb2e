import type { Claim, ComparisonSign, Origin } from "../format/index.ts";
import { HOLDS, MIRRORED, variablesIn } from "../format/index.ts";
import { claimsBetween } from "../rules/checking.ts";
import type { ExpressionParser } from "../syntax/expressions.ts";
import type { Side } from "../syntax/sides.ts";
import { mistake, type Token } from "../syntax/tokens.ts";

const MOST_PAIRS = 1000;

export function isComparison({ kind, text }: Token): boolean {
  return kind === "sign" && text in HOLDS;
}

/** A chain of lists, such as `1 <= n, m <= 1000`, as one claim for each neighbouring pair. */
export function parseChain(parser: ExpressionParser): { claim: Claim; origin: Origin }[] {
  const { cursor } = parser;
  const claims: { claim: Claim; origin: Origin }[] = [];
  let left = parseList(parser);
  if (!isComparison(cursor.peek())) cursor.unexpected("a comparison, such as <=");
  while (isComparison(cursor.peek())) {
    const { text, origin } = cursor.next();
    if (isComparison(cursor.peek()))
      cursor.unexpected("a number or a name", "the signs are < <= = != >= >");
    const right = parseList(parser);
    if (left.length * right.length > MOST_PAIRS)
      mistake(origin, `this compares over ${MOST_PAIRS} pairs; split it`);
    for (const a of left) {
      for (const b of right) {
        const named = a.is === "value" && a.expr.kind === "number" ? b : a;
        claims.push(
          ...compare(a, text as ComparisonSign, b).map((claim) => ({
            claim,
            origin: named.origin,
          })),
        );
      }
    }
    left = right;
  }
  return claims;
}

function parseList(parser: ExpressionParser): Side[] {
  const { cursor } = parser;
  const sides = [parseSide(parser)];
  while (cursor.sees(",")) {
    const digits = cursor.peek(1);
    if (cursor.peek(-1).kind === "number" && digits.joined && /^\d{3}$/.test(digits.text)) {
      mistake(
        cursor.peek().origin,
        "a comma makes a list; write a number without one, as in 200000",
      );
    }
    cursor.next();
    sides.push(parseSide(parser));
  }
  return sides;
}

function parseSide(parser: ExpressionParser): Side {
  const { cursor } = parser;
  const { origin, kind } = cursor.peek();
  if (kind === "string") return { is: "symbols", token: cursor.next(), origin };
  if (cursor.sees("word") && cursor.sees("(", 1) && cursor.peek(2).kind === "string") {
    cursor.at += 2;
    const token = cursor.next();
    cursor.expect(")");
    return { is: "word", token, origin };
  }
  if (cursor.sees("sum") && cursor.sees("(", 1)) {
    cursor.at += 2;
    const expr = parser.number();
    cursor.expect(")");
    const alone = cursor.peek().kind === "end" || isComparison(cursor.peek()) || cursor.sees(",");
    if (!alone) cursor.unexpected("a comparison", "sum(...) stands alone on its side");
    if (variablesIn(expr).length === 0) mistake(origin, "sum(...) needs a name to add up");
    return { is: "sum", expr, origin };
  }
  const start = cursor.at;
  if (cursor.take("(")) {
    const exprs = [parser.value()];
    while (cursor.take(",")) exprs.push(parser.value());
    if (exprs.length > 1) {
      cursor.expect(")");
      return { is: "tuple", exprs, origin };
    }
    cursor.at = start;
  }
  return { is: "value", expr: parser.value(), origin };
}

function compare(a: Side, sign: ComparisonSign, b: Side): Claim[] {
  const claims = claimsBetween(a, sign, b);
  if (claims) return claims;
  if (a.is === "tuple" || b.is === "tuple")
    mistake(a.origin, "a tuple is compared with another of the same length, by = or !=");
  if (a.is === "value" || b.is === "value") return compare(b, MIRRORED[sign], a);
  return mistake(b.origin, "one side of this should be a name or a number");
}
