import { DEFAULT_SEED } from "@gridsmith/testing/generate";
import { DEFAULT_SEARCH_SECONDS, stressProblem } from "@gridsmith/testing/stress";
import { join as shellWords } from "shlex";
import { prepareHelper } from "../programs/judges.ts";
import { type HuntArgs, hunt } from "./stress-hunt.ts";

interface StressArgs extends HuntArgs {
  readonly time?: number;
  readonly generator?: string;
  readonly replay?: string;
}

export function run(given: StressArgs): Promise<number> {
  const { seed = DEFAULT_SEED, time, replay } = given;
  return hunt(
    given,
    time ?? DEFAULT_SEARCH_SECONDS,
    async ({ problem, args }, workspace, program, options) => {
      const helper =
        args.generator && (await prepareHelper(workspace, "generator", args.generator, args));
      const result = await stressProblem(problem, program, {
        ...options,
        seed,
        time,
        replay,
        generator: helper ? (number) => helper("", { args: [String(number)] }) : undefined,
      });
      const origin = (result.counterexample ?? result.doubt)?.origin;
      const more = [
        ...(given.seed === undefined ? ["--seed", String(seed)] : []),
        ...(origin === undefined || origin === replay ? [] : ["--replay", origin]),
      ];
      return { ...result, seed, replay: commandWith(more) };
    },
  );
}

/** The command line as it was typed, with more options before the program. */
function commandWith(more: string[]): string {
  const args = process.argv.slice(2);
  return shellWords(["gridsmith", ...args.toSpliced(args.indexOf("--"), 0, ...more)]);
}
