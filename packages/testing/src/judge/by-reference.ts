// Solving and checking for a problem that has no solver of its own.
import { type Case, cleanText, cloneCase, type Input, InputError, printInput } from "@gridsmith/io";
import type { Problem } from "../problem.ts";
import { SetupError } from "../setup-error.ts";
import { openCases, type SolveOptions } from "../solve.ts";
import type { Judgement } from "./judge-output.ts";
import { hasJudge, type Judges } from "./judges.ts";
import { type Run, runOnce, type Text } from "./run.ts";
import { trial } from "./trial.ts";

export interface ReferenceOptions extends SolveOptions {
  /** A trusted program. */
  readonly reference: Run;
}

export interface AnswerOptions extends Omit<Judges, "validator">, SolveOptions {
  /** A right output. */
  readonly answer?: Text;
}

/** The input as a judge lays it out, so that what the reader forgives does not reach a program. */
export function tidied(
  problem: Problem,
  input: Input,
  options: SolveOptions,
): { input: string; cases: number } {
  const reader = openCases(problem, input, options);
  const cases: Case[] = [];
  for (let next = reader.next(); next; next = reader.next()) cases.push(cloneCase(next));
  return { input: printInput(problem.format, cases), cases: cases.length };
}

export async function solveByReference(
  problem: Problem,
  input: Input,
  { reference, ...reading }: Partial<ReferenceOptions> = {},
): Promise<string> {
  if (!reference) throw new SetupError("a format knows no answers: give a reference");
  const { output, failure } = await runOnce(reference, tidied(problem, input, reading).input);
  if (failure) throw new SetupError(`the reference ${failure.reason}`);
  return cleanText(output);
}

/** An unreadable input, or a reference that fails, is the verdict "FAIL". */
export async function checkByAnswer(
  problem: Problem,
  input: Text,
  output: Text,
  options: AnswerOptions = {},
): Promise<Judgement> {
  const { answer } = options;
  if (answer === undefined && !hasJudge(problem, options) && !problem.format.output) {
    throw new SetupError("a format knows no answers: give an answer, a reference or a checker");
  }
  let test: { input: string; answer?: Text };
  try {
    test = { input: tidied(problem, input, options).input, answer };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = `the input is unreadable: ${error.message}`;
    return { verdict: "FAIL", reason, notes: [], blame: "test" };
  }
  const judged = await trial(problem, () => ({ output }), options, test);
  const { run: _run, referenceRun: _referenceRun, answer: _answer, ...judgement } = judged;
  return asVerdict(judgement);
}

/** For whoever asks about one output, "nothing is known against it" must not pass for "right". */
export function asVerdict({ unjudged, ...judgement }: Judgement): Judgement {
  return unjudged ? { ...judgement, verdict: "DOUBT" } : judgement;
}
