import { decimalText } from "../decimal.ts";
import type { Bound, Frame, Variable } from "../format/index.ts";
import { apply, evaluate, evaluator, show } from "../format/index.ts";
import { InputError } from "../input-error.ts";
import { add, isInfinite, type Whole } from "../whole.ts";
import { alphabetName, characterName, numberName } from "../words.ts";
import type { Marks } from "./marks.ts";
import { isDigit, type Scanner } from "./scanner.ts";
import { symbolValues } from "./symbols.ts";

export interface FieldOptions {
  /** What messages call it. */
  readonly name: string;
  readonly bounds: readonly Bound[];
  readonly wide: boolean;
  readonly marks: Marks;
}

/** Reads one number or character after another, and holds each number to its bounds. */
export class Field {
  readonly name: string;
  min: Whole = -Infinity;
  max: Whole = Infinity;
  private readonly scanner: Scanner;
  private readonly frame: Frame;
  private readonly slot: number;
  private readonly options: FieldOptions;
  private readonly symbols: string | undefined;
  private readonly decimals: number;
  private readonly values: Int8Array | undefined;
  /** For a bound that follows other values. */
  private readonly minOf: ((frame: Frame) => Whole) | undefined;
  private readonly maxOf: ((frame: Frame) => Whole) | undefined;

  constructor(scanner: Scanner, frame: Frame, variable: Variable, options: FieldOptions) {
    this.scanner = scanner;
    this.frame = frame;
    this.slot = variable.slot;
    this.name = options.name;
    this.options = options;
    this.symbols = variable.symbols;
    this.decimals = variable.decimals ?? 0;
    this.values = variable.symbols ? symbolValues(variable.symbols, scanner.anyCase) : undefined;
    [this.minOf, this.maxOf] = (["min", "max"] as const).map((end) => {
      const exprs = options.bounds.filter(({ side }) => side === end).map(({ expr }) => expr);
      if (exprs.length === 0) return undefined;
      const tightest = exprs.reduce((a, b) => apply(end === "min" ? "max" : "min", a, b));
      if (exprs.some(({ kind }) => kind !== "number")) return evaluator(tightest);
      this[end] = evaluate(tightest, frame);
      return undefined;
    });
  }

  /** Reads the one value of its name into the frame. */
  read(): void {
    const { scanner } = this;
    scanner.skipWhitespace();
    this.options.marks.note(scanner);
    this.updateBounds();
    this.frame.slots[this.slot] = this.take();
    if (this.values !== undefined && !scanner.wordEnds(0))
      scanner.fail(`one character for ${this.name}`, "more");
  }

  updateBounds(): void {
    if (this.minOf !== undefined) this.min = this.minOf(this.frame);
    if (this.maxOf !== undefined) this.max = this.maxOf(this.frame);
  }

  /** The value that the scanner stands at. */
  take(): Whole {
    const { scanner } = this;
    if (this.values !== undefined) return this.takeSymbol(this.values);
    const column = scanner.column();
    const { wide } = this.options;
    const value =
      this.decimals > 0 ? scanner.takeDecimal(this.decimals, wide) : scanner.takeInteger(wide);
    if (!(value >= this.min && value <= this.max)) this.refuse(value, column);
    return value;
  }

  private takeSymbol(values: Int8Array): number {
    const { scanner, symbols = "" } = this;
    const value = values[scanner.peek() & 255];
    if (value < 0)
      scanner.fail(`${alphabetName(symbols)} for ${this.name}`, characterName(scanner.upcoming()));
    scanner.at++;
    return value;
  }

  private refuse(value: Whole, column: number): never {
    const scanner: Scanner = this.scanner;
    const expected = this.expectation(value);
    if (!Number.isNaN(value)) {
      throw new InputError(
        { ...scanner.place(), column },
        `expected ${expected}, found ${decimalText(value, this.decimals)}`,
      );
    }
    const enormous = isDigit(scanner.peek(15)) && /^-?\d+(\s|$)/.test(scanner.upcoming());
    scanner.fail(expected, `${scanner.found()}${enormous ? ", which is too large" : ""}`);
  }

  private expectation(value: Whole): string {
    const { name, min, max, decimals } = this;
    const text = (end: Whole) => decimalText(end, decimals);
    for (const { rule, side, expr } of this.options.bounds) {
      if (side !== "max" || rule.comparison?.sign !== "<" || expr.kind === "number") continue;
      const most = evaluate(expr, this.frame);
      if (value > most)
        return `${name} below ${show(rule.comparison.right)} = ${text(add(most, 1))}`;
    }
    const range = isInfinite(max)
      ? ` of at least ${text(min)}`
      : isInfinite(min)
        ? ` of at most ${text(max)}`
        : ` from ${text(min)} to ${text(max)}`;
    return `${name}, ${numberName(decimals)}${isInfinite(min) && isInfinite(max) ? "" : range}`;
  }
}
