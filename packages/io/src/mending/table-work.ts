import type { Position } from "@gridsmith/engine";
import type { Expr, Frame, Region, Table, Variable } from "../format/index.ts";
import { someCell } from "../format/index.ts";
import { gcd, type Range, type Whole } from "../whole.ts";
import { alternatives, type Clue } from "./alternatives.ts";

export type ValueTest = (value: Whole, at?: number) => boolean;

/** How many cells may hold one of some values. */
export interface Quota {
  readonly values: readonly Whole[];
  /** Set if it counts within one line: a row's index, or a column's with its bits flipped. */
  readonly line?: number;
  readonly min: number;
  readonly max: number;
  held: number;
}

const NO_QUOTAS: readonly Quota[] = [];

type Given = Pick<
  TableWork,
  "variable" | "table" | "range" | "ranges" | "frame" | "standIn" | "placeFor" | "onDeadEnd"
>;

/**
 * A table that is being mended, with what no mend may undo: the values that each cell may take,
 * and the quotas. A cell goes by its index in reading order.
 */
export class TableWork {
  readonly variable: Variable;
  readonly table: Table;
  readonly range: Range;
  /** Present if each cell has a range of its own, within that. */
  readonly ranges?: readonly Range[];
  readonly frame: Frame;
  /** A spare name, which takes the place of a term while a rule is solved for that. */
  readonly standIn: Variable;
  readonly size: number;
  /** The cell around which a value that a count still needs should go. */
  readonly placeFor: (value: Whole) => Position | undefined;
  readonly onDeadEnd?: (tries: number) => void;
  readonly quotas: Quota[] = [];
  /** Sets of values, the cells of each of which have to hang together. */
  readonly joined: (readonly Expr[])[] = [];
  /** Whether a cell and its twin across the diagonal are always set together. */
  mirrored = false;
  /** Passes over the rules so far. */
  round = 0;
  /** The work of the mends so far, counted in cells gone through. */
  effort = 0;
  /** Taking a cell from a row with too many may then leave its column with too few, for now. */
  linesMayFallShort = false;
  /** Some rule is about a count over the whole table, which a mend does well to leave as it is. */
  isCounted = false;
  private readonly rounds = new Map<object, number>();
  private readonly quotasIn = new Map<number, Quota[]>();
  private readonly otherSymbols: number[][] = [];
  private readonly everywhere: ValueTest[] = [];
  private readonly atCell = new Map<number, ValueTest[]>();
  private readonly quotasOf = new Map<Whole, Quota[]>();

  constructor(options: Given) {
    this.variable = options.variable;
    this.table = options.table;
    this.range = options.range;
    this.ranges = options.ranges;
    this.frame = options.frame;
    this.standIn = options.standIn;
    this.placeFor = options.placeFor;
    this.onDeadEnd = options.onDeadEnd;
    this.size = this.table.rows * this.table.cols;
  }

  get(at: number): Whole {
    const row = Math.floor(at / this.table.cols);
    return this.table.get(row, at - row * this.table.cols);
  }

  /** Sets a cell, and its twin across the diagonal if the table is mirrored. */
  set(at: number, value: Whole): void {
    this.setOne(at, value);
    if (this.mirrored) this.setOne(this.twinOf(at), value);
  }

  /** True once a round, for a mend that sees to all the values of a rule's indices together. */
  isFirstInRound(mend: object): boolean {
    const isFirst = this.rounds.get(mend) !== this.round;
    this.rounds.set(mend, this.round);
    return isFirst;
  }

  cellsOf(region: Region): number[] {
    const cells: number[] = [];
    someCell(region, this.frame, (row, col) => cells.push(row * this.table.cols + col) < 0);
    this.effort += cells.length;
    return cells;
  }

  /** The cells that share a side with one. */
  neighbours(at: number): number[] {
    const { cols } = this.table;
    const col = at % cols;
    const found: number[] = [];
    if (at >= cols) found.push(at - cols);
    if (col > 0) found.push(at - 1);
    if (col + 1 < cols) found.push(at + 1);
    if (at + cols < this.size) found.push(at + cols);
    return found;
  }

  /** From now on these cells, or all, take only values that pass. */
  restrict(cells: readonly number[] | "all", test: ValueTest): void {
    if (cells === "all") this.everywhere.push(test);
    else for (const at of cells) this.atCell.set(at, [...(this.atCell.get(at) ?? []), test]);
  }

