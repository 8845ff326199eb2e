import { closestMatch } from "leven";
import { HOLDS } from "../format/comparison.ts";

import { constant, decimalsOf, named, show, termsOf, variableOf } from "../format/expression.ts";
import type { Expr, Operator, Origin, Region, Span, Variable } from "../format/index.ts";

import { magnitude } from "../whole.ts";
import { listed, numberName, quoted } from "../words.ts";
import { combine as arithmetic, LARGEST_EXPONENT, numberOf, widened } from "./arithmetic.ts";
import { subsetOf } from "./symbols.ts";
import { type Cursor, mistake, type Token } from "./tokens.ts";

const DEEPEST = 32;

const FUNCTIONS = ["min", "max", "abs", "count", "total", "border", "diagonal"];

/** The names that an expression may use. */
export interface Names {
  find(name: string): Variable | undefined;
  all(): string[];
  /** What a single value stands for in `total(x)` and `x[i]`. Absent where only tables may. */
  asList?(variable: Variable, origin: Origin): Variable;
}

export function suggestion(word: string, known: readonly string[]): string | undefined {
  const sameLetters = known.find((name) => name.toLowerCase() === word.toLowerCase());
  const near =
    sameLetters ??
    (word.length > 2 && word.length < 40
      ? closestMatch(word, known, { maxDistance: 2 })
      : undefined);
  return near && `did you mean ${near}?`;
}

/** The alphabet of an expression whose value is a symbol. */
export function symbolsOf(expr: Expr): string | undefined {
  return expr.kind === "count" ? undefined : variableOf(expr)?.symbols;
}

/** Reads arithmetic by recursive descent, and works out whatever is constant. */
export class ExpressionParser {
  readonly cursor: Cursor;
  readonly names: Names;
  private readonly rules: readonly string[];
  private depth = 0;

  /** `calls` are the rules that are written as one call, for messages about a misplaced one. */
  constructor(cursor: Cursor, names: Names, calls: readonly string[] = []) {
    this.rules = ["sum", ...calls];
    this.cursor = cursor;
    this.names = names;
  }

  /** A number or a symbol. */
  value(): Expr {
    return this.nested(() =>
      this.chain(["+", "-"], () => this.chain(["*", "/", "%"], () => this.signed())),
    );
  }

  number(): Expr {
    const { origin } = this.cursor.peek();
    return numeric(this.value(), origin);
  }

  /** A whole number, or one with no more than so many digits after the point. */
  exact(decimals = 0): Expr {
    const { origin } = this.cursor.peek();
    const expr = this.number();
    if (decimalsOf(expr) > decimals)
      mistake(origin, `expected ${numberName(decimals)}, found ${show(expr)}`);
    return widened(expr, decimals);
  }

  /** Such a number that has one value: no bare table. */
  single(decimals?: number): Expr {
    const { origin } = this.cursor.peek();
    const expr = this.exact(decimals);
    const each = termsOf(expr).find(({ kind }) => kind === "each");
    if (each) mistake(origin, `${show(each)} is many numbers; name one cell, or use total(...)`);
    return expr;
  }

  /** Some cells of a table; with `orValue`, also a single value, and with `takesList` its turns. */
  region(orValue = false, takesList = false): Region {
    const { origin } = this.cursor.peek();
    const expr = this.value();
    if (expr.kind === "each") return notWords(expr.region.variable, origin) ?? expr.region;
    if (expr.kind === "name" && orValue) return { variable: expr.variable, part: "whole" };
    const list = expr.kind === "name" && takesList && this.listOf(expr.variable, origin);
    if (list && list !== expr.variable) return { variable: list, part: "whole" };
    return mistake(origin, `expected an array, a string or a matrix, found ${show(expr)}`);
  }

  /** One argument that stands for values of `variable`: a set of symbols, or a number. */
  values(variable: Variable): Expr[] {
    const { cursor } = this;
    const { symbols, name } = variable;
    if (cursor.peek().kind === "string") {
      return [...subsetOf(cursor.next(), variable)].map((symbol) =>
        constant(symbols?.indexOf(symbol) ?? 0),
      );
    }
    if (symbols)
      cursor.unexpected(`symbols of ${name}`, `put them in quotes, as in "${symbols[0]}"`);
    return [this.single(variable.decimals)];
  }

  listOf(variable: Variable, origin: Origin): Variable {
    return (variable.shape.length === 0 && this.names.asList?.(variable, origin)) || variable;
  }

  private nested<T>(parse: () => T): T {
    if (++this.depth > DEEPEST)
      mistake(this.cursor.peek().origin, `this is nested too deeply: the limit is ${DEEPEST}`);
    const result = parse();
    this.depth--;
    return result;
  }

  private chain(operators: readonly Operator[], operand: () => Expr): Expr {
    const { cursor } = this;
    let expr = operand();
    while (operators.some((operator) => cursor.sees(operator))) {
      const { text, origin } = cursor.next();
      if (text === "*" && cursor.sees("*")) cursor.unexpected("a number", "write a power as 10^9");
      expr = combine(text as Operator, expr, operand(), origin);
    }
    return expr;
  }

