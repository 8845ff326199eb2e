import { type Case, cellsOf, counted, InputError, OutputError, OutputReader } from "@gridsmith/io";
import { highlight, MAX_DRAWN_CELLS, type Picture } from "@gridsmith/picture";
import { faultOf } from "../answers/fault.ts";
import { answerText, readAnswer } from "../answers/layout.ts";
import { drawCase, drawSymbols } from "../pictures.ts";
import type { BoardAnswer, Fault, Problem } from "../problem.ts";
import { solverOf } from "../problem.ts";
import { openCases, type SolveOptions } from "../solve.ts";
import type { Text } from "./run.ts";

export interface CheckOptions extends SolveOptions {
  /** The jury's output. It is judged too, and a wrong one makes the verdict "FAIL". */
  readonly answer?: Text;
  /** Whitespace that would only earn a note is a format error. */
  readonly strict?: boolean;
  /** With "any", even words whose case the problem fixes are read in either. */
  readonly letterCase?: "exact" | "any";
}

/** One case's answer, to set beside another. Both parts are left out past 10,000 cells. */
export interface ShownAnswer {
  readonly text?: string;
  readonly picture?: Picture;
}

export interface CheckResult {
  /** Accepted; wrong answer; wrong output format; or the input or the jury's answer is at fault. */
  readonly verdict: "AC" | "WA" | "PE" | "FAIL";
  readonly reason: string;
  /** Whitespace that was forgiven. */
  readonly notes: readonly string[];
  /** The first wrong case. */
  readonly case?: number;
  /** Where outputs are compared word by word: the first that differs, from 1. */
  readonly word?: number;
  /** That case's answer in the output, with the offending cells marked, if it could be read. */
  readonly given?: ShownAnswer;
  readonly right?: ShownAnswer;
  /** Under an `output` block: that case's input, to stand beside the picture of `given`. */
  readonly inputPicture?: Picture;
}

/** Judges an output by the problem's rules. An unreadable input is the verdict "FAIL". */
export function checkOutput(
  problem: Problem,
  input: Text,
  output: Text,
  options: CheckOptions = {},
): CheckResult {
  try {
    return checkOrThrow(problem, input, output, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { verdict: "FAIL", reason: `the input is unreadable: ${error.message}`, notes: [] };
  }
}

/** As `checkOutput`, but an unreadable input throws its `InputError`. */
export function checkOrThrow(
  problem: Problem,
  input: Text,
  output: Text,
  options: CheckOptions = {},
): CheckResult {
  if (options.answer !== undefined) {
    const jury = judgeByRules(problem, input, options.answer, {
      ...options,
      strict: false,
      onWarning: undefined,
    });
    if (jury.verdict !== "AC") {
      return { verdict: "FAIL", reason: `the answer file is wrong: ${jury.reason}`, notes: [] };
    }
  }
  return judgeByRules(problem, input, output, options);
}

function judgeByRules(
  problem: Problem,
  input: Text,
  text: Text,
  options: CheckOptions,
): CheckResult {
  const cases = openCases(problem, input, options);
  let testCase: Case | undefined;
  let result: CheckResult | undefined;
  try {
    const output = new OutputReader(text, options.strict ?? false, options.letterCase === "any");
    for (testCase = cases.next(); testCase; testCase = cases.next()) {
      result = judgeCase(problem, testCase, output, cases.count);
      if (result) break;
    }
    if (!result) {
      output.end(solverOf(problem).layout?.blankLineBetween?.noteIfLast);
      const notes = [...output.notes.values()];
      return { verdict: "AC", reason: counted(cases.count, "case"), notes };
    }
  } catch (error) {
    if (!(error instanceof OutputError)) throw error;
    if (!testCase && cases.count > 0) {
      return { verdict: error.verdict, reason: error.message, notes: [] };
    }
    result = testCase
      ? failure(problem, testCase, cases.count, error.verdict, { reason: error.message })
      : { verdict: error.verdict, reason: error.message, notes: [] };
  }
  // A verdict on half of a broken input would blame the wrong party.
  while (cases.next());
  return result;
}

function judgeCase(problem: Problem, testCase: Case, output: OutputReader, number: number) {
  const given = readAnswer(problem, output, testCase, number);
  const fault = faultOf(solverOf(problem), testCase, given);
  if (!fault) return undefined;
  const result = failure(problem, testCase, number, "WA", fault);
  return { ...result, given: show(problem, testCase, given, number, fault) };
}

function failure(
  problem: Problem,
  testCase: Case,
  number: number,
  verdict: "WA" | "PE",
  { reason }: Fault,
): CheckResult {
  const drawable = cellsOf(problem, testCase) <= MAX_DRAWN_CELLS;
  const solver = solverOf(problem);
  const right = drawable ? show(problem, testCase, solver.solve(testCase), number) : {};
  return {
    verdict,
    reason: `case ${number}: ${reason}`,
    notes: [],
    case: number,
    // Where the answer has a picture of its own, a drawing of the case would pass for it.
    right:
      solver.answer.board || solver.answer.draw
        ? right
        : { ...right, picture: drawCase(problem, testCase) },
  };
}

function show(
  problem: Problem,
  testCase: Case,
  answer: unknown,
  number: number,
  fault?: Fault,
): ShownAnswer {
  const format = solverOf(problem).answer;
  const { board } = format;
  const grid = board && (answer as BoardAnswer);
  if (!board || !grid) {
    const text = answerText(problem, answer, number);
    const isLarge = cellsOf(problem, testCase) > MAX_DRAWN_CELLS;
    if (format.draw) return isLarge ? {} : { text, picture: format.draw(testCase, answer, fault) };
    return text.length > MAX_DRAWN_CELLS ? {} : { text };
  }
  const picture = drawSymbols(problem, grid, board.symbols);
  if (!picture) return {};
  return {
    text: answerText(problem, answer, number),
    picture: highlight(picture, fault?.cells ?? [], { tone: "wrong", meaning: "at fault" }),
  };
}
