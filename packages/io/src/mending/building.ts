import type { Frame, Predicate } from "../format/evaluate.ts";
import type { Expr } from "../format/expression.ts";
import type { Claim, Rule } from "../format/rule.ts";
import type { Block, FormatTree, Variable } from "../format/tree.ts";
import type { Value } from "../format/values.ts";
import type { Range, Whole } from "../whole.ts";
import type { TableWork } from "./table-work.ts";

/**
 * What a folder's `build.ts` gives for one rule: all that building, generating and shrinking know
 * of it. To mend is to change proposed values, as little as it takes, until a rule holds. Single
 * values need nothing here, as they are searched for by the rule's check.
 */
export interface Building {
  /** How the last table that it reads is mended. */
  readonly table?: TableMend;
  /** Called once for a format, before any input is built. */
  plan?(planning: Planning): RulePlan;

  /** What it leaves of the range of the last name that it reads, once the others are chosen. */
  narrower?(variable: Variable): Narrower | undefined;
  /** Names whose values, taken together, never come twice. */
  readonly unique?: readonly Variable[];
  /** A single value that never falls from turn to turn. */
  readonly sorted?: Variable;
  /** Names that it makes sizes of, though they may size no table and count no repeat. */
  sizes?(format: FormatTree): readonly Variable[];
  /** The shapes that its follower can draw. A suite has each of them at the largest size. */
  shapes?(format: FormatTree): readonly NamedShape[];
  /** Symbols that a table may hold seldom or never, and so is not painted with. */
  rareIn?(variable: Variable): readonly number[];
  /** Arithmetic that it caps. Reports say whether some input reached the cap. */
  readonly cap?: { readonly name: string; readonly term: Expr; readonly most: number };

  /** Says which turns should go when shrinking lowers a size, if not those at the same places. */
  cut?(cut: SizeCut, format: FormatTree): TurnsLeft | undefined;
  /** New values for the cells that are left of a table when shrinking has cut it. */
  renumber?(
    variable: Variable,
    left: () => Whole[],
    range: Range,
  ): ((old: Whole) => Whole) | undefined;
}

export type Narrower = (frame: Frame, range: Range) => Range;

export interface TableMend {
  /** The lowest is mended first. A rule comes before those that take care not to undo it. */
  readonly order: number;
  /** True if counts have to be met first, as a start and a goal come before a way between them. */
  readonly afterCounts?: boolean;
  /** Tells `work` what every mend has to keep to. */
  prepare?(work: TableWork): void;
  /** True if it has made the rule into quotas, which are then met in its place. */
  addQuotas?(work: TableWork): boolean;
  /** Called while the rule is broken, for each value of its indices. */
  mend(work: TableWork): void;
}

export interface Planning {
  readonly format: FormatTree;
  rangeOf(expr: Expr): Range;
  /** A new name, which no input holds, and whose value a follower sets. */
  helper(): Variable;
  /** The turns of a single value under one repeat, as an array. */
  listOf(variable: Variable): Variable;
  testFor(rule: Rule): Predicate;
  buildingOf(rule: Rule): Building;
}

export interface RulePlan {
  /** What follows from the rule, to be met like the format's own. It keeps clear of dead ends. */
  readonly implied?: readonly Claim[];
  /** No legal input has more cases. */
  readonly mostCases?: number;
  /** For a rule that spans the input: true if what is implied ensures it, so that no check is due. */
  readonly isEnsured?: boolean;
  /** Called once for each input. */
  follow?(frame: Frame): Follower;
  /** Called once for each try at a case. */
  pool?(frame: Frame): Pool;
}

/** The values that are left for some names, which share them out between them over a case. */
export interface Pool {
  readonly names: readonly Variable[];
  /** For a single value: the first that is left from `wanted` on, going round its range. */
  nearest(variable: Variable, wanted: Whole, range: Range): Whole | undefined;
  /** Gives a table's cells values that are left. False if they all had such. */
  mend(work: TableWork): boolean;
  /** The name's value in the frame is settled. */
  take(variable: Variable): void;
}

/**
 * Mends a rule that spans turns or cases, while they are built. `share` is the part of what is left
 * to spare that the next one may take, and `later` is how many come after it.
 */
export interface Follower {
  beforeCase?(later: number, share: number): void;
  afterCase?(): void;
  /** The repeat that the calls below are about. */
  readonly repeat?: Block;
  /** How many turns it should have in place of `wanted`, if nothing counts them. */
  turnsFor?(wanted: number): number;
  beforeRepeat?(work: RepeatWork): void;
  beforeTurn?(later: number, share: number): void;
  /** True for a branch that this turn cannot take, which spares the search for its values. */
  rulesOut?(branch: Block): boolean;
  /** Has its say in each round of mending a table of a turn. True if the table did not suit it. */
  mend?(work: TableWork): boolean;
  afterTurn?(): void;
  /** The repeat's names now hold their lists. */
  afterRepeat?(work: RepeatWork): void;
}

/** One run of a repeat that is being built. */
export interface RepeatWork {
  /** Every name in the repeat, at any depth. */
  readonly variables: readonly Variable[];
  readonly times: number;
  /** Asks now for the value that would be proposed on a turn, from 0. */
  proposal(variable: Variable, range: Range, turn: number): Whole;
  /** One of these shapes to draw in place of proposals, if inputs are being made at random. */
  pickShape(shapes: readonly string[]): PickedShape | undefined;
  /** Proposes a name's value for every turn. */
  propose(variable: Variable, values: ArrayLike<Whole>): void;
  /** Set by a rule that has put the turns in an order which others must keep. */
  isOrdered?: boolean;
}

export interface NamedShape {
  readonly name: string;
  /** Sizes at which it shows best, where those are not the greatest. A clique has few vertices. */
  readonly sizes?: ReadonlyMap<Variable, number>;
}

export interface PickedShape {
  readonly name: string;
  /** Uniform over `min` to `max`, both included. */
  int(min: number, max: number): number;
}

/** `size` loses `length` of the things that it counts, from `start` on, counted from 0. */
export interface SizeCut {
  readonly size: Variable;
  readonly start: number;
  readonly length: number;
  /** A name's value before the cut, within the turn that holds `size`. */
  read(variable: Variable): Value;
}

export interface TurnsLeft {
  readonly repeat: Block;
  /** Those that stay, from 0. Whatever else is as long as the repeat keeps the same ones. */
  readonly turns: readonly number[];
  /** The number by which the input names the first of the things that the size counts. */
  readonly first: number;
  /** For a thing that has merged into another, its old place from 0, and the other's new one. */
  readonly places: ReadonlyMap<number, number>;
}
