import type { Run } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { checkBlock, checkReference } from "./check-reference.ts";
import { conclude, resultOf, type Searched } from "./conclude.ts";
import { describeFailure } from "./counterexample.ts";
import { Examiner } from "./examiner.ts";
import { Inputs } from "./inputs.ts";
import { KnownTests } from "./known-tests.ts";
import { DEFAULT_SEARCH_SECONDS, type StressOptions } from "./options.ts";
import { Reference } from "./reference.ts";
import type { StressResult } from "./result.ts";
import { Search } from "./search.ts";

/** Searches for an input on which the program fails, and shrinks it. */
export async function stressProblem(
  problem: Problem,
  program: Run,
  options: StressOptions = {},
): Promise<StressResult> {
  const { time = DEFAULT_SEARCH_SECONDS, referenceTime } = options;
  const reference = options.reference && new Reference(options.reference, time, referenceTime);
  const tests = new KnownTests(problem, options.tests);
  const examiner = new Examiner(problem, tests.knownLegal(), program, options, reference);
  const inputs = new Inputs(problem, tests, options);
  const search = new Search(examiner, inputs, options);
  const { deadline } = search;

  const samples = tests.allOf("sample");
  const warn = (message: string) => tests.warnings.push(message);
  const unsound =
    (await checkBlock(problem, samples, options)) ??
    (reference && (await checkReference(problem, reference, samples, options, deadline, warn)));
  const hit = unsound ?? (await search.run());
  const tally = search.tally(hit);
  const isExhaustive = !hit && (await search.coverage.isExhaustive(options));
  const hasGuesses = problem.format.doubts.guessed.length > 0;
  const unused = deadline.remaining;
  const searched: Searched = {
    examiner,
    options,
    inputs,
    tally: { ...tally, warnings: [...tests.warnings, ...tally.warnings] },
    searchSeconds: deadline.elapsed,
    isComplete: isExhaustive && !hasGuesses,
    isOutOfGuesses: isExhaustive && hasGuesses,
    again: (safe) => stressProblem(safe, program, { ...options, time: unused, replay: undefined }),
  };
  if (!unsound) return conclude(searched, hit);
  const failure = { ...unsound.draft, judgement: unsound.judgement };
  const found = describeFailure(problem, unsound, failure, "unfinished", false);
  return resultOf(searched, { found, setting: unsound.setting });
}
