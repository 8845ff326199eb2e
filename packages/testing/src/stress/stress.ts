import type { Run } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { checkSetUp } from "./check-reference.ts";
import { conclude, concludeUnsound, type Searched } from "./conclude.ts";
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

  const unsound = await checkSetUp(examiner, tests, options, deadline);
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
    again: (safe) =>
      stressProblem(safe, program, {
        ...options,
        time: unused,
        replay: undefined,
        generator: undefined,
      }),
    nextWorst: search.nextWorst,
  };
  return unsound ? concludeUnsound(searched, unsound) : conclude(searched, hit);
}