  addQuota(quota: Quota): void {
    this.quotas.push(quota);
    const { line, values } = quota;
    if (line !== undefined) this.quotasIn.set(line, [...(this.quotasIn.get(line) ?? []), quota]);
    else
      for (const value of values)
        this.quotasOf.set(value, [...(this.quotasOf.get(value) ?? []), quota]);
  }

  /** Counts the cells afresh. `visit` sees each when it and those before it have been counted. */
  countQuotas(visit?: (at: number) => void, isBackwards = false): void {
    for (const quota of this.quotas) quota.held = 0;
    for (let step = 0; step < this.size && this.quotas.length > 0; step++) {
      const at = isBackwards ? this.size - 1 - step : step;
      for (const quota of this.quotasAt(at, this.get(at))) quota.held++;
      visit?.(at);
    }
  }

  rangeAt(at: number): Range {
    return this.ranges?.[at] ?? this.range;
  }

  allows(at: number, value: Whole): boolean {
    const { min, max } = this.rangeAt(at);
    if (value < min || value > max) return false;
    for (const test of this.everywhere) if (!test(value, at)) return false;
    if (this.atCell.size === 0) return true;
    const passes = (cell: number) => this.atCell.get(cell)?.every((test) => test(value)) ?? true;
    return passes(at) && (!this.mirrored || passes(this.twinOf(at)));
  }

  /** Whether a cell may take a value without a count leaving its quota, or going further from it. */
  canSet(at: number, value: Whole): boolean {
    if (!this.allows(at, value)) return false;
    if (this.quotas.length === 0) return true;
    const cells = this.mirrored && this.twinOf(at) !== at ? 2 : 1;
    const losing = this.quotasAt(at, this.get(at));
    const gaining = this.quotasAt(at, value);
    for (const quota of losing)
      if (
        quota.held - cells < quota.min &&
        !(this.linesMayFallShort && quota.line !== undefined) &&
        !gaining.includes(quota)
      )
        return false;
    for (const quota of gaining)
      if (quota.held + cells > quota.max && !losing.includes(quota)) return false;
    return true;
  }

  /** Whether too many cells hold what this one does. */
  isSurplus(at: number): boolean {
    return this.quotasAt(at, this.get(at)).some(({ held, max }) => held > max);
  }

  /** Other values for a cell: symbols in the order of their alphabet, and numbers by nearness. */
  otherValues(
    value: Whole,
    rules: readonly Clue[] = [],
    assign: (value: Whole) => void = () => {},
  ): Iterable<Whole> {
    const { symbols } = this.variable;
    if (!symbols) return alternatives(value, this.range, rules, this.frame, assign);
    this.otherSymbols[value as number] ??= [...Array(symbols.length).keys()].filter(
      (other) => other !== value,
    );
    return this.otherSymbols[value as number];
  }

  private quotasAt(at: number, value: Whole): readonly Quota[] {
    const overall = this.quotasOf.get(value) ?? NO_QUOTAS;
    if (this.quotasIn.size === 0) return overall;
    const { cols } = this.table;
    const inLines = [Math.floor(at / cols), ~(at % cols)].flatMap(
      (line) => this.quotasIn.get(line) ?? [],
    );
    return [...overall, ...inLines.filter(({ values }) => values.includes(value))];
  }

  private twinOf(at: number): number {
    const { cols } = this.table;
    return (at % cols) * cols + Math.floor(at / cols);
  }

  private setOne(at: number, value: Whole): void {
    if (this.quotas.length > 0) {
      for (const quota of this.quotasAt(at, this.get(at))) quota.held--;
      for (const quota of this.quotasAt(at, value)) quota.held++;
    }
    const [row, col] = [Math.floor(at / this.table.cols), at % this.table.cols];
    const { tallies } = this.frame;
    if (tallies.size > 0)
      for (const [expr, { table, sums, beforeSet }] of tallies) {
        if (table !== this.table) continue;
        // Running sums still hold up to this cell.
        if (sums) sums.length = Math.min(sums.length, at + 1);
        else if (beforeSet) beforeSet(row, col, value);
        else tallies.delete(expr);
      }
    this.table.set(row, col, value);
  }
}

/** Every index below `length` once, spread evenly from the start, so that no edit piles up in a corner. */
export function* scattered(length: number, start = 0): Generator<number> {
  let stride = Math.max(1, Math.round(length * 0.618));
  while (gcd(length, stride) > 1) stride++;
  for (let step = 0, at = start; step < length; step++, at = (at + stride) % length) yield at;
}
