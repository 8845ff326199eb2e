import type { Expr, Origin, Region, Variable } from "../format/index.ts";
import type { ExpressionParser } from "./expressions.ts";
import { mistake } from "./tokens.ts";

/** The arguments of a rule that is one call, for its kind to take in order. */
export class Arguments {
  private readonly parser: ExpressionParser;
  private readonly origin: Origin;
  private taken = 0;

  constructor(parser: ExpressionParser, origin: Origin) {
    this.parser = parser;
    this.origin = origin;
  }

  /** One or more, up to the closing bracket. */
  all<T>(take: () => T): T[] {
    return [take(), ...this.rest(take)];
  }

  /** Any that follow those which are taken. */
  rest<T>(take: () => T): T[] {
    const found: T[] = [];
    while (this.parser.cursor.sees(",")) found.push(take());
    return found;
  }

  /** A number or a symbol. */
  value(): Expr {
    return this.next().value();
  }

  number(): Expr {
    return this.next().exact();
  }

  region({ orValue }: { orValue?: boolean } = {}): Region {
    return this.next().region(orValue);
  }

  values(variable: Variable): Expr[] {
    return this.next().values(variable);
  }

  /** The turns of a repeated single value, as an array; or else the name itself. */
  listOf(variable: Variable): Variable {
    return this.parser.listOf(variable, this.origin);
  }

  table(): Variable {
    const { variable, part } = this.region();
    return part === "whole" ? variable : this.fail(`this takes all of ${variable.name}`);
  }

  matrix(): Variable {
    const variable = this.table();
    return variable.shape.length === 2 ? variable : this.fail(`${variable.name} is no matrix`);
  }

  /** Whether the first argument is a table, or a part of one. */
  seesTable(): boolean {
    const { cursor } = this.parser;
    const { at } = cursor;
    const { kind } = this.parser.value();
    cursor.at = at;
    return kind === "each";
  }

  /** Whether symbols in quotes follow the arguments that are taken. */
  seesSymbols(): boolean {
    const { cursor } = this.parser;
    return cursor.sees(",") && cursor.peek(1).kind === "string";
  }

  /** Whether the next argument is a call of this name, as in `rows(S)`. */
  seesCall(name: string): boolean {
    const { cursor } = this.parser;
    return cursor.sees(name) && cursor.sees("(", 1);
  }

  /** The next argument, if it is a name that holds words. It is taken unless `peeking`. */
  words(peeking = false): Variable | undefined {
    const { cursor, names } = this.parser;
    const variable = names.find(cursor.peek().text);
    if (variable?.wordSides && !peeking) cursor.next();
    return variable?.wordSides ? variable : undefined;
  }

  /** Takes the arguments of the call that `seesCall` has seen. */
  inside<T>(take: () => T): T {
    const { cursor } = this.parser;
    cursor.at += 2;
    const found = take();
    cursor.expect(")");
    return found;
  }

  fail(reason: string): never {
    mistake(this.origin, reason);
  }

  private next(): ExpressionParser {
    if (this.taken++ > 0) this.parser.cursor.expect(",", "this rule takes more");
    return this.parser;
  }
}
