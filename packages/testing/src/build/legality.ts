import {
  type Case,
  CaseReader,
  evaluate,
  type FormatTree,
  Frame,
  firstViolation,
  frameOf,
  InputError,
  type InputRules,
  printInput,
  testFor,
  timesOf,
  untilOf,
} from "@gridsmith/io";
import { alternatives } from "@gridsmith/io/mending";
import { startsWithLine } from "./closing-line.ts";
import { isOpenEnded, planFor } from "./plan.ts";

/** The fewest and the most cases of a legal input. The most is infinite if nothing limits them. */
export function caseCounts(format: FormatTree): { min: number; max: number } {
  if (!format.cases) return { min: 1, max: 1 };
  if (!timesOf(format.cases)) {
    const limits = planFor(format).rulePlans.map(({ mostCases = Infinity }) => mostCases);
    return { min: 1, max: Math.min(...limits) };
  }
  const { narrowing, ranges, count } = planFor(format);
  const { min, max } = narrowing.rangeOf(ranges, count);
  return { min: Number(min), max: Number(max) };
}

/** A number of cases that the rules allow, and at least 1 unless they allow no other. */
export function nearestCaseCount(format: FormatTree, wanted: number): number {
  const { min, max } = caseCounts(format);
  const range = { min: Math.min(max, Math.max(1, min)), max };
  const from = Math.max(range.min, Math.min(max, wanted));
  const { counter } = format;
  if (!counter) return from;
  const rules = format.rules.filter(
    ({ spans, variables }) => !spans && variables.length === 1 && variables[0] === counter,
  );
  const frame = new Frame(format.variables.length);
  const holds = (count: number | bigint) => {
    frame.slots[counter.slot] = count;
    return rules.every((rule) => testFor(rule)(frame));
  };
  return holds(from)
    ? from
    : Number([...alternatives(from, range, rules, frame, holds)].find(holds) ?? from);
}

/** Whether a judge could have written these cases as one input. Their tables have to fit their sizes. */
export function isLegal(rules: InputRules, cases: readonly Case[]): boolean {
  const { format } = rules;
  const [first] = cases;
  const [times, closing] = [timesOf(format.cases), untilOf(format.cases)];
  if (!first || (!format.cases && cases.length > 1)) return false;
  if (times && evaluate(times, frameOf(format, first, cases.length)) !== cases.length) return false;
  if (cases.some((testCase) => rules.rule?.(testCase))) return false;
  const sharesMore = format.variables.some(
    (variable) => variable.shared && variable !== format.counter,
  );
  if (sharesMore || isOpenEnded(format)) return readsBack(rules, cases);
  const isClosing = (testCase: Case) =>
    closing && startsWithLine(closing, format.body, frameOf(format, testCase, cases.length));
  return !cases.some(isClosing) && !firstViolation(format, cases);
}

function readsBack(rules: InputRules, cases: readonly Case[]): boolean {
  try {
    const reader = new CaseReader(rules, printInput(rules.format, cases), { strict: true });
    while (reader.next());
    return reader.count === cases.length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
