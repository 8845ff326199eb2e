import { type Expr, evaluate } from "../format/index.ts";
import {
  add,
  clamp,
  divide,
  divideUp,
  multiply,
  type Range,
  subtract,
  type Whole,
} from "../whole.ts";
import { alternatives } from "./alternatives.ts";
import { leaveOpen, termsOn, type ValueRule } from "./stand-in.ts";
import { scattered, type TableWork } from "./table-work.ts";

/** The value nearest to `aim`, or else to a count's or a total's present one, for which the rule would hold. */
export function nearestTally(
  rule: ValueRule,
  term: Expr,
  range: Range,
  work: TableWork,
  aim: Whole = evaluate(term, work.frame),
): Whole | undefined {
  const open = leaveOpen(rule, term, work);
  const from = clamp(aim, range);
  if (open.passes(from)) return from;
  for (const value of alternatives(from, range, [open], work.frame, open.assign))
    if (open.passes(value)) return value;
  return undefined;
}

/** Spreads the difference evenly, and then gives what is left to whichever cells have room. */
export function mendTotal(rule: ValueRule, work: TableWork): void {
  const totals = termsOn(rule, work.variable).filter((term) => term.kind === "total");
  const term = totals[work.round % totals.length];
  const cells = work.cellsOf(term.region);
  const { min, max } = work.range;
  const wanted = nearestTally(
    rule,
    term,
    { min: multiply(min, cells.length), max: multiply(max, cells.length) },
    work,
  );
  if (wanted === undefined) return;
  for (const evenly of [true, true, false]) {
    let missing = subtract(wanted, evaluate(term, work.frame));
    let left = cells.length;
    for (const index of scattered(cells.length)) {
      if (missing === 0) return;
      const step = evenly ? (missing > 0 ? divideUp : divide)(missing, left--) : missing;
      const old = work.get(cells[index]);
      const value = clamp(add(old, step), work.rangeAt(cells[index]));
      if (!work.canSet(cells[index], value)) continue;
      work.set(cells[index], value);
      missing = subtract(missing, subtract(value, old));
    }
  }
}
