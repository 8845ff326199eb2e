import {
  type ByteSink,
  type ByteSource,
  CaseReader,
  type Input,
  LostRowError,
  MAX_CELLS,
  toText,
  Writer,
} from "@gridsmith/io";
import { answerText, writeAnswer } from "./answers/layout.ts";
import type { AnswerJson, Problem } from "./problem.ts";
import { solverOf } from "./problem.ts";

export interface SolveOptions {
  /** Hears of what was forgiven but may be a mistake, such as a heading above the data. */
  readonly onWarning?: (message: string) => void;
  /** Refuses a case with more cells. The default, 2^30, is also the most. */
  readonly maxCells?: number;
}

export interface SolvedCase {
  readonly case: number;
  readonly answer: AnswerJson;
  /** The answer as it stands in the output. */
  readonly text: string;
}

export function openCases(problem: Problem, input: Input, options: SolveOptions): CaseReader {
  const reader = new CaseReader(problem, input, { onWarning: options.onWarning });
  reader.maxCells = Math.min(MAX_CELLS, options.maxCells ?? MAX_CELLS);
  return reader;
}

/**
 * Streams the answers to `sink` and says how many there were. On bad input, the answers before it
 * still arrive, and then the `InputError` is thrown. Where only the end of the input can show that
 * they are right, they are held until then.
 */
export function solveTo(
  problem: Problem,
  input: Input,
  sink: ByteSink,
  options: SolveOptions = {},
): number {
  const solver = solverOf(problem);
  const held: Uint8Array[] = [];
  const out = new Writer((bytes) =>
    reader.mayBeOutOfStep ? held.push(bytes.slice()) : sink(bytes),
  );
  const flushingFirst =
    (source: ByteSource): ByteSource =>
    (into) => {
      // A read may block for long, and whoever is typing or piping wants the answers so far.
      if (!reader.mayBeOutOfStep) out.flush();
      return source(into);
    };
  const reader = openCases(
    problem,
    typeof input === "function" ? flushingFirst(input) : input,
    options,
  );
  try {
    for (let testCase = reader.next(); testCase; testCase = reader.next()) {
      writeAnswer(problem, out, solver.solve(testCase), reader.count);
    }
  } catch (error) {
    if (error instanceof LostRowError) {
      out.discard();
      held.length = 0;
    }
    throw error;
  } finally {
    out.flush();
    for (const bytes of held) sink(bytes);
  }
  return reader.count;
}

export function solveText(problem: Problem, input: Input, options?: SolveOptions): string {
  let text = "";
  const append = (bytes: Uint8Array) => {
    text += toText(bytes);
  };
  solveTo(problem, input, append, options);
  return text;
}

/** Each answer as data, a case at a time, or held as in `solveTo`. */
export function* solveCases(
  problem: Problem,
  input: Input,
  options: SolveOptions = {},
): Generator<SolvedCase, undefined> {
  const reader = openCases(problem, input, options);
  const held: SolvedCase[] = [];
  try {
    for (let testCase = reader.next(); testCase; testCase = reader.next()) {
      const answer = solverOf(problem).solve(testCase);
      const text = answerText(problem, answer, reader.count);
      const solved = { case: reader.count, answer: solverOf(problem).answer.toJson(answer), text };
      if (reader.mayBeOutOfStep) held.push(solved);
      else yield solved;
    }
  } catch (error) {
    if (!(error instanceof LostRowError)) yield* held;
    throw error;
  }
  yield* held;
}
