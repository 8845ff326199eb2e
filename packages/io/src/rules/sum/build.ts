import { timesOf } from "../../format/count.ts";
import { constantOf, evaluate, regionIn } from "../../format/evaluate.ts";
import { apply, bareName, constant, named, show, variablesIn } from "../../format/expression.ts";
import type { Block, ComparisonSign, Expr, Frame, Variable } from "../../format/index.ts";
import { repeatOf } from "../../format/turns.ts";
import type { Building, Follower, Planning, RulePlan } from "../../mending/building.ts";
import {
  add,
  greatest,
  isInfinite,
  least,
  multiply,
  type Range,
  subtract,
  type Whole,
} from "../../whole.ts";
import { comparing } from "../compare/check.ts";
import { capsTheSum, type Sum } from "./check.ts";

export function building(parts: Sum): Building {
  const { term, sign, bound } = parts;
  const most = capsTheSum(parts) && !regionIn([term]) ? constantOf(bound) : undefined;
  return {
    plan: (planning) => plan(parts, planning),
    cap:
      most === undefined
        ? undefined
        : { name: `sum(${show(term)})`, term, most: most - Number(sign === "<") },
  };
}

/** What is known of a sum before any input is built. */
interface Budget extends Sum {
  readonly names: readonly Variable[];
  readonly termRange: Range;
  /** The blocks around the term. */
  readonly scope: readonly Block[];
  /** What one case adds. */
  readonly caseRange: Range;
  readonly boundRange: Range;
  /** The least and the most that all the other cases and turns add. */
  readonly taken: Variable;
  readonly given: Variable;
}

/**
 * Turns a sum into ordinary rules on each case or turn that adds to it: `term + taken <= bound` and
 * `term + given >= bound`. A sum that cannot be put so is only checked.
 */
function plan(parts: Sum, { rangeOf, helper }: Planning): RulePlan {
  const { sign, bound } = parts;
  const table = parts.term.kind === "each" && bareName(parts.term);
  const term: Expr = table
    ? { kind: "total", region: { variable: table, part: "whole" } }
    : parts.term;
  const names = variablesIn(term);
  const { scope } = names.reduce((a, b) => (b.scope.length > a.scope.length ? b : a));
  const isPlain = !regionIn([term]) && variablesIn(bound).every((name) => name.scope.length === 0);
  if (!isPlain || sign === "!=" || names.every(({ shared }) => shared)) return {};
  const [termRange, boundRange] = [rangeOf(term), rangeOf(bound)];
  const turns = scope.map(({ count }): Range => {
    const times = timesOf(count);
    return times ? rangeOf(times) : count ? { min: 1, max: Infinity } : { min: 0, max: 1 };
  });
  const caseRange = turns.reduce(spanOfTurns, termRange);
  const [taken, given] = [helper(), helper()];
  const budget = {
    term,
    sign,
    bound,
    names,
    termRange,
    scope,
    caseRange,
    boundRange,
    taken,
    given,
  };
  // The same two names serve first for a repeat's count, and then for each of its turns.
  const times = scope.length === 1 ? timesOf(scope[0].count) : undefined;
  const within = (each: Whole, rest: Variable, sign: ComparisonSign) =>
    [term, ...(times && !isInfinite(each) ? [apply("*", times, constant(each))] : [])].map((own) =>
      comparing(apply("+", own, named(rest)), sign, bound),
    );
  const room = Number(boundRange.max) - Number(sign === "<");
  return {
    implied: [
      ...(capsTheSum(parts) ? within(termRange.min, taken, sign === "<" ? "<" : "<=") : []),
      ...(sign[0] !== "<" ? within(termRange.max, given, sign === ">" ? ">" : ">=") : []),
    ],
    mostCases:
      capsTheSum(parts) && caseRange.min > 0 ? Math.floor(room / Number(caseRange.min)) : undefined,
    isEnsured: sign[0] === "<" && bound.kind === "number" && termRange.min >= 0,
    follow: (frame) => new Allowance(budget, frame),
  };
}

