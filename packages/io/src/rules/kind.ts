import type { Position } from "@gridsmith/engine";
import type { ComparisonSign, Fact } from "../format/comparison.ts";
import type { Frame, Predicate } from "../format/evaluate.ts";
import type { Expr } from "../format/expression.ts";
import type { Claim, Rule } from "../format/rule.ts";
import type { Origin, Variable } from "../format/tree.ts";
import { memoised } from "../memoised.ts";
import type { Arguments } from "../syntax/arguments.ts";
import type { Side } from "../syntax/sides.ts";
import type { Cursor } from "../syntax/tokens.ts";
import type { Range } from "../whole.ts";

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
  /** For a rule over a case, the turn at fault of each repeat around the name. */
  readonly turns?: readonly number[];
  /** The rule is not known to be broken: the case is too large to check. */
  readonly isUntried?: boolean;
}

export type Check = (frame: Frame) => Breach | undefined;

/** Follows a rule that spans the input from case to case. */
export interface RunningCheck {
  add(frame: Frame): void;
  finish(): Breach | undefined;
}

/** What the first pass over a format's comparisons has shown. */
export interface Knowledge {
  /** The number of cases, if the input gives it. */
  readonly cases?: Expr;
  /** Those of the format's rules that follow no `for`. */
  readonly rules: readonly Rule[];
  rangeOf(expr: Expr): Range;
  /** How many different values a name can have, as expressions. Each is an upper bound. */
  choicesOf(variable: Variable): Expr[];
}

export interface PlacedClaim {
  readonly claim: Claim;
  readonly origin: Origin;
}

/** A line of comparisons that is being read. */
export interface Chains {
  readonly cursor: Cursor;
  /** Takes one chain, such as `1 <= n, m <= 9`. */
  chain(): PlacedClaim[];
  isName(word: string): boolean;
}

/** What a folder's `check.ts` exports. `Parts` is whatever it keeps of one rule, as plain data. */
export interface RuleKind<Parts> {
  /** Its folder's name, by which its other files are found. */
  readonly name: string;
  /** For a kind that is written as one call. */
  readonly call?: {
    readonly name: string;
    /** Where two kinds share a name, one of them says by this which calls are its own. */
    takes?(args: Arguments): boolean;
    parse(args: Arguments): Claim[];
  };
  /** For a kind that is written with a sign. Undefined if these sides are not its own. */
  between?(a: Side, sign: ComparisonSign, b: Side): Claim[] | undefined;
  /** For the kind that puts words between chains. It reads every line of comparisons. */
  joining?(chains: Chains): PlacedClaim[];
  describe(parts: Parts): Omit<Claim, "sealed">;
  /** For a rule about single values: whether it holds of these operands, which need not be its own. */
  test?(parts: Parts, operands: readonly Expr[]): Predicate;
  /** Finds the fault. It may be left out beside `test`, and then gives the operands' values. */
  check?(parts: Parts): Check;
  /** In place of those two, for a rule that spans the input. */
  running?(parts: Parts): RunningCheck;
  /** Comparisons that follow from it, which narrow the ranges of names. */
  facts?(parts: Parts, known: Knowledge): Fact[];
  /** The same rule as comparisons that are tried in turn until one holds, if it can be put so. */
  comparisons?(parts: Parts): Fact[] | undefined;
  /** For a rule that leads through a grid: the way, up to any fault, to be drawn. */
  route?(parts: Parts, frame: Frame): Route;
}

export interface Route {
  readonly variable: Variable;
  readonly cells: readonly Position[];
}

interface Sealed {
  readonly kind: string;
  readonly parts: unknown;
}

export function claimOf<Parts>(kind: RuleKind<Parts>, parts: Parts): Claim {
  return { ...kind.describe(parts), sealed: { kind: kind.name, parts } satisfies Sealed };
}

/** What a kind keeps of a claim, if the claim is its own. */
export function partsOf<Parts>({ name }: RuleKind<Parts>, claim: Claim): Parts | undefined {
  const { kind, parts } = claim.sealed as Sealed;
  return kind === name ? (parts as Parts) : undefined;
}

/** Makes something for each rule once, from its sealed part. */
export function perRule<Result extends object>(
  make: (kind: string, parts: unknown, rule: Rule) => Result,
): (rule: Rule) => Result {
  return memoised((rule: Rule) => {
    const { kind, parts } = rule.sealed as Sealed;
    return make(kind, parts, rule);
  });
}
