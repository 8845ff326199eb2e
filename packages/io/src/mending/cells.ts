import { bareName, type Expr, evaluate, variablesIn } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import { leaveOpen, termsOn, type ValueRule } from "./stand-in.ts";
import type { TableWork, ValueTest } from "./table-work.ts";

const CELLS_FOR_A_TRY = 50;

/** The cells of the table that a term reads, by their indexes. */
export function cellsFor(term: Expr, work: TableWork): number[] {
  if (term.kind === "each") return work.cellsOf(term.region);
  if (term.kind !== "cell") return [];
  const [row, col] = [term.row, term.col].map((index) => Number(evaluate(index, work.frame)) - 1);
  const { rows, cols } = work.table;
  return row >= 0 && row < rows && col >= 0 && col < cols ? [row * cols + col] : [];
}

/** If a rule says only what some cells may hold, later mends keep to it. */
export function restrictCells(rule: ValueRule, work: TableWork): void {
  const [term, another] = termsOn(rule, work.variable);
  if (another || (term?.kind !== "each" && term?.kind !== "cell")) return;
  const { passes } = leaveOpen(rule, term, work);
  if (rule.indices.length > 0) {
    restrictByIndex(rule, term, passes, work);
    return;
  }
  const allowed = [...(work.variable.symbols ?? "")].map((_, place) => passes(place));
  const cells = term.kind === "each" && term.region.part === "whole" ? "all" : cellsFor(term, work);
  work.restrict(cells, work.variable.symbols ? (value) => allowed[value as number] : passes);
}

/** The same for a rule such as `for i: p[i] <= i`, in which the index is the place in an array. */
function restrictByIndex(rule: ValueRule, term: Expr, passes: ValueTest, work: TableWork): void {
  const [{ variable: index, from, to }, another] = rule.indices;
  const isPlace = term.kind === "cell" && bareName(term.col) === index;
  // A rule that names other cells too does not apply where those are missing.
  const isAlone = rule.variables.every((name) => name === work.variable || name.shape.length === 0);
  if (!isPlace || !isAlone || another || work.variable.shape.length > 1) return;
  const { frame, standIn } = work;
  const [first, last] = [from, to].map((end) => Number(evaluate(end, frame)));
  work.restrict("all", (value, at = -1) => {
    if (at < 0 || at + 1 < first || at + 1 > last) return true;
    // The mend that asks may be using both of these slots.
    const [place, open] = [frame.slots[index.slot], frame.slots[standIn.slot]];
    frame.slots[index.slot] = at + 1;
    const isAllowed = passes(value);
    [frame.slots[index.slot], frame.slots[standIn.slot]] = [place, open];
    return isAllowed;
  });
}

/** Changes the cells that a rule names, the last first, until it holds. */
export function mendCells(rule: ValueRule, work: TableWork): void {
  const terms = termsOn(rule, work.variable).filter(
    ({ kind }) => kind === "cell" || kind === "each",
  );
  // In `count(A[i][*], A[i][j]) = 1` the cell is itself counted, so a value has to be tried in it.
  const isCounted = termsOn(rule, work.variable).some(
    (term) => term.kind === "count" && variablesIn(...term.among).includes(work.variable),
  );
  const each = terms.find(({ kind }) => kind === "each");
  const lastFirst = terms
    .map((term) => ({ term, cells: cellsFor(term, work) }))
    .sort((a, b) => b.cells[0] - a.cells[0]);
  for (const { term, cells } of lastFirst.filter(({ term }) => !each || term === each)) {
    const open = leaveOpen(rule, term, work);
    let mended = true;
    for (const at of cells) {
      const old = work.get(at);
      const passes = (value: Whole) => {
        if (!isCounted) return open.passes(value);
        work.set(at, value);
        const holds = open.passes(value);
        work.set(at, old);
        return holds;
      };
      if (open.passes(old)) continue;
      let fallback: Whole | undefined;
      let tries = 0;
      for (const value of work.otherValues(old, [open], open.assign)) {
        tries++;
        if (!passes(value) || !work.allows(at, value)) continue;
        const keepsQuotas = work.canSet(at, value);
        if (keepsQuotas || fallback === undefined) fallback = value;
        if (keepsQuotas) break;
      }
      if (fallback === undefined && each) work.onDeadEnd?.(tries);
      if (fallback === undefined && isCounted) work.effort += CELLS_FOR_A_TRY * tries;
      if (fallback === undefined) mended = false;
      else work.set(at, fallback);
    }
    if (mended) return;
  }
}
