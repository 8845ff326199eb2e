import { hasJudge, type Run } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { checkReference } from "./check-reference.ts";
import { type Counterexample, describeFailure } from "./counterexample.ts";
import { Examiner } from "./examiner.ts";
import { describeSlowRun } from "./findings.ts";
import { Inputs } from "./inputs.ts";
import { Minimiser } from "./minimise.ts";
import {
  DEFAULT_SEARCH_SECONDS,
  jobsOf,
  type StressOptions,
  type StressProgress,
} from "./options.ts";
import { Reference } from "./reference.ts";
import type { StressResult, Tally } from "./result.ts";
import { Search } from "./search.ts";

/** Searches for an input on which the program fails, and shrinks it. */
export async function stressProblem(
  problem: Problem,
  program: Run,
  options: StressOptions = {},
): Promise<StressResult> {
  jobsOf(options);
  const { time = DEFAULT_SEARCH_SECONDS, referenceTime } = options;
  const reference = options.reference && new Reference(options.reference, time, referenceTime);
  const examiner = new Examiner(problem, program, options, reference);
  const inputs = new Inputs(problem, options);
  const search = new Search(examiner, inputs, options);

  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const unsound =
    reference &&
    (await checkReference(problem, reference, inputs.samples, options, search.deadline, warn));
  const hit = unsound ?? (await search.run());
  const searched = search.tally(hit);
  const tally = { ...searched, warnings: [...warnings, ...searched.warnings] };
  const times = { searchSeconds: search.deadline.elapsed, shrinkSeconds: 0 };
  if (!hit) return resultOf(problem, options, tally, times);
  if (unsound) {
    const failure = { ...hit.draft, judgement: hit.judgement };
    const found = describeFailure(problem, hit, failure, "unfinished", false);
    return resultOf(problem, options, tally, times, found);
  }
  const onProgress = (progress: StressProgress) =>
    options.onProgress?.({ ...progress, passedCases: tally.passedCases });
  const minimiser = new Minimiser(examiner, program, hit, { ...options, onProgress });
  const found = await minimiser.run(inputs);
  times.shrinkSeconds = minimiser.deadline.elapsed;
  if (hit.kind !== "slow" || !found.flaky) return resultOf(problem, options, tally, times, found);
  const slow = describeSlowRun({ ...hit, excuse: "not repeated" });
  return resultOf(problem, options, { ...tally, slow }, times);
}

export function resultOf(
  problem: Problem,
  options: StressOptions,
  tally: Tally,
  times: Pick<StressResult, "searchSeconds" | "shrinkSeconds">,
  found?: Counterexample,
): StressResult {
  return {
    [found?.verdict === "DOUBT" ? "doubt" : "counterexample"]: found,
    ...tally,
    judged: hasJudge(problem, options),
    stopped: options.signal?.aborted === true,
    formatDoubts: problem.format.doubts,
    ...times,
  };
}
