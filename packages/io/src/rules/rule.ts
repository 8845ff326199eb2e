import type { Position } from "@gridsmith/engine";
import type { Frame } from "../format/evaluate.ts";
import type { Expr } from "../format/expression.ts";
import type { Fact } from "../format/narrowing.ts";
import type { Origin, Variable } from "../format/tree.ts";
import type { Arguments } from "../notation/arguments.ts";
import type { Range } from "../whole.ts";

/** An index of `for`. */
export interface Index {
  readonly variable: Variable;
  readonly from: Expr;
  readonly to: Expr;
}

/** What every rule has, whatever its kind. */
export interface RuleFrame {
  /** In the notation. A chain or a list is several rules, each with its own text. */
  readonly text: string;
  readonly origin: Origin;
  /** The names that it reads, in the order of the input. */
  readonly variables: readonly Variable[];
  /** It holds for all their values, except where it would name a cell that is not there. */
  readonly indices: readonly Index[];
  /** One of the judge's upper limits, which only strict reading enforces. */
  readonly limit: boolean;
}

/** How a rule is broken. */
export interface Breach {
  /** In words, where those are plainer than the rule's own text. */
  readonly expected?: string;
  /** Reads on from "found". */
  readonly found: string;
  /** The name at fault; the last one read, if this is left out. */
  readonly variable?: Variable;
  readonly cell?: Position;
  /** For a rule over the turns of a repeat, the turn at fault. */
  readonly turn?: number;
  /** The rule is not known to be broken: the case is too large to check. */
  readonly isUntried?: boolean;
}

/** What the first pass over a format's comparisons has shown. */
export interface Knowledge {
  rangeOf(expr: Expr): Range;
  /** How many different values a name can have, as expressions. Each is an upper bound. */
  choicesOf(variable: Variable): Expr[];
}

/** All that this package knows of one kind of rule. */
export interface RuleKind<Claim> {
  /** Reads the arguments, for a kind that is written as a call of its own name. */
  parse?(args: Arguments): Claim[];
  /** The expressions that it reads. */
  operands(claim: Claim): Expr[];
  /** Its names in the notation, with what it says of them. */
  show(claim: Claim): string;
  /** True if it speaks of all the turns of its innermost repeat, whose names then hold lists. */
  spansTurns?(claim: Claim): boolean;
  check(claim: Claim, frame: Frame): Breach | undefined;
  /** Comparisons that follow from it. */
  facts?(claim: Claim, known: Knowledge): Fact[];
}
