import type { Input } from "@gridsmith/io";
import type { Run } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { SetupError } from "../setup-error.ts";
import { checkSetUp } from "./check-reference.ts";
import { conclude, concludeUnsound } from "./conclude.ts";
import { Confirmer } from "./confirm.ts";
import { Coverage } from "./coverage.ts";
import { Deadline } from "./deadline.ts";
import { readDraft } from "./draft.ts";
import { Examiner } from "./examiner.ts";
import { describeSlowRun } from "./findings.ts";
import { KnownTests } from "./known-tests.ts";
import type { ShrinkOptions } from "./options.ts";
import { Reference } from "./reference.ts";
import type { StressResult, Tally } from "./result.ts";

const GIVEN = { theme: "given", side: 0, number: 0, mutations: [] };

/**
 * Shrinks an input that the program fails on. The result has no counterexample if it does not fail.
 * Throws `InputError` if the input breaks the format.
 */
export async function shrinkInput(
  problem: Problem,
  program: Run,
  input: Input,
  options: ShrinkOptions = {},
): Promise<StressResult> {
  const draft = readDraft(problem, input, GIVEN, "the given input");
  if (options.validator && !(await options.validator(draft.input))) {
    throw new SetupError("the validator refuses this input");
  }
  const reference =
    options.reference && new Reference(options.reference, Infinity, options.referenceTime);
  const tests = new KnownTests(problem, options.tests);
  const legal = tests.knownLegal(draft);
  const examiner = new Examiner(problem, legal, program, options, reference);
  const signal = new Deadline(Infinity, options.signal);
  const unsound = await checkSetUp(examiner, tests, options, signal);
  const hit = unsound ?? (await new Confirmer(examiner).examine(draft, { signal, fresh: true }));

  const coverage = new Coverage(problem);
  if (hit?.kind === "passed") coverage.add(hit);
  const isUndecided = hit?.kind === "undecided";
  const tally: Tally = {
    ...coverage.tally(),
    bounds: { reached: [], missed: [] },
    refusedCases: 0,
    warnings: [],
    slow: hit?.excuse && describeSlowRun(hit),
    referenceLimit: reference?.ceiling.limit,
    programLimit: isUndecided
      ? { ...draft.extent, by: "cells", reason: hit.judgement.run?.failure?.reason ?? "" }
      : undefined,
  };
  const again = (safe: Problem) => shrinkInput(safe, program, draft.input, options);
  const isFault = hit?.kind !== "passed" && !hit?.excuse && !isUndecided;
  const searched = {
    examiner,
    options,
    tally,
    searchSeconds: signal.elapsed,
    isComplete: true,
    again,
  };
  return unsound
    ? concludeUnsound(searched, unsound)
    : conclude(searched, isFault ? hit : undefined);
}
