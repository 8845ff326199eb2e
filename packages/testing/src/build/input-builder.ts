import {
  type Case,
  Frame,
  type InputRules,
  type Rule,
  setList,
  untilOf,
  violationOf,
} from "@gridsmith/io";
import { type BuildState, CaseBuilder } from "./case-builder.ts";
import type { Chooser } from "./chooser.ts";
import { startsWithLine } from "./closing-line.ts";
import { isLegal, nearestCaseCount } from "./legality.ts";
import { planFor, type Stage } from "./plan.ts";
import { RangeFinder } from "./ranges.ts";

/**
 * Builds the cases of one input from what choosers propose. It is the only maker of cases, so
 * whatever is generated, shrunk or enumerated obeys every rule.
 */
export class InputBuilder {
  readonly cases: Case[] = [];
  private readonly rules: InputRules;
  private readonly count: number;
  private readonly state: BuildState;

  /** Sums are shared out among `count` cases. With any other number, ask `isLegal`. */
  constructor(rules: InputRules, count: number) {
    const plan = planFor(rules.format);
    const frame = new Frame(plan.variables.length);
    frame.slots[plan.count.slot] = count;
    // A turn that is built ahead may ask for a list before its repeat has run.
    for (const list of plan.lists) setList(list, [], frame);
    this.rules = rules;
    this.count = count;
    const followers = plan.rulePlans.flatMap(({ follow }) => follow?.(frame) ?? []);
    this.state = { plan, frame, finder: new RangeFinder(plan, frame), followers };
  }

  /** One more case. At a dead end it gives undefined, and the input is as it was. */
  add(chooser: Chooser): Case | undefined {
    const { state, rules, cases } = this;
    const { plan, frame, followers } = state;
    const { format } = plan;
    const [head, body] = [format.head, format.body].map((lines) => plan.stages.get(lines) as Stage);
    const left = Math.max(1, this.count - cases.length);
    const openCase = (share: number) => {
      for (const follower of followers) follower.beforeCase?.(left - 1, share);
    };
    const builder = new CaseBuilder(state, chooser);
    frame.tallies.clear();
    for (const { slot } of body.variables) frame.slots[slot] = undefined;
    if (cases.length === 0 && head.variables.length > Number(format.counter !== undefined)) {
      for (const { slot } of head.variables)
        if (slot !== plan.count.slot) frame.slots[slot] = undefined;
      openCase(1);
      if (!builder.build(head)) return undefined;
    }
    openCase(chooser.share?.(left) ?? 1);
    if (!builder.build(body) || !this.holds(builder.disturbed ? format.rules : plan.unbuilt))
      return undefined;
    const closing = untilOf(format.cases);
    if (closing && startsWithLine(closing, format.body, frame)) return undefined;

    const testCase: Case = {};
    for (const variable of format.variables) {
      if (variable !== format.counter && variable.implicit !== "index")
        testCase[variable.name] = frame.slots[variable.slot];
    }
    if (rules.rule?.(testCase)) return undefined;
    if (
      cases.length + 1 === this.count &&
      plan.checksWhole &&
      !isLegal({ format }, [...cases, testCase])
    )
      return undefined;
    for (const follower of followers) follower.afterCase?.();
    cases.push(testCase);
    return testCase;
  }

  private holds(rules: readonly Rule[]): boolean {
    return rules.every((rule) => !violationOf(rule, this.state.frame));
  }
}

/** One case that is legal in an input with the fewest cases, or undefined at a dead end. */
export function buildCase(rules: InputRules, chooser: Chooser): Case | undefined {
  return new InputBuilder(rules, nearestCaseCount(rules.format, 1)).add(chooser);
}
