import { DEFAULT_SEED } from "@gridsmith/testing/generate";
import { DEFAULT_SEARCH_SECONDS } from "@gridsmith/testing/stress";
import { findFailure } from "@gridsmith/workbench/jobs";
import { join as shellWords } from "shlex";
import type { STRESS } from "../verbs/searching.ts";
import type { ArgsOf } from "../verbs/verb.ts";
import { hunt } from "./stress-hunt.ts";

export function run(given: ArgsOf<typeof STRESS>): Promise<number> {
  const { seed = DEFAULT_SEED, time, replay } = given;
  return hunt(given, time ?? DEFAULT_SEARCH_SECONDS, async (runner, opened, options) => {
    const result = await findFailure(runner, opened, { ...options, seed, time, replay });
    const origin = (result.counterexample ?? result.doubt)?.origin;
    const more = [
      ...(given.seed === undefined ? ["--seed", String(seed)] : []),
      ...(origin === undefined || origin === replay ? [] : ["--replay", origin]),
    ];
    return { ...result, seed, replay: commandWith(more) };
  });
}

/** The command line as it was typed, with more options before the program. */
function commandWith(more: string[]): string {
  const args = process.argv.slice(2);
  return shellWords(["gridsmith", ...args.toSpliced(args.indexOf("--"), 0, ...more)]);
}
