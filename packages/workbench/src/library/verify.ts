import { listed, toText } from "@gridsmith/io";
import { type Problem, SetupError } from "@gridsmith/testing";
import type { Test } from "@gridsmith/testing/judge";
import type { KnownTest, StressOptions } from "@gridsmith/testing/stress";
import { FOLDER_VERDICTS } from "../folder/folder.ts";
import { givenTest } from "../open/opened.ts";
import { isTrusted, type Solution } from "../setting/jury.ts";
import type { Strengthening } from "../setting/strengthen.ts";
import { type Verification, verifyProblem } from "../setting/verify.ts";
import { type Functions, functionRunner, warningsTo } from "./in-process.ts";

export interface VerifyOptions
  extends Omit<Functions, "reference">,
    Pick<StressOptions, "seed" | "time" | "shrinkTime" | "jobs"> {
  readonly solutions: readonly Solution[];
  readonly tests: readonly KnownTest[];
  /** Search for a test against each wrong solution that `tests` let through. */
  readonly strengthen?: boolean;
  readonly onWarning?: (message: string) => void;
}

export interface VerifyResult extends Omit<Verification, "timeLimit" | "added"> {
  /** The tests that `strengthen` found, each with the solution that it was sought against. */
  readonly added: readonly (Test & { readonly against: string })[];
}

export async function verifyFunctions(
  problem: Problem,
  options: VerifyOptions,
): Promise<VerifyResult> {
  const { solutions, tests, strengthen, seed, time, shrinkTime, jobs } = options;
  requireSound(options);
  const setters = {
    problem,
    args: { reference: solutions.find(({ expected }) => expected === "reference")?.name },
    tests: tests.map(givenTest),
    solutions: solutions.map(({ name, expected }) => ({ name, expected, path: name })),
  };
  const runs = Object.fromEntries(solutions.map(({ name, run }) => [name, run]));
  const kept: Test[] = [];
  const keep: Strengthening["keep"] = ({ input, answer }, nameAt) => {
    let number = 1;
    while ([...tests, ...kept].some(({ name }) => name === nameAt(number))) number++;
    kept.push({ name: nameAt(number), input, answer: answer && toText(answer) });
    return nameAt(number);
  };
  const {
    timeLimit: _,
    added,
    ...result
  } = await verifyProblem(
    functionRunner(options, (name) => runs[name]),
    setters,
    warningsTo(options.onWarning),
    strengthen ? { problem, options: { seed, time, shrinkTime, jobs }, keep } : undefined,
  );
  return { ...result, added: added.map(({ against }, at) => ({ ...kept[at], against })) };
}

/** Refuses what a folder could not hold, and what would be "ok" with nothing run. */
function requireSound({ solutions, tests }: VerifyOptions): void {
  const expectations = [...Object.keys(FOLDER_VERDICTS), "reference"];
  for (const [at, { name, expected }] of solutions.entries()) {
    if (!expectations.includes(expected)) {
      throw new SetupError(`what is expected of ${name} must be ${listed(expectations, "or")}`);
    }
    if (solutions.findIndex((other) => other.name === name) < at) {
      throw new SetupError(`two solutions are named ${name}`);
    }
  }
  if (solutions.length === 0) throw new SetupError("there is no solution");
  if (tests.length === 0 && solutions.every(isTrusted)) throw new SetupError("there is no test");
}
