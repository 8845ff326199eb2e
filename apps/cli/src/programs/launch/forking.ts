import { ParentLostError } from "./parent.ts";
import type { ProcessResult, RunProcess } from "./runner.ts";

/** One run in this many is made both ways, so that a fault which forking hides is still met. */
const COMPARE_EVERY = 200;
/** A slower run is not made a second time just to compare. */
const QUICK_SECONDS = 1;

const isQuick = ({ seconds, failure }: ProcessResult) =>
  seconds < QUICK_SECONDS && (!failure || failure.verdict === "RE");

/**
 * Runs forked copies for as long as they do what a new process does. The two are compared before
 * the first copy counts, now and then after it, and whenever a fresh run is asked for.
 */
export function preferForking(
  fresh: RunProcess,
  forked: RunProcess,
  onDifference: () => void,
): RunProcess {
  let [isTrusted, isGivenUp, runs] = [false, false, 0];

  const tryForked = (...run: Parameters<RunProcess>) =>
    forked(...run).catch((error) => {
      if (!(error instanceof ParentLostError)) throw error;
      isGivenUp = true;
      return undefined;
    });

  return async (input, options = {}) => {
    if (isTrusted && !isGivenUp && !options.fresh && ++runs % COMPARE_EVERY !== 0) {
      const copy = await tryForked(input, options);
      if (copy) return copy;
    }
    const result = await fresh(input, options);
    if (isGivenUp || (options.fresh && !isTrusted) || !isQuick(result)) return result;

    const copy = await tryForked(input, { ...options, seconds: result.seconds + QUICK_SECONDS });
    if (!copy || options.signal?.aborted) return result;
    if (copy.status === result.status && copy.output.equals(result.output)) isTrusted = true;
    else {
      isGivenUp = true;
      onDifference();
    }
    return result;
  };
}