  private signed(): Expr {
    const { cursor } = this;
    const { origin } = cursor.peek();
    if (cursor.take("-"))
      return combine(
        "-",
        constant(0),
        this.nested(() => this.signed()),
        origin,
      );
    const base = this.atom();
    const caret = cursor.peek().origin;
    if (!cursor.take("^")) return base;
    const exponent = this.nested(() => this.signed());
    if (exponent.kind === "number" && magnitude(exponent.value) > LARGEST_EXPONENT) {
      mistake(caret, `an exponent may be at most ${LARGEST_EXPONENT}`);
    }
    return combine("^", base, exponent, caret);
  }

  private atom(): Expr {
    const { cursor } = this;
    if (cursor.take("(")) {
      const inner = this.value();
      cursor.expect(
        ")",
        cursor.peek().text in HOLDS ? "write a comparison without brackets" : undefined,
      );
      return inner;
    }
    if (!["number", "name"].includes(cursor.peek().kind)) {
      const hint =
        cursor.peek().kind === "string" ? "symbols can only be compared, with = or !=" : undefined;
      cursor.unexpected("a number or a name", hint);
    }
    const token = cursor.next();
    if (token.kind === "name") return cursor.sees("(") ? this.call(token) : this.reference(token);
    const after = cursor.peek();
    if (after.joined && (after.kind === "name" || cursor.sees("("))) {
      cursor.unexpected("a sign", `write a product as ${token.text}*${after.text}`);
    }
    return numberOf(token);
  }

  private call({ text: name, origin }: Token): Expr {
    const { cursor } = this;
    if (this.rules.includes(name)) {
      mistake(
        origin,
        name === "sum"
          ? "sum(...) stands alone on its side of a comparison, and only in a rule"
          : `${name}(...) is a rule; give it a line of its own`,
      );
    }
    if (!FUNCTIONS.includes(name)) {
      const known = [...FUNCTIONS, ...this.rules];
      const hint = this.names.find(name)
        ? `write a product as ${name}*(...)`
        : (suggestion(name, known) ?? `there are ${listed(known, "and")}`);
      mistake(origin, `there is no function ${quoted(name)}; ${hint}`);
    }
    cursor.expect("(");
    const expr = this.argumentsOf(name, origin);
    cursor.expect(")");
    return expr;
  }

  private argumentsOf(name: string, origin: Origin): Expr {
    const { cursor } = this;
    if (name === "abs") return { kind: "abs", of: this.number() };
    if (name === "min" || name === "max") {
      let expr = this.number();
      cursor.expect(
        ",",
        `${name} takes two or more numbers; a table's bare name already means every element`,
      );
      do expr = combine(name, expr, this.number(), origin);
      while (cursor.take(","));
      return expr;
    }
    const region = this.region(false, true);
    const { variable } = region;
    if (name === "total") return numeric({ kind: "total", region }, origin);
    if (name === "count") {
      cursor.expect(",", 'say what to count, as in count(S, "#")');
      const among = this.values(variable);
      while (cursor.take(",")) among.push(...this.values(variable));
      return { kind: "count", region, among };
    }
    if (variable.shape.length < 2 || region.part !== "whole")
      mistake(origin, `${name} takes a whole matrix`);
    return { kind: "each", region: { variable, part: name as "border" | "diagonal" } };
  }

  private reference({ text: name, origin }: Token): Expr {
    const { cursor, names } = this;
    let variable = names.find(name);
    if (!variable) {
      const hint =
        suggestion(name, names.all()) ??
        (names.all().length > 0
          ? `the names here are ${listed(names.all().slice(0, 20), "and")}`
          : "read it on a line above");
      mistake(origin, `there is no name ${quoted(name)} here; ${hint}`);
    }
    const spans: Span[] = [];
    while (cursor.take("[")) {
      if (cursor.take("*")) spans.push("all");
      else {
        const from = this.single();
        spans.push([from, cursor.take("..") ? this.single() : from]);
      }
      cursor.expect("]", cursor.sees(",") ? `write ${name}[row][column]` : undefined);
    }
    if (spans.length === 0) return named(variable);
    variable = this.listOf(variable, origin);
    const sides = variable.shape.length;
    notWords(variable, origin);
    if (spans.length > sides) {
      const repeated =
        variable.scope.length > 0
          ? "; a rule on a repeated name holds each time, with no index"
          : "";
      mistake(
        origin,
        `${name} takes ${["no index", "one index", "two indices"][sides]}${repeated}`,
      );
    }
    const one = constant(1);
    const [rows, cols = "all"] = sides === 1 ? [[one, one] as const, spans[0]] : spans;
    if (rows !== "all" && cols !== "all" && rows[0] === rows[1] && cols[0] === cols[1]) {
      return { kind: "cell", variable, row: rows[0], col: cols[0] };
    }
    return { kind: "each", region: { variable, part: [rows, cols] } };
  }
}

/** A rule on words would be about the letters of each, which is not what `W[1][2]` looks like. */
function notWords({ name, wordSides }: Variable, origin: Origin): undefined {
  if (wordSides)
    mistake(
      origin,
      `${name} holds words; a rule can bound their length, or keep symbols out of them, as ${name} != "q"`,
    );
}

export function numeric(expr: Expr, origin: Origin): Expr {
  const symbols = symbolsOf(expr);
  if (!symbols) return expr;
  const name = variableOf(expr)?.name;
  return mistake(
    origin,
    `${name} holds symbols, not numbers; compare it with some in quotes, such as "${symbols[0]}", or count them`,
  );
}

function combine(operator: Operator, a: Expr, b: Expr, origin: Origin): Expr {
  return arithmetic(operator, numeric(a, origin), numeric(b, origin), origin);
}
