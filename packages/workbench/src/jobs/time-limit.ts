/** A Kattis package may state no time limit. Its judge then measures one, and so do these. */
import { type Problem, SetupError } from "@gridsmith/testing";
import { type Run, runOnce } from "@gridsmith/testing/judge";
import { limitsOf } from "../host/limits.ts";
import type { JobArgs, Runner, Timing } from "../host/runner.ts";

/** A solution that takes longer than this is taken to hang. */
const LONGEST_SECONDS = 20;

const measured = new WeakMap<Timing, Promise<number | undefined>>();

const timingOf = ({ timeLimit, timing }: JobArgs): Timing | undefined =>
  timeLimit === undefined && timing?.solutions.length ? timing : undefined;

/** The arguments with a time limit, if one has to be measured. That is done once each time that the package is opened. */
export async function withTimeLimit<Args extends JobArgs>(
  runner: Runner,
  args: Args,
): Promise<Args> {
  const timing = timingOf(args);
  if (!timing) return args;
  if (!measured.has(timing)) measured.set(timing, measure(runner, args, timing));
  return { ...args, timeLimit: await measured.get(timing) };
}

/** The program, for which the limit is measured only once it is too slow for the least that it could be. */
export async function timedOnDemand(
  runner: Runner,
  problem: Problem | undefined,
  args: JobArgs,
): Promise<Run> {
  const within = async (given: JobArgs) =>
    runner.solution(args.program ?? [], limitsOf(problem, given));
  const timing = timingOf(args);
  if (!timing) return within(args);
  const hasty = await within({ ...args, timeLimit: timing.resolution });
  let exact: Run | undefined;
  return async (input, options) => {
    if (exact) return exact(input, options);
    const result = await runOnce(hasty, input, options);
    if (result.failure?.verdict !== "TLE" || result.cutOff) return result;
    const timed = await withTimeLimit(runner, args);
    exact = timed.timeLimit === timing.resolution ? hasty : await within(timed);
    return exact === hasty ? result : exact(input, options);
  };
}

async function measure(runner: Runner, args: JobArgs, timing: Timing): Promise<number | undefined> {
  const { solutions, multiplier, resolution } = timing;
  const limits = limitsOf(undefined, { ...args, timeLimit: LONGEST_SECONDS });
  runner.note?.(
    "the package states no time limit, so its solutions are timed; --time-limit spares that",
  );
  let slowest: number | undefined;
  for (const { path, tests } of solutions) {
    let run: Run;
    try {
      run = await runner.solution(path, limits);
    } catch (error) {
      // One that cannot be built sets no limit on a judge either.
      if (error instanceof SetupError) continue;
      throw error;
    }
    for (const test of args.storedTests ?? []) {
      const { name, input } = test.read();
      if (!tests.some((pattern) => pattern.test(name))) continue;
      const options = { fresh: true, seconds: LONGEST_SECONDS };
      const { failure, seconds = 0 } = await runOnce(run, input, options);
      runner.signal?.throwIfAborted();
      if (failure?.verdict === "TLE") break;
      slowest = Math.max(slowest ?? 0, seconds);
    }
  }
  if (slowest === undefined) return undefined;
  const steps = Math.max(1, Math.ceil((slowest * multiplier) / resolution));
  const limit = Number((steps * resolution).toFixed(3));
  runner.note?.(
    `the time limit is ${limit} s: ${multiplier} times the slowest run, ${slowest.toFixed(2)} s, rounded up`,
  );
  return limit;
}
