// Where an output that meets the rules of its block parts from the answer.
import {
  type Branch,
  decimalsOf,
  decimalText,
  type Expr,
  eachLeaf,
  eachTurn,
  evaluate,
  type Frame,
  NoValue,
  type OutputTree,
  quoted,
  type Rule,
  regionIn,
  show,
  someElement,
  valueAt,
  variableOf,
  type Whole,
} from "@gridsmith/io";
import { type Comparison, compareTokens } from "./compare-tokens.ts";
import { tiedEithers } from "./output-block.ts";

interface Parting {
  readonly given: Branch;
  readonly right: Branch;
  readonly reason: string;
}

/** The first `either` on which the two take different branches. */
export function otherBranch(output: OutputTree, given: Frame, right: Frame): Parting | undefined {
  let parting: Parting | undefined;
  for (const { choice, branches } of tiedEithers(output)) {
    eachLeaf(given.slots[choice.slot], (taken, turns) => {
      const wanted = valueAt(right.slots[choice.slot], turns);
      if (parting || wanted === undefined || wanted === taken) return;
      const [ours, theirs] = [branches[taken as number], branches[wanted as number]];
      const says = ({ word }: Branch) => (word ? `says ${quoted(word)}` : "gives a solution");
      const reason = `the output ${says(ours)}${onTurn(turns)}, but the answer ${says(theirs)}`;
      parting = { given: ours, right: theirs, reason };
    });
  }
  return parting;
}

export function onTurn(turns: readonly number[]): string {
  return turns.length > 0 ? ` on turn ${turns.map((turn) => turn + 1).join(", ")}` : "";
}

/** Why a `same(...)` is broken, if this is one and it is. */
export function otherValue(
  { asInAnswer: expr }: Rule,
  given: Frame,
  right: Frame,
  tolerance: Comparison["tolerance"],
): string | undefined {
  if (!expr) return undefined;
  const [ours, theirs] = [given, right].map((frame) => valuesOf(expr, frame));
  let at = 0;
  const decimals = decimalsOf(expr);
  const isClose = (a: Whole, b: Whole) =>
    compareTokens(decimalText(a, decimals), decimalText(b, decimals), { tolerance }).verdict ===
    "AC";
  const agree = (a: Whole | undefined, b: Whole) =>
    a === b || (decimals && a !== undefined && isClose(a, b));
  while (at < theirs.length && agree(ours[at], theirs[at])) at++;
  if (at === theirs.length && at === ours.length) return undefined;
  const symbols = expr.kind === "count" ? undefined : variableOf(expr)?.symbols;
  const name = (value?: Whole) =>
    value === undefined
      ? "none"
      : symbols
        ? quoted(symbols[value as number])
        : decimalText(value, decimals);
  const which = Math.max(ours.length, theirs.length) > 1 ? `value ${at + 1} of ` : "";
  return `expected ${which}${show(expr)} = ${name(theirs[at])}, as in the answer, found ${name(ours[at])}`;
}

/** On every turn and for every cell, up to any that has no value. */
function valuesOf(expr: Expr, frame: Frame): Whole[] {
  const values: Whole[] = [];
  const [region, add] = [regionIn([expr]), () => values.push(evaluate(expr, frame)) < 0];
  try {
    eachTurn(expr)(frame, region ? () => someElement(region, frame, add) : add);
  } catch (error) {
    if (!(error instanceof NoValue)) throw error;
  }
  return values;
}
