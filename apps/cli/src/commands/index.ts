import { EXPLAIN, LIST, SHOW, SOLVE } from "../verbs/answering.ts";
import { EXPORT, INFER, LISTEN, VERIFY } from "../verbs/folders.ts";
import { CHECK, TEST, VALIDATE } from "../verbs/judging.ts";
import { GENERATE, SHRINK, STRESS } from "../verbs/searching.ts";
import type { ArgsOf, Verb } from "../verbs/verb.ts";

export interface Command extends Verb {
  /** `parsed` is what yargs made of this verb's usage and options. */
  run(parsed: object): Promise<number>;
}

/** A verb's code is loaded only when it runs: most runs are tiny, and start-up is their cost. */
function command<V extends Verb>(
  verb: V,
  load: () => Promise<{ run: (args: NoInfer<ArgsOf<V>>) => number | Promise<number> }>,
): Command {
  return { ...verb, run: async (parsed) => (await load()).run(parsed as ArgsOf<V>) };
}

export const COMMANDS: readonly Command[] = [
  command(LIST, () => import("./list.ts")),
  command(SHOW, () => import("./show.ts")),
  command(SOLVE, () => import("./solve.ts")),
  command(EXPLAIN, () => import("./explain.ts")),
  command(VALIDATE, () => import("./validate.ts")),
  command(CHECK, () => import("./check.ts")),
  command(TEST, () => import("./test.ts")),
  command(GENERATE, () => import("./generate.ts")),
  command(STRESS, () => import("./stress.ts")),
  command(SHRINK, () => import("./shrink.ts")),
  command(INFER, () => import("./infer.ts")),
  command(LISTEN, () => import("./listen.ts")),
  command(VERIFY, () => import("./verify.ts")),
  command(EXPORT, () => import("./export.ts")),
];
