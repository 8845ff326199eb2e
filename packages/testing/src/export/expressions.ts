import {
  type Expr,
  evaluate,
  Frame,
  lineOf,
  type Operator,
  type Region,
  type Span,
  spanAlong,
  type Variable,
} from "@gridsmith/io";
import { call, identifier, type Spelling } from "./language.ts";

/** What `each` stands for, in a loop over a region. */
export const ELEMENT = "each";

/** No input has more cells, lines or turns. */
const MOST_ITEMS = 1e9;
const LARGEST_UNGUARDED = 2 ** 126;

const product = (a: number, b: number) => a * b;
const sum = (a: number, b: number) => a + b;

/** How far from 0 a result can be, given the same of its operands. */
const GROWTH: Record<Operator, (a: number, b: number) => number> = {
  "+": sum,
  "-": sum,
  "*": product,
  "/": Math.max,
  "%": Math.max,
  "^": (a, b) => a ** b,
  min: Math.max,
  max: Math.max,
};

/** Writes expressions in one language, and notes how large their values can be. */
export class Expressions {
  /** No value of any expression so far is further from 0. */
  largest: number = MOST_ITEMS;
  private readonly language: Spelling;
  private readonly reaches = new Map<Variable, number>();

  constructor(language: Spelling) {
    this.language = language;
  }

  /** Says that the validator will refuse a value of `variable` outside these bounds. */
  bound(variable: Variable, bounds: readonly Expr[]): void {
    this.reaches.set(variable, Math.max(...bounds.map((expr) => this.reach(expr))));
  }

  /** How far from 0 a value can be. At least 1, so that it also bounds each operand of a product. */
  reach(expr: Expr): number {
    const ofName = (variable: Variable) =>
      this.reaches.get(variable.turnsOf ?? variable) ?? MOST_ITEMS;
    switch (expr.kind) {
      case "number":
        return Math.max(1, Math.abs(Number(expr.value)));
      case "apply":
        return GROWTH[expr.operator](this.reach(expr.a), this.reach(expr.b));
      case "abs":
      case "code":
        return this.reach(expr.of);
      case "name":
      case "cell":
        return ofName(expr.variable);
      case "each":
        return ofName(expr.region.variable);
      case "count":
        return MOST_ITEMS;
      case "total":
        return ofName(expr.region.variable) * MOST_ITEMS;
    }
  }

  /** `around` is how tightly the operator outside it binds. */
  write(expr: Expr, around = 0): string {
    const { language } = this;
    this.largest = Math.max(this.largest, this.reach(expr));
    switch (expr.kind) {
      case "number":
        return language.number(expr.value);
      case "name":
        return identifier(expr.variable);
      case "apply": {
        const { operator, a, b } = expr;
        const binding = operator === "+" || operator === "-" ? 1 : 2;
        const name = this.functionFor(operator, this.reach(expr));
        if (name) return call(name, this.write(a), this.write(b));
        const text = `${this.write(a, binding)} ${language.infix[operator]} ${this.write(b, binding + 1)}`;
        return binding < around ? `(${text})` : text;
      }
      case "abs":
        return call(language.functions.abs as string, this.write(expr.of));
      case "code":
        return this.write(expr.of, around);
      case "cell":
        return call("cell", identifier(expr.variable), this.write(expr.row), this.write(expr.col));
      case "each":
        return ELEMENT;
      case "count":
      case "total": {
        const { variable } = expr.region;
        const counted = expr.kind === "count" ? [this.values(variable, expr.among)] : [];
        const ends = spanAlong(expr)?.map((end) => this.write(end));
        if (ends) return call("tally_along", identifier(variable), ...ends, ...counted);
        return call(expr.kind, this.region(expr.region), ...counted);
      }
    }
  }

  /** A statement that adds `term` to a running sum. */
  addTo(name: string, term: Expr): string {
    const reach = this.reach(term) * MOST_ITEMS;
    this.largest = Math.max(this.largest, reach);
    const guarded = this.functionFor("+", reach);
    const added = this.write(term);
    return this.language.statement(
      guarded ? `${name} = ${call(guarded, name, added)}` : `${name} += ${added}`,
    );
  }

  region({ variable, part }: Region): string {
    const table = identifier(variable);
    if (part === "whole") return table;
    if (typeof part === "string") return call(part, table);
    const line = lineOf({ variable, part });
    if (line) return call("line_of", table, String(line.axis), this.write(line.index));
    const ends = (span: Span, side: string) =>
      span === "all" ? ["1", `${table}.${side}`] : span.map((end) => this.write(end));
    return call("window", table, ...ends(part[0], "rows"), ...ends(part[1], "cols"));
  }

  /** A list of values that the cells of `variable` may hold. */
  values({ symbols }: Variable, among: readonly Expr[]): string {
    if (!symbols) return this.language.list(among.map((expr) => this.write(expr)));
    return this.language.symbols(
      among.map((place) => symbols[Number(evaluate(place, new Frame(0)))]).join(""),
    );
  }

  private functionFor(operator: Operator, reach: number): string | undefined {
    const { functions, guarded } = this.language;
    return functions[operator] ?? (reach > LARGEST_UNGUARDED ? guarded[operator] : undefined);
  }
}
