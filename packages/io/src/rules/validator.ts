import type { Comparison } from "../format/comparison.ts";
import type { Expr, Region } from "../format/expression.ts";
import type { Variable } from "../format/tree.ts";

/** What a folder's `export.ts` gives for one rule. */
export interface Exporting {
  /** The folder's .py and .h files. They may call what every validator can: see its helpers.py. */
  readonly python?: string;
  readonly testlib?: string;
  write(out: RuleWriter): void;
}

/** Writes one rule into a validator, in whichever language. Strings are pieces of its code. */
export interface RuleWriter {
  name(variable: Variable): string;
  value(expr: Expr): string;
  region(region: Region): string;
  /** A list of values that the cells of `variable` may hold. */
  values(variable: Variable, among: readonly Expr[]): string;
  symbols(symbols: string): string;
  list(items: readonly string[]): string;
  compared(left: string, sign: Comparison, right: string): string;
  not(condition: string): string;
  anyOf(conditions: readonly string[]): string;
  /** The name of an object of this class, made afresh before the repeat around `variable`. */
  memory(variable: Variable, type: string): string;
  /** The name of a number that adds up `term` over the whole input. */
  total(term: Expr): string;
  /** Demands a condition on every turn, for every index, and for each cell that `exprs` stand for. */
  require(condition: string, exprs?: readonly Expr[]): void;
  /** Demands it at the end of the file, for every value that these names have had. */
  requireAtEnd(condition: string, names: readonly Variable[]): void;
}
