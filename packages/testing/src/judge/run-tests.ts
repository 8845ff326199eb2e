import type { Problem } from "../problem.ts";
import { type FailingCase, failingCase } from "./failing-case.ts";
import type { Blame, Verdict } from "./judge-output.ts";
import { type Judges, requireJudge } from "./judges.ts";
import type { Run } from "./run.ts";
import { type JudgedRun, trial } from "./trial.ts";

export interface Test {
  readonly name: string;
  readonly input: string;
  readonly answer?: string;
}

export interface TestResult {
  readonly name: string;
  readonly verdict: Verdict;
  readonly reason: string;
  readonly notes: readonly string[];
  readonly blame?: Blame;
  /** With "AC": it ran well, but there was nothing to judge its output by. */
  readonly unjudged?: boolean;
  /** The program's time, if `run` reported it. */
  readonly seconds?: number;
  /** The program's peak memory in MiB, if `run` reported it. */
  readonly memory?: number;
  /** Of the run that failed, if it wrote any. */
  readonly stderr?: string;
  /** On the first test with a wrong output. Finding it may take a few more runs, on fewer cases. */
  readonly failing?: FailingCase;
}

export interface RunTestsOptions {
  /** A test that has no answer, or that is too much for the reference, is still run. */
  readonly runUnjudged?: boolean;
}

/** Judges the program on each test in turn, so that no two runs slow each other. */
export async function* runTests(
  problem: Partial<Problem>,
  program: Run,
  tests: Iterable<Test> | AsyncIterable<Test>,
  judges: Judges,
  { runUnjudged }: RunTestsOptions = {},
): AsyncGenerator<TestResult, undefined> {
  const judge = (test: Test, by: Judges) => trial(problem, program, by, test, { fresh: true });
  let tooLarge = Number.POSITIVE_INFINITY;
  let isFirstWrong = true;

  async function judgementOf(test: Test): Promise<JudgedRun> {
    if (test.answer !== undefined || test.input.length < tooLarge) {
      const judgement = await judge(test, judges);
      const verdict = judgement.referenceRun?.failure?.verdict;
      if (!runUnjudged || (verdict !== "TLE" && verdict !== "MLE")) return judgement;
      tooLarge = test.input.length;
    }
    const judgement = await judge(test, { ...judges, reference: undefined, checker: undefined });
    const reason = "it ran, but the reference cannot answer an input of this size";
    return judgement.unjudged ? { ...judgement, reason } : judgement;
  }

  for await (const test of tests) {
    if (test.answer === undefined && !runUnjudged) requireJudge(problem, judges);
    const judgement = await judgementOf(test);
    const { verdict, reason, notes, blame, unjudged, run, referenceRun } = judgement;
    const { seconds, memory } = (run === referenceRun ? undefined : run) ?? {};
    const stderr = (verdict !== "AC" && run?.stderr) || undefined;
    const result = {
      name: test.name,
      verdict,
      reason,
      notes,
      blame,
      unjudged,
      seconds,
      memory,
      stderr,
    };
    if (isFirstWrong && (verdict === "WA" || verdict === "PE")) {
      isFirstWrong = false;
      const programs = { program, reference: judges.reference };
      const failing = await failingCase(problem, programs, test.input, judgement);
      const place = failing.case && !judgement.case ? `case ${failing.case}: ` : "";
      yield { ...result, reason: place + reason, failing };
    } else yield result;
  }
}
