import type { Input } from "@gridsmith/io";
import type { Run } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { SetupError } from "../setup-error.ts";
import { Deadline } from "./deadline.ts";
import { readDraft } from "./draft.ts";
import { Examiner } from "./examiner.ts";
import { describeSlowRun } from "./findings.ts";
import { Minimiser } from "./minimise.ts";
import type { ShrinkOptions } from "./options.ts";
import { Reference } from "./reference.ts";
import type { StressResult, Tally } from "./result.ts";
import { resultOf } from "./stress.ts";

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
  const draft = readDraft(
    problem,
    input,
    { theme: "given", side: 0, number: 0, mutations: [] },
    "the given input",
  );
  if (options.validator && !(await options.validator(draft.input))) {
    throw new SetupError("the validator refuses this input");
  }
  const reference =
    options.reference && new Reference(options.reference, Infinity, options.referenceTime);
  const examiner = new Examiner(problem, program, options, reference);
  const signal = new Deadline(Infinity, options.signal);
  const finding = await examiner.examine(draft, { signal, fresh: true });
  const hit = finding && { ...finding, draft };
  const passed = Number(hit?.kind === "passed");
  const tally: Tally = {
    passedCases: passed * draft.cases.length,
    passedRuns: passed,
    unjudgedRuns: Number(hit?.judgement.unjudged === true),
    mostCells: passed * draft.extent.cells,
    refusedCases: 0,
    notes: hit?.judgement.notes ?? [],
    warnings: [],
    bounds: { reached: [], missed: [] },
    slow: hit?.excuse && describeSlowRun(hit),
    referenceLimit: reference?.ceiling.limit,
    programLimit:
      hit?.kind === "undecided"
        ? { ...draft.extent, by: "cells", reason: hit.judgement.run?.failure?.reason ?? "" }
        : undefined,
  };
  const times = { searchSeconds: signal.elapsed, shrinkSeconds: 0 };
  if (!hit || passed || hit.excuse || hit.kind === "undecided")
    return resultOf(problem, options, tally, times);
  const minimiser = new Minimiser(examiner, program, hit, options);
  const found = await minimiser.run();
  return resultOf(
    problem,
    options,
    tally,
    { ...times, shrinkSeconds: minimiser.deadline.elapsed },
    found,
  );
}