function spanOfTurns(each: Range, turns: Range): Range {
  return {
    min: least(multiply(each.min, turns.min), multiply(each.min, turns.max)),
    max: greatest(multiply(each.max, turns.min), multiply(each.max, turns.max)),
  };
}

const FAR = 2n ** 200n;

/** Shares one sum out over the cases of one input, and over their turns. */
class Allowance implements Follower {
  readonly repeat: Block | undefined;
  private readonly budget: Budget;
  private readonly frame: Frame;
  /** What the earlier cases have added, and this one so far. */
  private settled: Whole = 0;
  private inCase: Whole = 0;
  /** What the other cases add or keep, at least and at most. */
  private others: Range = { min: 0, max: 0 };

  constructor(budget: Budget, frame: Frame) {
    this.repeat = repeatOf(budget);
    this.frame = frame;
    this.budget = budget;
  }

  beforeCase(later: number, share: number): void {
    this.inCase = 0;
    const { caseRange } = this.budget;
    this.others = this.reserve({ min: this.settled, max: this.settled }, caseRange, later, share);
    this.publish(this.others, caseRange);
  }

  beforeTurn(later: number, share: number): void {
    const { termRange, scope } = this.budget;
    const before = {
      min: add(this.others.min, this.inCase),
      max: add(this.others.max, this.inCase),
    };
    // Under an `either`, the later turns need add nothing.
    const adding = scope.at(-1) === this.repeat || termRange.min < 0 ? later : 0;
    const rest = this.reserve(before, termRange, adding, share);
    // Under two blocks, there is no telling how many turns are still to come.
    this.publish(scope.length > 1 ? { min: rest.min, max: Infinity } : rest, termRange);
  }

  rulesOut(branch: Block): boolean {
    const { scope, termRange, taken, bound, sign } = this.budget;
    if (branch !== scope.at(-1) || !capsTheSum(this.budget) || !this.knowsBound()) return false;
    const lowest = add(this.frame.slots[taken.slot] as Whole, termRange.min);
    return add(lowest, Number(sign === "<")) > evaluate(bound, this.frame);
  }

  afterTurn(): void {
    const { frame } = this;
    const { term, names } = this.budget;
    if (names.some(({ slot }) => frame.slots[slot] === undefined)) return;
    this.inCase = add(this.inCase, evaluate(term, frame));
  }

  afterCase(): void {
    if (!this.repeat) this.afterTurn();
    this.settled = add(this.settled, this.inCase);
  }

  private knowsBound(): boolean {
    const { bound } = this.budget;
    return (
      bound.kind === "number" ||
      variablesIn(bound).every(({ slot }) => this.frame.slots[slot] !== undefined)
    );
  }

  /** Adds to `before` what the `later` ones need, and the part of the rest that is kept for them. */
  private reserve(before: Range, each: Range, later: number, share: number): Range {
    const { frame } = this;
    const { sign, bound, boundRange } = this.budget;
    const min = add(before.min, multiply(each.min, later));
    const max = add(before.max, multiply(each.max, later));
    const spare = Number(
      subtract(this.knowsBound() ? evaluate(bound, frame) : boundRange.min, add(min, each.min)),
    );
    const kept =
      sign !== "=" && share < 1 && spare > 0 && spare < 2 ** 53
        ? Math.floor(spare * (1 - share))
        : 0;
    return { min: add(min, kept), max };
  }

  /** Sets the two helper names. Far from the bound they stay the same, so that ranges can be reused. */
  private publish(rest: Range, each: Range): void {
    const { frame } = this;
    const { taken, given, boundRange } = this.budget;
    frame.slots[taken.slot] = greatest(
      greatest(rest.min, -FAR),
      subtract(subtract(boundRange.min, each.max), 1),
    );
    frame.slots[given.slot] = least(
      least(rest.max, FAR),
      add(subtract(boundRange.max, each.min), 1),
    );
  }
}
