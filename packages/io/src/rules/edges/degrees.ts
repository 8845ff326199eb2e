import type { Expr, Frame, Graph, Rule } from "../../format/index.ts";
import { bareName, evaluate, NoValue, readFrom, variablesIn } from "../../format/index.ts";
import { addends } from "../../mending/index.ts";
import type { Whole } from "../../whole.ts";

/** How many edges a vertex may have. An edge counts by `weights` at its first end and at its second. */
export interface DegreeCap {
  readonly weights: readonly number[];
  mostAt(vertex: Whole): number;
}

/** Reads rules such as `for x in 1..n: count(u, x) + count(v, x) <= 3`. */
export function degreeCaps({ ends }: Graph, rules: readonly Rule[], frame: Frame): DegreeCap[] {
  return rules.flatMap(({ comparison: fact, indices: [index, another] }) => {
    if (!fact || !index || another) return [];
    const endOf = (term: Expr) =>
      term.kind === "count" &&
      term.region.part === "whole" &&
      term.among.every((value) => bareName(value) === index.variable)
        ? ends.indexOf(term.region.variable.turnsOf ?? term.region.variable)
        : -1;
    const [degree, sign, most] = readFrom(fact, endOf(addends(fact.left)[0]) >= 0);
    const sides = addends(degree).map(endOf);
    const isKnown = variablesIn(most, index.from, index.to).every(
      ({ scope, turnsOf }) => !turnsOf && scope.length === 0,
    );
    if (sides.includes(-1) || !isKnown || /[>!]/.test(sign)) return [];
    const weights = [0, 1].map((side) => sides.filter((one) => one === side).length);
    function mostAt(vertex: Whole): number {
      frame.slots[index.variable.slot] = vertex;
      try {
        const applies =
          vertex >= evaluate(index.from, frame) && vertex <= evaluate(index.to, frame);
        return applies ? Number(evaluate(most, frame)) - Number(sign === "<") : Infinity;
      } catch (error) {
        if (error instanceof NoValue) return Infinity;
        throw error;
      }
    }
    return { weights, mostAt };
  });
}
