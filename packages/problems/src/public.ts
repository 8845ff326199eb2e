// `gridsmith`. Whatever is named here has to keep working in every later release.

import type { Inference, InferenceSources } from "@gridsmith/infer";
import { type Format, type Input, treeOf } from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import {
  type ExplainOptions,
  type Explanation,
  explainInput,
  type SolveOptions,
  solveText,
  type Validation,
  validateInput,
} from "@gridsmith/testing";
import { type GenerateOptions, generateInput, generateTests } from "@gridsmith/testing/generate";
import type { Judges, Run, Text } from "@gridsmith/testing/judge";
import {
  type AnswerOptions,
  type CheckOptions,
  type CheckResult,
  checkByAnswer,
  checkOutput,
  type Judgement,
  type ReferenceOptions,
  solveByReference,
  type Test,
} from "@gridsmith/testing/judge";
import { type Decision, runTests, type TestResult } from "@gridsmith/testing/outcome";
import { type StressOptions, type StressResult, stressProblem } from "@gridsmith/testing/stress";
import { catalogue, findProblem } from "./catalogue.ts";
import { describeProblem, type ProblemInfo } from "./describe.ts";

export { InputError } from "@gridsmith/io";
export type { RunResult, Verdict } from "@gridsmith/testing/judge";
export type { Outcome, Question } from "@gridsmith/testing/outcome";
export type { Counterexample } from "@gridsmith/testing/stress";
export { UnknownProblemError } from "./names.ts";
export type {
  CheckResult,
  Explanation,
  Inference,
  Judgement,
  ProblemInfo,
  Run,
  StressOptions,
  StressResult,
  Test,
  TestResult,
  Validation,
};

function problemOf(problem: string | Format): Problem {
  return typeof problem === "string" ? findProblem(problem) : { format: treeOf(problem) };
}

async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The catalogue. Every other function takes an id or an alias from it, in any letter case. */
export function listProblems(): ProblemInfo[] {
  // A copy, so that a caller who edits a sample does not change what `test` runs.
  return JSON.parse(JSON.stringify(catalogue.map(describeProblem)));
}

/** The answers in the judge's exact format. Throws `InputError` on text that it cannot read. */
export function solve(problem: string, input: Input, options?: SolveOptions): string;
/** The reference's output for the input, which is first read and laid out as a judge would. */
export function solve(format: Format, input: Input, options: ReferenceOptions): Promise<string>;
export function solve(
  subject: string | Format,
  input: Input,
  options?: SolveOptions,
): string | Promise<string> {
  return (typeof subject === "string" ? solveText : solveByReference)(
    problemOf(subject),
    input,
    options,
  );
}

/** How the answer to one case of up to 10,000 cells comes about, as sentences and pictures. A format has no answer, and gets its input drawn. */
export function explain(
  problem: string | Format,
  input: Input,
  options?: ExplainOptions,
): Explanation {
  return explainInput(problemOf(problem), input, options);
}

/** Whether this is a legal judge input, to the byte. */
export function validate(problem: string | Format, input: Input): Validation {
  return validateInput(problemOf(problem), input);
}

/** Judges an output by the problem's rules, so that every right answer is accepted. */
export function check(
  problem: string,
  input: Text,
  output: Text,
  options?: CheckOptions,
): CheckResult;
/** Judges an output by an answer, a reference or a checker, and the format's settings. */
export function check(
  format: Format,
  input: Text,
  output: Text,
  options: AnswerOptions,
): Promise<Judgement>;
export function check(
  subject: string | Format,
  input: Text,
  output: Text,
  options?: CheckOptions,
): CheckResult | Promise<Judgement> {
  return (typeof subject === "string" ? checkOutput : checkByAnswer)(
    problemOf(subject),
    input,
    output,
    options,
  );
}

/** One legal input. A seed gives the same text on every machine. */
export function generate(
  problem: string | Format,
  options?: Pick<GenerateOptions, "seed">,
): string {
  return generateInput(problemOf(problem), options?.seed);
}

/** A named suite of legal inputs; for a catalogue problem, with their answers. */
export async function generateSuite(
  problem: string | Format,
  options?: GenerateOptions,
): Promise<Test[]> {
  return collect(generateTests(problemOf(problem), options));
}

/** Judges a program on `options.tests`, or else on the generated suite. The list has the `outcome`. */
export async function test(
  problem: string | Format,
  run: Run,
  options: Judges & GenerateOptions & { readonly tests?: Iterable<Test> } = {},
): Promise<TestResult[] & Decision> {
  const tested = problemOf(problem);
  const tests = options.tests ?? generateTests(tested, options);
  const { results, outcome, question } = await runTests(tested, run, tests, options, {
    areGenerated: !options.tests,
  });
  return Object.assign(results, { outcome, question });
}

/** Searches for an input on which the program fails, and shrinks it. */
export async function stress(
  problem: string | Format,
  run: Run,
  options?: StressOptions,
): Promise<StressResult> {
  return stressProblem(problemOf(problem), run, options);
}

/**
 * Works out a format file from a statement, from samples, or from both. Rejects with an error
 * named "InferenceError", which says what it did find, if it cannot read the layout.
 */
export async function inferFormat(sources: InferenceSources): Promise<Inference> {
  // Its grammar and its HTML parser are of no use to the other functions.
  return (await import("@gridsmith/infer")).inferFormat(sources);
}
