// A rule on how often each value comes, as `for x in 1..m: count(a, x) % 2 = 0`. Mended one value
// at a time, each would take its cells from another, and undo that.
import { type Expr, evaluate, type Rule, someIndex, variablesIn } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import { leaveOpen, termsOn, type ValueRule } from "./stand-in.ts";
import { scattered, type TableWork } from "./table-work.ts";
import { nearestTally } from "./total.ts";

/** The count through which alone a rule reads the table, if each index has it count another value. */
export function countByIndex(rule: Rule, work: TableWork): (Expr & { kind: "count" }) | undefined {
  const [term, another] = termsOn(rule, work.variable);
  if (another || term?.kind !== "count" || term.region.part !== "whole") return undefined;
  const isByIndex = variablesIn(...term.among).includes(rule.indices[0]?.variable);
  return isByIndex && rule.indices.length === 1 && term.among.length === 1 ? term : undefined;
}

/** Settles every count so that they add up as before, and then moves cells between the values. */
export function mendEveryCount(
  rule: ValueRule,
  term: Expr & { kind: "count" },
  work: TableWork,
): void {
  const { frame, range } = work;
  const { passes } = leaveOpen(rule, term, work);
  /** The cells that each value is to gain, and those that all are to gain together. */
  const gains = new Map<Whole, number>();
  let balance = 0;
  function settle(isSpare: boolean): void {
    someIndex(rule.indices, frame, () => {
      const value = evaluate(term.among[0], frame);
      const gain = gains.get(value) ?? 0;
      const count = Number(evaluate(term, frame)) + gain;
      const max = value >= range.min && value <= range.max ? work.size : 0;
      const isKept = !isSpare && passes(count);
      const aim = count - (isSpare ? balance : Math.sign(balance));
      const wanted = isKept ? count : nearestTally(rule, term, { min: 0, max }, work, aim);
      let step = Number(wanted ?? count) - count;
      if (isSpare && Math.abs(balance + step) >= Math.abs(balance)) step = 0;
      gains.set(value, gain + step);
      balance += step;
      return isSpare && balance === 0;
    });
  }
  settle(false);
  if (balance !== 0) settle(true);

  const takers = [...gains.keys()].filter((value) => (gains.get(value) as number) > 0);
  // What is still out of balance goes to, or comes from, values that the rule does not count.
  const uncounted = [range.min, range.max].find((value) => !gains.has(value));
  if (balance < 0 && uncounted !== undefined) {
    gains.set(uncounted, -balance);
    takers.push(uncounted);
  }
  for (const at of scattered(work.size)) {
    const [old, taker] = [work.get(at), takers.at(-1)];
    if (taker === undefined) return;
    const gain = gains.get(old);
    if ((gain ?? -balance) >= 0 || !work.canSet(at, taker)) continue;
    work.set(at, taker);
    if (gain === undefined) balance--;
    else gains.set(old, gain + 1);
    gains.set(taker, (gains.get(taker) as number) - 1);
    if (gains.get(taker) === 0) takers.pop();
  }
}
