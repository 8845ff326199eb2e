import type { ComparisonSign, Expr, Region, Variable } from "../format/index.ts";

/** Writes one rule into a validator, in whichever language. Strings are pieces of its code. */
export interface RuleWriter {
  name(variable: Variable): string;
  value(expr: Expr): string;
  region(region: Region): string;
  /** A list of values that the cells of `variable` may hold. */
  values(variable: Variable, among: readonly Expr[]): string;
  symbols(symbols: string): string;
  list(items: readonly string[]): string;
  compared(left: string, sign: ComparisonSign, right: string): string;
  not(condition: string): string;
  anyOf(conditions: readonly string[]): string;
  /** The name of an object of this class, made afresh before the repeat around `variable`, or its case. */
  memory(variable: Variable, type: string, over?: "case"): string;
  /** The name of a number that adds up `term` over the whole input. */
  total(term: Expr): string;
  /**
   * Demands a condition on every turn, for every index, and for each cell that `exprs` stand for.
   * That is when `names` have been read, which by default are all of the rule's.
   */
  require(condition: string, exprs?: readonly Expr[], names?: readonly Variable[]): void;
  /** Runs `step` on every turn of the repeat that the rule spans, and then demands a condition. */
  requireAfterTurns(step: string, condition: string): void;
  /** Demands it at the end of the file, for every value that these names have had. */
  requireAtEnd(condition: string, names: readonly Variable[]): void;
}
