import { type Expr, evaluate, matcher } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import { growthOrder } from "./regions.ts";
import { serveInOrder, shareOut } from "./share-out.ts";
import { termsOn, type ValueRule } from "./stand-in.ts";
import { type Quota, scattered, type TableWork } from "./table-work.ts";
import { nearestTally } from "./total.ts";

type Count = Expr & { kind: "count" };

/** Up to this many, the chooser says where each missing value goes. */
const FEW = 64;

export function isMet({ min, max, held }: Quota): boolean {
  return held >= min && held <= max;
}

/** Removes the cells that are too many, and then adds those that are missing. */
export function meetQuotas(work: TableWork): void {
  const overall = work.quotas.filter(({ line }) => line === undefined);
  const areMany = overall.length > FEW;
  if (areMany) shareOut(overall, work);
  const quotas = areMany ? work.quotas.filter(({ line }) => line !== undefined) : work.quotas;
  const { rows, cols } = work.table;
  const cellsOf = ({ line }: Quota) => {
    if (line === undefined) return undefined;
    return line >= 0
      ? Array.from({ length: cols }, (_, col) => line * cols + col)
      : Array.from({ length: rows }, (_, row) => row * cols + ~line);
  };
  for (const mayFallShort of [false, true]) {
    work.linesMayFallShort = mayFallShort;
    for (const quota of quotas.filter(({ held, max }) => held > max)) {
      changeCount(work, quota.values, () => Math.min(0, quota.max - quota.held), cellsOf(quota));
    }
  }
  work.linesMayFallShort = false;
  if (overall.some(({ held, max }) => held > max)) serveInOrder(overall, work);
  for (const quota of quotas.filter(({ held, min }) => held < min)) {
    changeCount(work, quota.values, () => Math.max(0, quota.min - quota.held), cellsOf(quota));
  }
}

/** For a count in a window, or in arithmetic. Later rounds try the rule's other counts. */
export function mendCount(rule: ValueRule, work: TableWork): void {
  const counts = termsOn(rule, work.variable).filter(
    (term): term is Count => term.kind === "count",
  );
  const term = counts[work.round % counts.length];
  const cells = term.region.part === "whole" ? undefined : work.cellsOf(term.region);
  const values = term.among.map((value) => evaluate(value, work.frame));
  const same = cells
    ? []
    : work.quotas.filter(
        (quota) => quota.line === undefined && quota.values.join() === values.join(),
      );
  const range = {
    min: Math.max(0, ...same.map(({ min }) => min)),
    max: Math.min(cells?.length ?? work.size, ...same.map(({ max }) => max)),
  };
  const held = Number(evaluate(term, work.frame));
  const wanted = nearestTally(rule, term, range, work);
  if (wanted === undefined) return;
  let missing = Number(wanted) - held;
  const rivals = counts
    .filter((other) => other !== term)
    .flatMap(({ among }) => among.map((value) => evaluate(value, work.frame)));
  const move = (amount: number, partners?: (value: Whole) => boolean) => {
    const changed = changeCount(
      work,
      values,
      (done) => amount - Math.sign(amount) * done,
      cells,
      partners,
    );
    missing -= Math.sign(amount) * changed;
    return Math.sign(amount) * changed;
  };
  if (rivals.length > 0 && rule.comparison?.sign === "=") {
    // A cell that passes from one side to the other counts twice, and upsets no other rule.
    const traded = move(Math.trunc(missing / 2), (value) => rivals.includes(value));
    missing -= traded;
    move(missing, (value) => !rivals.includes(value));
  }
  move(missing);
}

/**
 * Adds cells with these values while `missing` is above 0, or removes them while it is below, and
 * says how many. `isPartner` limits the values that they are made from, or turned into.
 */
function changeCount(
  work: TableWork,
  values: readonly Whole[],
  missing: (changed: number) => number,
  window?: readonly number[],
  isPartner: (value: Whole) => boolean = () => true,
): number {
  if (missing(0) === 0) return 0;
  const adding = missing(0) > 0;
  const sets = work.joined.map((among) => matcher(among, work.frame));
  const keepsRegions = (a: Whole, b: Whole) => sets.every((holds) => holds(a) === holds(b));
  let changed = 0;

  /** A gentle change leaves every region as it is. */
  function change(at: number, gently: boolean): boolean {
    const old = work.get(at);
    if (values.includes(old) === adding) return false;
    for (const value of adding ? values : work.otherValues(old)) {
      if (values.includes(value) !== adding || (gently && !keepsRegions(old, value))) continue;
      if (!isPartner(adding ? old : value) || !work.canSet(at, value)) continue;
      work.set(at, value);
      changed++;
      return true;
    }
    return false;
  }

  function sweep(cells: Iterable<number>, gently: boolean): void {
    for (const at of cells) {
      if (missing(changed) === 0 || missing(changed) > 0 !== adding) return;
      change(window ? window[at] : at, gently);
    }
  }

  const length = window?.length ?? work.size;
  const start = () => {
    const { row, col } = work.placeFor(values[0]) ?? { row: 0, col: 0 };
    const { rows, cols } = work.table;
    return Math.max(0, Math.min(row, rows - 1) * cols + Math.min(col, cols - 1));
  };
  if (adding && !window && missing(0) <= FEW && work.quotas.length <= FEW) {
    for (let placed = true; placed && missing(changed) > 0; ) {
      const from = start();
      placed = false;
      for (let step = 0; step < length && !placed; step++)
        placed = change((from + step) % length, true);
    }
  }
  const offset = window || length === 0 ? 0 : start();
  const everywhere = () => scattered(length, offset % length || 0);
  sweep(everywhere(), true);
  if (missing(changed) === 0 || sets.length === 0) return changed;
  if (!window)
    sweep(growthOrder(work, sets.find((holds) => holds(values[0])) ?? sets[0], start()), false);
  sweep(everywhere(), false);
  return changed;
}
