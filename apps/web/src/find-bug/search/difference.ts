import type { Problem } from "@gridsmith/testing";
import { compareTokens } from "@gridsmith/testing/judge";
import type { Counterexample } from "@gridsmith/testing/stress";

/** The line, from 0, of each text's first word that differs. A text that has ended has none. */
export interface Difference {
  readonly output?: number;
  readonly answer?: number;
}

/** Undefined where many answers are right, as a difference is then no fault. */
export function firstDifference(
  problem: Problem,
  { verdict, output, answer, about }: Counterexample,
): Difference | undefined {
  const isByRules = problem.solver?.judge || (problem.format.output && about !== "rules");
  if (answer === undefined || isByRules || !["WA", "DOUBT"].includes(verdict)) return undefined;
  const [given, right] = [output, answer].map((text) =>
    text
      .split("\n")
      .flatMap((words, line) => (words.match(/\S+/g) ?? []).map((word) => ({ word, line }))),
  );
  let at = 0;
  const agree = (ours: string, theirs: string) =>
    ours === theirs || compareTokens(ours, theirs, problem.format.settings).verdict === "AC";
  while (given[at] && right[at] && agree(given[at].word, right[at].word)) at++;
  return { output: given[at]?.line, answer: right[at]?.line };
}
