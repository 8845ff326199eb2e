import type { Whole } from "../whole.ts";
import type { ComparisonSign, Fact } from "./comparison.ts";
import { type Expr, termsOf, variablesIn } from "./expression.ts";
import type { Origin, Variable } from "./tree.ts";

/** What a rule says, as far as code outside its folder may know. Its kind is not among these. */
export interface Claim {
  /** In the notation. A chain or a list is several rules, each with its own text. */
  readonly text: string;
  /** The expressions that it reads. */
  readonly operands: readonly Expr[];
  /**
   * Absent if each turn meets it or breaks it alone. With "turns" it is about all the turns of its
   * innermost repeat, whose names then hold lists, with "case" about those of all its repeats, and
   * with "input" about all the cases.
   */
  readonly spans?: "turns" | "case" | "input";
  /** Present if one comparison is all that it says. */
  readonly comparison?: Fact;
  /**
   * Present if it can hold in several ways, and so may not need all of its operands. These are the
   * ways that compare two numbers.
   */
  readonly ways?: readonly Fact[];
  /** Present if it sets some values against as many others. */
  readonly sides?: { left: readonly Expr[]; sign: ComparisonSign; right: readonly Expr[] };
  /** Present if it is about the edges of a graph. */
  readonly graph?: GraphClaim;
  /** The furthest apart that two neighbouring values which meet it can be, where that is far. */
  readonly widestGap?: number;
  /** One of the judge's upper limits, which only strict reading enforces. */
  readonly limit?: boolean;
  /** Present if all that it says is that this has the same values in an output as in the answer. */
  readonly asInAnswer?: Expr;
  /** Why it cannot follow `for`, if it cannot. */
  readonly refusesFor?: string;
  /** The rest, for its own folder alone. Plain data, so that a format can go to another thread. */
  readonly sealed: unknown;
}

/** Over the turns of their repeat, two names are the ends of edges. */
export interface GraphClaim {
  readonly ends: readonly [from: Variable, to: Variable];
  readonly vertices?: Vertices;
  readonly isConnected?: boolean;
  readonly isTree?: boolean;
  readonly isSimple?: boolean;
  readonly isForest?: boolean;
  /** Each edge leads from its first end to its second. */
  readonly isDirected?: boolean;
  /** No cycle follows the edges' direction. */
  readonly isAcyclic?: boolean;
  readonly way?: Way;
}

/** One vertex can be reached from another: along the edges' direction, or else by any. */
export interface Way {
  readonly from: Expr;
  readonly to: Expr;
  readonly isDirected: boolean;
}

/** So many numbers in a row. */
export interface Vertices {
  readonly first: Whole;
  readonly count: Expr;
}

/** An index of `for`. */
export interface Index {
  readonly variable: Variable;
  readonly from: Expr;
  readonly to: Expr;
}

/** A claim in its place in a format. */
export interface Rule extends Claim {
  readonly origin: Origin;
  /** The names that it reads, in the order of the input. */
  readonly variables: readonly Variable[];
  /** It holds for all their values, except where it would name a cell that is not there. */
  readonly indices: readonly Index[];
}

export function makeRule(claim: Claim, origin: Origin, indices: readonly Index[] = []): Rule {
  const read = variablesIn(...claim.operands, ...indices.flatMap(({ from, to }) => [from, to]));
  const variables = read.filter(({ implicit }) => implicit !== "index");
  return { ...claim, origin, variables, indices };
}

/** A rule's operands, and all that is inside them. */
export function termsIn({ operands }: Claim): Expr[] {
  return operands.flatMap(termsOf);
}
