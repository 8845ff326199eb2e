import { boundsOf } from "../format/bounds.ts";
import { evaluator, Frame } from "../format/evaluate.ts";
import { constant, show, variablesIn } from "../format/expression.ts";
import type { Bound, Expr, FormatTree, Rule, Variable } from "../format/index.ts";
import { isWide } from "../format/values.ts";
import { CaseTooLargeError, InputError, type Place } from "../input-error.ts";
import { grouped } from "../words.ts";
import { Field } from "./field.ts";
import { Marks } from "./marks.ts";
import type { Scanner } from "./scanner.ts";

export const MAX_CELLS: number = 2 ** 30;

/** Reads its lines into the frame, each time that it is called. */
export type LineReader = () => void;

/** A side of a table, or the count of a repeat. */
export interface Size {
  value(): number;
  /** The last name that it depends on. */
  readonly blamed: Variable | undefined;
}

/** What the readers of one input's lines share. */
export class Reading {
  readonly format: FormatTree;
  readonly scanner: Scanner;
  readonly frame: Frame;
  readonly marks: readonly Marks[];
  readonly warn: (message: string) => void;
  /** The grid that is all there is to a case, so that nothing stands between one and the next. */
  readonly headerless: Variable | undefined;
  /** The rules that no field checks as it reads. */
  readonly laterRules: Set<Rule>;
  /** Of the case so far. */
  cells = 0;
  maxCells: number = MAX_CELLS;
  private readonly rules: readonly Rule[];

  constructor(
    format: FormatTree,
    scanner: Scanner,
    rules: readonly Rule[],
    warn: (message: string) => void,
  ) {
    this.format = format;
    this.scanner = scanner;
    this.frame = new Frame(format.variables.length);
    this.marks = format.variables.map(() => new Marks());
    this.warn = warn;
    this.rules = rules;
    this.laterRules = new Set(rules);
    const [only, another] = format.body;
    this.headerless =
      !another && !scanner.byWords && only?.kind === "matrix" && only.variable.symbols
        ? only.variable
        : undefined;
  }

  /** The bounds on a name that can be worked out by the time that it is read. */
  boundsOf(variable: Variable): Bound[] {
    return boundsOf(
      this.rules,
      variable,
      ({ slot, implicit }) => slot < variable.slot && implicit !== "size",
    );
  }

  /** The reader of a name's values, which takes over the rules that only bound it. */
  field(variable: Variable): Field {
    const { format, scanner } = this;
    let bounds = this.boundsOf(variable);
    for (const { rule } of bounds) this.laterRules.delete(rule);
    let name = variable.shape.length > 0 ? `a value of ${variable.name}` : variable.name;
    if (variable === format.counter) {
      name = "the number of cases";
      if (!scanner.strict)
        bounds = bounds.slice(0, 1).map(({ rule }) => ({ rule, side: "min", expr: constant(0) }));
    }
    const { slot } = variable;
    return new Field(scanner, this.frame, variable, {
      name,
      bounds,
      wide: isWide(format.ranges[slot]),
      marks: this.marks[slot],
    });
  }

  size(expr: Expr): Size {
    const [sizeOf, blamed] = [evaluator(expr), variablesIn(expr).at(-1)];
    const { frame } = this;
    const refuse = (size: unknown): never => {
      throw new InputError(
        this.placeOf(blamed),
        `expected a size of at least 0, found ${show(expr)} = ${size}`,
      );
    };
    return {
      blamed,
      value() {
        const size = sizeOf(frame);
        if (size < 0) refuse(size);
        return typeof size === "number" ? size : Number(size);
      },
    };
  }

  /** Counts a table towards the limit on a case, before any of it is read. */
  charge(rows: number, cols: number, first: Size, second: Size = first): void {
    this.cells += rows * cols;
    if (
      this.cells <= this.maxCells &&
      rows <= Number.MAX_SAFE_INTEGER &&
      cols <= Number.MAX_SAFE_INTEGER
    )
      return;
    this.refuseSize(
      first.blamed ?? second.blamed,
      `${grouped(BigInt(rows))} by ${grouped(BigInt(cols))}`,
    );
  }

  refuseSize(blamed: Variable | undefined, found: string): never {
    const reason = `expected at most ${grouped(this.maxCells)} cells in a case, found ${found}`;
    throw new CaseTooLargeError(this.placeOf(blamed), reason);
  }

  /** Where a name's latest value stood, or else where the scanner does. */
  placeOf(variable: Variable | undefined): Place {
    const here = this.scanner.place();
    const { line = 0, column = 0 } = variable ? this.marks[variable.slot] : {};
    return line === 0 ? here : { ...here, line, column };
  }
}
