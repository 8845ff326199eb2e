import { type Problem, validateInput } from "@gridsmith/testing";
import {
  hasJudge,
  judgeRun,
  type RunResult,
  runOnce,
  type Test,
  type Text,
  type Verdict,
  withoutChecker,
} from "@gridsmith/testing/judge";
import type { Membership } from "@gridsmith/testing/outcome";
import { isTrusted, type Jury } from "./jury.ts";

export interface SolutionResult {
  readonly solution: string;
  readonly verdict: Verdict;
  readonly reason: string;
  readonly seconds?: number;
  readonly memory?: number;
  /** With an interactor, unless the verdict is AC. */
  readonly dialogue?: string;
}

export interface VerifiedTest extends Membership {
  readonly name: string;
  /** Why the input is illegal. No solution is run on such a test. */
  readonly illegal?: string;
  /** The solution whose output stood in for a missing answer file. */
  readonly answeredBy?: string;
  /** There was neither an answer nor a checker, so only crashes and time-outs could show. */
  readonly unjudged?: boolean;
  /** In the order of the jury's solutions. */
  readonly results: readonly SolutionResult[];
}

/** Runs every solution on a test, one at a time. `stored` is the input before any tidying. */
export async function verifyTest(
  jury: Jury,
  test: Test & Membership,
  stored: Text = test.input,
): Promise<{ verified: VerifiedTest; answer?: Text }> {
  const { problem, judges, solutions } = jury;
  const { name, input } = test;
  const illegal = await whyIllegal(jury, input, stored);
  if (illegal) return { verified: { name, illegal, results: [] } };

  const runs: RunResult[] = [];
  const wishes = { fresh: true, answerLength: test.answer?.length };
  for (const { run } of solutions) runs.push(await runOnce(run, input, wishes));
  const hasAnswered = (run: RunResult, at: number) =>
    isTrusted(solutions[at]) &&
    (!run.failure || run.finished) &&
    (run.ruling?.verdict ?? "AC") === "AC";
  const author = test.answer === undefined ? runs.findIndex(hasAnswered) : -1;
  const answer = test.answer ?? runs[author]?.output;

  const results: SolutionResult[] = [];
  // Without an answer a checker may be unable to start, and would take the blame for it.
  const able: Jury["judges"] =
    answer === undefined && solutions.some(isTrusted) ? withoutChecker(judges) : judges;
  const unjudged =
    (answer === undefined &&
      !able.checker &&
      !able.runsAreRuled &&
      !(
        problem.format?.output && hasJudge({ format: problem.format }, { answers: able.answers })
      )) ||
    undefined;
  for (const [at, run] of runs.entries()) {
    const judgement = await judgeRun(problem, able, { input, run, answer }, { fresh: true });
    const { verdict, reason } = judgement;
    const { seconds, memory, dialogue } = run;
    const shown = verdict !== "AC" && dialogue !== undefined && { dialogue };
    results.push({ solution: solutions[at].name, verdict, reason, seconds, memory, ...shown });
  }
  const answeredBy = solutions[author]?.name;
  return { verified: { name, ...jury.place?.(test), answeredBy, unjudged, results }, answer };
}

async function whyIllegal(jury: Jury, input: string, stored: Text) {
  const { problem, judges, hasOwnValidators } = jury;
  if (hasOwnValidators) return judges.refusalOf?.(stored);
  const validation = problem.format && validateInput(problem as Problem, stored);
  if (validation?.valid === false) return validation.message;
  return (await judges.validator?.(input)) === false ? "the validator refuses it" : undefined;
}
