import { decimalText } from "../decimal.ts";
import { showSymbols } from "../symbol-set.ts";
import type { Whole } from "../whole.ts";
import type { Variable } from "./tree.ts";

export type Operator = "+" | "-" | "*" | "/" | "%" | "^" | "min" | "max";

/** Rows or columns `from` to `to`, counted from 1; or all of them. */
export type Span = readonly [from: Expr, to: Expr] | "all";

/** Some cells of a table. An array or a string is one row. */
export interface Region {
  readonly variable: Variable;
  readonly part: "whole" | "border" | "diagonal" | readonly [rows: Span, cols: Span];
}

export type Expr =
  | { readonly kind: "number"; readonly value: Whole; readonly decimals?: number }
  | { readonly kind: "name"; readonly variable: Variable }
  | { readonly kind: "apply"; readonly operator: Operator; readonly a: Expr; readonly b: Expr }
  | { readonly kind: "abs"; readonly of: Expr }
  /** The character code of a symbol, so that symbols of two alphabets can be compared. */
  | { readonly kind: "code"; readonly of: Expr; readonly symbols: string }
  | { readonly kind: "cell"; readonly variable: Variable; readonly row: Expr; readonly col: Expr }
  /** Every cell of a region in turn. A comparison has at most one. */
  | { readonly kind: "each"; readonly region: Region }
  /** Symbols stand in `among` as their places in the alphabet. */
  | { readonly kind: "count"; readonly region: Region; readonly among: readonly Expr[] }
  | { readonly kind: "total"; readonly region: Region };

export function constant(value: Whole, decimals?: number): Expr {
  return decimals ? { kind: "number", value, decimals } : { kind: "number", value };
}

export function apply(operator: Operator, a: Expr, b: Expr): Expr {
  return { kind: "apply", operator, a, b };
}

/** A name as a rule means it: its value, or each of its elements. */
export function named(variable: Variable): Expr {
  if (variable.shape.length === 0) return { kind: "name", variable };
  return { kind: "each", region: { variable, part: "whole" } };
}

/** The variable that `named` would give this expression for, if any. */
export function bareName(expr: Expr): Variable | undefined {
  if (expr.kind === "name") return expr.variable;
  return expr.kind === "each" && expr.region.part === "whole" ? expr.region.variable : undefined;
}

/** A table's rows and columns. */
export function sidesOf({ shape }: Variable): readonly [rows: Expr, cols: Expr] {
  return shape.length === 2 ? [shape[0], shape[1]] : [constant(1), shape[0]];
}

export function cellsIn(variable: Variable): Expr {
  return variable.shape.reduce((a, b) => apply("*", a, b));
}

export function regionOperands({ part }: Region): Expr[] {
  return typeof part === "string" ? [] : part.flatMap((span) => (span === "all" ? [] : span));
}

function operandsOf(expr: Expr): readonly Expr[] {
  if (expr.kind === "apply") return [expr.a, expr.b];
  if (expr.kind === "cell") return [expr.row, expr.col];
  if ("of" in expr) return [expr.of];
  if (!("region" in expr)) return [];
  return [...regionOperands(expr.region), ...(expr.kind === "count" ? expr.among : [])];
}

/** The expression and all that is inside it, outermost first. */
export function termsOf(expr: Expr): Expr[] {
  // Every input's reader is set up through here, so it avoids the cost of `flatMap`.
  const terms = [expr];
  for (const operand of operandsOf(expr)) terms.push(...termsOf(operand));
  return terms;
}

/** The variable that this very term reads. */
export function variableOf(term: Expr): Variable | undefined {
  if ("variable" in term) return term.variable;
  return "region" in term ? term.region.variable : undefined;
}

/** How many of the last digits of an expression's value stand after the point. */
export function decimalsOf(expr: Expr): number {
  if (expr.kind === "number") return expr.decimals ?? 0;
  if ("of" in expr) return decimalsOf(expr.of);
  if (expr.kind !== "apply") return (expr.kind !== "count" && variableOf(expr)?.decimals) || 0;
  const [a, b] = [decimalsOf(expr.a), decimalsOf(expr.b)];
  if (expr.operator === "^") return expr.b.kind === "number" ? a * Number(expr.b.value) : 0;
  return expr.operator === "*" ? a + b : Math.max(a, b);
}

/** The names that the expressions read, in the order of the input. */
export function variablesIn(...exprs: readonly Expr[]): Variable[] {
  const found: Variable[] = [];
  for (const expr of exprs) {
    for (const term of termsOf(expr)) {
      const variable = variableOf(term);
      if (variable && !found.includes(variable)) found.push(variable);
    }
  }
  return found.sort((a, b) => (a.place ?? a.slot) - (b.place ?? b.slot));
}

/** The same arithmetic with some of its operands replaced. */
export function substitute(expr: Expr, replacement: (term: Expr) => Expr | undefined): Expr {
  const replaced = replacement(expr);
  if (replaced) return replaced;
  if ("of" in expr) return { ...expr, of: substitute(expr.of, replacement) };
  if (expr.kind !== "apply") return expr;
  return { ...expr, a: substitute(expr.a, replacement), b: substitute(expr.b, replacement) };
}

const BINDING: Partial<Record<Operator, number>> = {
  "+": 1,
  "-": 1,
  "*": 2,
  "/": 2,
  "%": 2,
  "^": 4,
};

/** In the notation. `around` is how tightly the operator outside it binds. */
export function show(expr: Expr, around = 0): string {
  switch (expr.kind) {
    case "number": {
      const text = decimalText(expr.value, expr.decimals);
      return expr.value < 0 && around > 0 ? `(${text})` : text;
    }
    case "name":
      return expr.variable.name;
    case "apply": {
      const { operator, a, b } = expr;
      const binding = BINDING[operator];
      if (!binding) return `${operator}(${show(a)}, ${show(b)})`;
      const sign = operator === "*" || operator === "^" ? operator : ` ${operator} `;
      const text = show(a, binding + Number(operator === "^")) + sign + show(b, binding + 1);
      return binding < around ? `(${text})` : text;
    }
    case "abs":
      return `abs(${show(expr.of)})`;
    case "code":
      return show(expr.of);
    case "cell":
      return indexed(expr.variable, [show(expr.row), show(expr.col)]);
    case "each":
      return showRegion(expr.region);
    case "count":
      return `count(${showRegion(expr.region)}, ${showValues(expr.region.variable, expr.among)})`;
    case "total":
      return `total(${showRegion(expr.region)})`;
  }
}

/** `A[r][c]`; for an array or a string, `a[c]`. */
export function indexed({ name, shape }: Variable, indices: readonly (string | number)[]): string {
  return `${name}[${indices.slice(2 - shape.length).join("][")}]`;
}

export function showRegion({ variable, part }: Region): string {
  if (part === "whole") return variable.name;
  if (typeof part === "string") return `${part}(${variable.name})`;
  const showSpan = (span: Span) =>
    span === "all" ? "*" : [...new Set(span.map((end) => show(end)))].join("..");
  return indexed(variable, part.map(showSpan));
}

export function showValues({ symbols }: Variable, among: readonly Expr[]): string {
  const shown = among.map((value) => show(value));
  if (!symbols) return shown.join(", ");
  return showSymbols(shown.map((place) => symbols[Number(place)]).join(""));
}
