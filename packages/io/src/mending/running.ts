import { constantOf, type Expr, evaluate, orFalse, spanAlong } from "../format/index.ts";
import { memoised } from "../memoised.ts";
import type { Whole } from "../whole.ts";
import { termsOn, type ValueRule } from "./stand-in.ts";
import type { TableWork } from "./table-work.ts";

/** Where a count or a total along an array ends, if it starts at a fixed place. */
export function runningEnd(term: Expr): Expr | undefined {
  const span = spanAlong(term);
  return span && constantOf(span[0]) !== undefined ? span[1] : undefined;
}

/**
 * For a running count or total, as in `for i: total(a[1..i]) >= 0`: changes the cell that has just
 * come in, which leaves the rule met for every earlier index. False if that will not do.
 */
export function mendNewest(rule: ValueRule, work: TableWork): boolean {
  const { frame } = work;
  const terms = termsOn(rule, work.variable);
  const ends = terms.flatMap((term) => runningEnd(term) ?? []);
  const at = Math.max(...ends.map((end) => Number(evaluate(end, frame)))) - 1;
  if (at < 0 || at >= work.size || terms.some(({ kind }) => kind === "each")) return false;
  const [old, holds] = [work.get(at), rule.testOf(rule.operands)];
  const assign = (value: Whole) => work.set(at, value);
  const suits = (value: Whole) => {
    assign(old);
    if (!work.allows(at, value)) return false;
    const keepsQuotas = work.canSet(at, value);
    assign(value);
    if (!orFalse(holds, frame)) return false;
    return (keepsQuotas && !work.isCounted) || tradeLater(at, value, old, work) || keepsQuotas;
  };
  const counted = terms.flatMap((term) => (term.kind === "count" ? term.among : []));
  if (counted.some((value) => suits(evaluate(value, frame)))) return true;
  for (const value of work.otherValues(old, [{ ...rule, indices: [] }], assign))
    if (suits(value)) return true;
  assign(old);
  return false;
}

/** By round and value, how far back the search for a cell has come. */
const searched = memoised((_: TableWork) => new Map<string, number>());

/** Keeps the counts as they were: the last cell after `at` that holds `taken` gets `given`. */
function tradeLater(at: number, taken: Whole, given: Whole, work: TableWork): boolean {
  const key = `${work.round} ${taken}`;
  let other = searched(work).get(key) ?? work.size - 1;
  while (other > at && !(work.get(other) === taken && work.allows(other, given))) other--;
  searched(work).set(key, other);
  if (other > at) work.set(other, given);
  return other > at;
}
