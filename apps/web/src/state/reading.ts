import {
  type Case,
  CaseReader,
  cellsOf,
  cloneCase,
  type FormatTree,
  firstViolation,
  InputError,
  parseNotation,
  type ReaderOptions,
  toText,
  type Violation,
  Writer,
} from "@gridsmith/io";
import { MAX_DRAWN_CELLS } from "@gridsmith/picture";
import { type Problem, solverOf, writeAnswer } from "@gridsmith/testing";
import { computed, type ReadonlySignal } from "@preact/signals";
import { documentId, listedProblem, work } from "./document.ts";

interface Layout {
  readonly cases: readonly Case[];
  /** The line on which each case starts, from 0. */
  readonly starts: readonly number[];
  readonly warnings: readonly string[];
}

/** A broken rule. `case` counts from 0, and is absent if only the whole input breaks it. */
export type BrokenRule = Partial<Violation> & { readonly reason: string; readonly case?: number };

/** A text that has the format's layout, and so can be drawn and edited. */
export interface InputReading extends Layout {
  readonly problem: Problem;
  readonly text: string;
  /** Present if it breaks a rule that the answer depends on. It then has no answer. */
  readonly error?: InputError;
  /** That rule; or else the first of the judge's limits that it passes. */
  readonly fault?: BrokenRule;
  /** It would take long enough to solve to be felt, so the worker does that. */
  readonly large: boolean;
  /** Each case's part of the output. */
  readonly answers?: readonly string[];
}

const MOST_CELLS_AT_ONCE = 1_000_000;

/** Work is stored, so an error that took the page down would do so again at every visit. */
function orMistake<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    reportError(error);
    return new InputError({ line: 1, column: 1 }, `gridsmith failed on this: ${error}`);
  }
}

/** The user's own format, if there is one. */
export const ownFormat: ReadonlySignal<FormatTree | InputError | undefined> = computed(() =>
  work.format.value.trim() ? orMistake(() => parseNotation(work.format.value)) : undefined,
);

export const problem: ReadonlySignal<Problem | undefined> = computed(() => {
  const format = ownFormat.value;
  return (
    listedProblem.value ?? (format && !(format instanceof InputError) ? { format } : undefined)
  );
});

/** Reads a text, by default without regard to any rule. */
export function layoutOf(
  problem: Problem,
  text: string,
  options: ReaderOptions = { rules: "none" },
): Layout | InputError {
  const [cases, starts, warnings]: [Case[], number[], string[]] = [[], [], []];
  return orMistake(() => {
    const onWarning = (warning: string) => warnings.push(warning);
    const reader = new CaseReader(problem, text, { ...options, onWarning });
    for (let next = reader.next(); next; next = reader.next()) {
      cases.push(cloneCase(next));
      starts.push(reader.line - 1);
    }
    return { cases, starts, warnings };
  });
}

function read(problem: Problem, text: string): InputReading | InputError {
  const { format } = problem;
  const lawful = layoutOf(problem, text, {});
  if (lawful instanceof InputError) {
    const layout = layoutOf(problem, text);
    if (layout instanceof InputError) return layout;
    const binding = format.rules.filter(({ limit }) => !limit);
    const { reason, case: number } = lawful;
    const fault = firstViolation(format, layout.cases, binding) ?? {
      reason,
      case: number && number - 1,
    };
    return { ...layout, problem, text, error: lawful, fault, large: false };
  }
  const { cases } = lawful;
  const large = cases.reduce((sum, one) => sum + cellsOf(problem, one), 0) > MOST_CELLS_AT_ONCE;
  const limits = format.rules.filter(({ limit }) => limit);
  const answers = problem.solver && !large ? solveEach(problem, cases) : undefined;
  return { ...lawful, problem, text, fault: firstViolation(format, cases, limits), large, answers };
}

function solveEach(problem: Problem, cases: readonly Case[]): string[] {
  let text = "";
  const out = new Writer((bytes) => {
    text += toText(bytes);
  });
  return cases.map((testCase, at) => {
    text = "";
    writeAnswer(problem, out, solverOf(problem).solve(testCase), at + 1);
    out.flush();
    return text;
  });
}

const latest = computed(() => {
  const [known, text] = [problem.value, work.text.value];
  return known && !work.file.value ? orMistake(() => read(known, text)) : undefined;
});

/** Why the input has no answer: a mistake in its layout, or a broken rule. */
export const inputError: ReadonlySignal<InputError | undefined> = computed(() =>
  latest.value instanceof InputError ? latest.value : latest.value?.error,
);

/** The input as it stands. Everything that answers, judges or edits starts from this. */
export const reading: ReadonlySignal<InputReading | undefined> = computed(() =>
  latest.value instanceof InputError ? undefined : latest.value,
);

let lastGood: { id: string; reading: InputReading | undefined } | undefined;

/** The same or, while there is a mistake, the last that could be read: only to be looked at. */
export const lastReading: ReadonlySignal<InputReading | undefined> = computed(() => {
  const nothingToRead = work.file.value || (!listedProblem.value && !ownFormat.value);
  if (reading.value || nothingToRead) lastGood = { id: documentId.value, reading: reading.value };
  return lastGood?.id === documentId.value ? lastGood.reading : undefined;
});

export const caseIndex: ReadonlySignal<number> = computed(() =>
  Math.max(0, Math.min(work.selected.value, (lastReading.value?.cases.length ?? 0) - 1)),
);

export const shownCase: ReadonlySignal<Case | undefined> = computed(
  () => reading.value?.cases[caseIndex.value],
);

/** The case on show, if it can be both solved and drawn. */
export const drawnCase: ReadonlySignal<Case | undefined> = computed(() => {
  const testCase = inputError.value ? undefined : shownCase.value;
  const fits = testCase && problem.value && cellsOf(problem.value, testCase) <= MAX_DRAWN_CELLS;
  return fits ? testCase : undefined;
});

/** An input that is too large to solve at once. */
export const largeInput: ReadonlySignal<string | File | undefined> = computed(
  () =>
    listedProblem.value &&
    (work.file.value ?? (reading.value?.large ? reading.value.text : undefined)),
);
