import type { Position } from "@gridsmith/engine";
import { screenFor } from "../format/apart.ts";
import { Frame, NoValue, orFalse } from "../format/evaluate.ts";
import type { Case, FormatTree, Predicate, Rule, Variable } from "../format/index.ts";
import { gatherList, turnAt } from "../format/lists.ts";
import { repeatsAround, someIndex, someTurn, TooManyValues } from "../format/turns.ts";
import { checkingOf } from "./checking.ts";
import type { Breach, RunningCheck } from "./kind.ts";

/** A broken rule, and where. */
export interface Violation {
  readonly rule: Rule;
  /** "expected ..., found ...". */
  readonly reason: string;
  /** Absent for a rule that only the whole input breaks. */
  readonly variable?: Variable;
  /** Of the repeats around that name, from 0. */
  readonly turns: readonly number[];
  readonly cell?: Position;
  /** As in `Breach`. */
  readonly isUntried?: boolean;
}

/** How the rule is broken by the one turn that the frame holds. */
function breachOf(rule: Rule, frame: Frame): Breach | undefined {
  const { check } = checkingOf(rule);
  try {
    if (rule.indices.length === 0) return check(frame);
    let breach: Breach | undefined;
    someIndex(rule.indices, frame, () => {
      breach = check(frame);
      return breach !== undefined;
    });
    return breach;
  } catch (error) {
    if (error instanceof NoValue)
      return { found: error.why, isUntried: error instanceof TooManyValues };
    throw error;
  }
}

/** Whether a rule holds on the one turn that the frame holds. */
export function testFor(rule: Rule): Predicate {
  const { test } = checkingOf(rule);
  if (test && rule.indices.length === 0) return (frame) => orFalse(test, frame);
  return (frame) => !breachOf(rule, frame);
}

/** How the rule is broken on any turn. The frame holds whole cases' values. */
export function violationOf(rule: Rule, frame: Frame): Violation | undefined {
  for (const name of rule.variables) if (name.turnsOf) gatherList(name, frame);
  const isPlain = ({ scope }: Variable) => scope.length === 0;
  if (rule.variables.every(isPlain) && !breachOf(rule, frame)) return undefined;
  const stepped = rule.spans === "case" ? [] : rule.variables;
  const all = repeatsAround(stepped);
  const repeats = rule.spans === "turns" ? all.slice(0, -1) : all;
  let violation: Violation | undefined;
  const isBroken = (turns: readonly number[]) => {
    const breach = breachOf(rule, frame);
    if (!breach) return false;
    const { variable = rule.variables.at(-1), cell, turn, found, expected = rule.text } = breach;
    const own = repeatsAround(variable ? [variable] : []).map(
      (repeat) => turns[repeats.indexOf(repeat)] ?? turn ?? 0,
    );
    violation = {
      rule,
      reason: `expected ${expected}, found ${found}`,
      variable,
      turns: breach.turns ?? own,
      cell,
      ...(breach.isUntried && { isUntried: true }),
    };
    return true;
  };
  const screen = repeats.length > 1 ? screenFor(rule, repeats.at(-1)) : undefined;
  // A breach has to be found on its own turn, to say where it is.
  const clears = screen && (() => (screen(frame) === false ? false : undefined));
  someTurn(stepped, repeats, frame, isBroken, clears);
  if (!violation?.variable?.turnsOf) return violation;
  return { ...violation, ...turnAt(violation.variable, frame, violation.cell) };
}

/** Checks rules on the cases of one input in turn, and follows those that span them. */
export class RuleChecker {
  private readonly running = new Map<Rule, RunningCheck>();

  /** Call once for each case, when the frame holds all of the rule's names. */
  check(rule: Rule, frame: Frame): Violation | undefined {
    const running =
      rule.spans === "input" && (this.running.get(rule) ?? checkingOf(rule).running?.());
    if (!running) return violationOf(rule, frame);
    this.running.set(rule, running);
    try {
      running.add(frame);
      return undefined;
    } catch (error) {
      if (!(error instanceof NoValue)) throw error;
      return { rule, reason: `expected ${rule.text}, found ${error.why}`, turns: [] };
    }
  }

  /** Call after the last case. */
  finish(): Violation | undefined {
    for (const [rule, running] of this.running) {
      const breach = running.finish();
      if (breach)
        return { rule, reason: `expected ${rule.text}, found ${breach.found}`, turns: [] };
    }
    return undefined;
  }
}

/** A frame that holds one of an input's `count` cases. */
export function frameOf(format: FormatTree, testCase: Case, count: number): Frame {
  const frame = new Frame(format.variables.length);
  for (const { name, slot } of format.variables) {
    if (Object.hasOwn(testCase, name)) frame.slots[slot] = testCase[name];
  }
  if (format.counter) frame.slots[format.counter.slot] = count;
  return frame;
}

/** The first rule that these cases break as one input, with the case at fault, from 0. */
export function firstViolation(
  format: FormatTree,
  cases: readonly Case[],
  rules: readonly Rule[] = format.rules,
): (Violation & { readonly case?: number }) | undefined {
  const checker = new RuleChecker();
  const ofCases = rules.filter((rule) => !isShared(rule));
  for (const [index, testCase] of cases.entries()) {
    const frame = frameOf(format, testCase, cases.length);
    for (const rule of index === 0 ? rules : ofCases) {
      const violation = checker.check(rule, frame);
      if (violation) return { ...violation, case: index };
    }
  }
  return checker.finish();
}

/** True for a rule about the lines above the cases alone. */
function isShared(rule: Rule): boolean {
  return rule.variables.length > 0 && rule.variables.every(({ shared }) => shared);
}
