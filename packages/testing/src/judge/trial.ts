import type { Problem } from "../problem.ts";
import { differsByRounding } from "./compare-tokens.ts";
import {
  blamed,
  encodingFault,
  type Judgement,
  judgeOutput,
  type Submission,
} from "./judge-output.ts";
import type { Judges } from "./judges.ts";
import { type Run, type RunOptions, type RunResult, runOnce, type Text } from "./run.ts";

/** What became of one run. */
export interface JudgedRun extends Judgement {
  /** The program's run; or the reference's, if that failed and the program was not run. */
  readonly run?: RunResult;
  readonly referenceRun?: RunResult;
  /** The reference's output, or the given answer file. */
  readonly answer?: Text;
}

/** Runs the program on one input and judges it. A known `answer` stands in for the reference. */
export async function trial(
  problem: Partial<Problem>,
  program: Run,
  judges: Judges,
  { input, answer: known }: { input: string; answer?: Text },
  options?: Omit<RunOptions, "seconds">,
): Promise<JudgedRun> {
  for (const [file, text] of [
    ["input", input],
    ["answer", known],
  ] as const) {
    const fault = encodingFault(text);
    if (fault)
      return { verdict: "FAIL", blame: "test", reason: `the ${file} file ${fault}`, notes: [] };
  }
  const wishes = { ...options, answerLength: known?.length };
  const askReference = async () => judges.reference && runOnce(judges.reference, input, wishes);
  const referenceRun = known === undefined ? await askReference() : undefined;
  if (referenceRun?.failure) return referenceFailure(referenceRun);

  const answer = known ?? referenceRun?.output;
  const answerBy = known === undefined ? "reference" : "test";
  const judge = (run: RunResult) =>
    judgeRun(problem, judges, { input, run, answer, answerBy }, options);
  const judgement = await judge(await runOnce(program, input, wishes));
  if (judgement.verdict === "WA" && known !== undefined) {
    const second = await askReference();
    if (second && !second.failure && (await judge(second)).verdict === "WA") {
      const reason = "the answer file disagrees with the reference";
      return { verdict: "FAIL", blame: "test", reason, notes: [], run: judgement.run, answer };
    }
  }
  return { ...judgement, referenceRun };
}

interface FinishedRun extends Omit<Submission, "output"> {
  readonly run: RunResult;
}

/** Judges a run that the program has made. */
export async function judgeRun(
  problem: Partial<Problem>,
  judges: Judges,
  { run, ...test }: FinishedRun,
  options?: RunOptions,
): Promise<JudgedRun> {
  const { output, failure, finished, cutOff, ruling } = run;
  const about = { run, answer: test.answer };
  const judge = () =>
    ruling
      ? blamed({ ...ruling, notes: [] }, "checker")
      : judgeOutput(problem, judges, { ...test, output }, { fresh: options?.fresh });
  if (!failure) return { ...about, ...(await judge()) };
  // A wrong answer is wrong on any machine, so it outranks a run that was only slow.
  const judgement = finished ? await judge() : undefined;
  if (judgement?.blame) return { ...about, ...judgement };
  const [reason, blame] = [
    `the program ${failure.reason}`,
    cutOff ? undefined : "program",
  ] as const;
  return { ...about, verdict: failure.verdict, reason, notes: [], blame };
}

/** Too slow or too large, which may be otherwise on another machine. A run that is stuck fails on any. */
export function isOverLimit({ verdict, run }: Partial<JudgedRun>): boolean {
  return (verdict === "TLE" || verdict === "MLE") && !run?.isStuck;
}

export function referenceFailure(run: RunResult): JudgedRun {
  const reason = `the reference ${run.failure?.reason}`;
  const blame = run.cutOff ? undefined : "reference";
  return { verdict: "FAIL", reason, notes: [], blame, run, referenceRun: run };
}

/** A wrong answer that differs only in its last decimals is a doubt, until the format says what is close enough. */
export function unlessRounded(
  { solver, format }: Partial<Problem>,
  { checker, letterCase, tolerance, answers }: Judges,
  judged: JudgedRun,
): JudgedRun {
  const { verdict, run, answer } = judged;
  const settings = format?.settings ?? {};
  const isSettled =
    solver ?? checker ?? tolerance ?? settings.tolerance ?? answers ?? settings.answers;
  if (verdict !== "WA" || isSettled !== undefined || !run || answer === undefined) return judged;
  const isRounded = differsByRounding(run.output, answer, letterCase ?? settings.letterCase);
  return isRounded ? { ...judged, verdict: "DOUBT", about: "rounding", blame: undefined } : judged;
}
