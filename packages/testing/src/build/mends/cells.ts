import { type Expr, evaluate, type Rule, type Whole } from "@gridsmith/io";
import type { Draft, ValueTest } from "../draft.ts";
import { termsOn, withHole } from "../holes.ts";
import { testFor } from "../tests.ts";

export function cellsFor(term: Expr, draft: Draft): number[] {
  if (term.kind === "each") return draft.cellsOf(term.region);
  if (term.kind !== "cell") return [];
  const [row, col] = [term.row, term.col].map((index) => Number(evaluate(index, draft.frame)) - 1);
  const { rows, cols } = draft.table;
  return row >= 0 && row < rows && col >= 0 && col < cols ? [row * cols + col] : [];
}

function solving(rule: Rule, term: Expr, { frame, hole }: Draft) {
  const open = withHole(rule, term, hole);
  const test = testFor(open);
  const assign = (value: Whole) => {
    frame.slots[hole.slot] = value;
  };
  const passes: ValueTest = (value) => {
    assign(value);
    return test(frame);
  };
  return { open, assign, passes };
}

/** If a rule says only what some cells may hold, later mends keep to it. */
export function restrictCells(rule: Rule, draft: Draft): void {
  const [term, another] = termsOn(rule, draft.variable);
  if (another || rule.indices.length > 0 || (term?.kind !== "each" && term?.kind !== "cell"))
    return;
  const { passes } = solving(rule, term, draft);
  const allowed = [...(draft.variable.symbols ?? "")].map((_, place) => passes(place));
  const cells =
    term.kind === "each" && term.region.part === "whole" ? "all" : cellsFor(term, draft);
  draft.restrict(cells, draft.variable.symbols ? (value) => allowed[value as number] : passes);
}

/** Changes the cells that a rule names, the last first, until it holds. */
export function mendCells(rule: Rule, draft: Draft): void {
  const terms = termsOn(rule, draft.variable).filter(
    ({ kind }) => kind === "cell" || kind === "each",
  );
  const each = terms.find(({ kind }) => kind === "each");
  const lastFirst = terms
    .map((term) => ({ term, cells: cellsFor(term, draft) }))
    .sort((a, b) => b.cells[0] - a.cells[0]);
  for (const { term, cells } of lastFirst.filter(({ term }) => !each || term === each)) {
    const { open, assign, passes } = solving(rule, term, draft);
    let mended = true;
    for (const at of cells) {
      const old = draft.get(at);
      if (passes(old)) continue;
      let fallback: Whole | undefined;
      let tries = 0;
      for (const value of draft.otherValues(old, [open], assign)) {
        tries++;
        if (!passes(value) || !draft.allows(at, value)) continue;
        const keepsQuotas = draft.canSet(at, value);
        if (keepsQuotas || fallback === undefined) fallback = value;
        if (keepsQuotas) break;
      }
      if (fallback === undefined && each) draft.onDeadEnd?.(tries);
      if (fallback === undefined) mended = false;
      else draft.set(at, fallback);
    }
    if (mended) return;
  }
}
