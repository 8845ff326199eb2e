import { type JudgedRun, judgeRun, referenceFailure } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import type { Deadline } from "./deadline.ts";
import { type Draft, strategiesOf } from "./draft.ts";
import type { Hit } from "./findings.ts";
import type { StressOptions } from "./options.ts";
import type { Reference } from "./reference.ts";

/** The first sample that the reference gets wrong. One that it is too slow for only teaches its size. */
export async function checkReference(
  problem: Problem,
  reference: Reference,
  samples: readonly Draft[],
  judges: StressOptions,
  signal: Deadline,
  warn: (message: string) => void,
): Promise<Hit | undefined> {
  for (const draft of samples.toSorted((a, b) => a.input.length - b.input.length)) {
    const { input, answer, extent } = draft;
    if (answer === undefined || !reference.ceiling.admits(extent)) continue;
    const run = await reference.ask(input, extent, { seconds: 0 }, { signal });
    if (!run || run.cutOff || (run.failure && run.failure.verdict !== "RE")) continue;
    const test = { input, run, answer, answerBy: "test" } as const;
    const judged = run.failure ? referenceFailure(run) : await judgeRun(problem, judges, test);
    if (judged.verdict === "DOUBT") {
      warn(
        `the reference differs from ${strategiesOf(draft)[0]}, and only a checker can tell if it is right`,
      );
    }
    if (!judged.blame) continue;
    const isWrong = judged.blame === "program" || judged.blame === "reference";
    const reason = isWrong
      ? `the reference fails ${strategiesOf(draft)[0]}: ${judged.reason}`
      : judged.reason;
    const blame = isWrong ? "reference" : judged.blame;
    const judgement: JudgedRun = { ...judged, verdict: "FAIL", reason, blame, answer };
    return { kind: "wrong", judgement, draft };
  }
  return undefined;
}
