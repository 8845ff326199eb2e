import { toText } from "@gridsmith/io";
import {
  type Comparison,
  compareTokens,
  type JudgedRun,
  type Judges,
  judgeOutput,
  judgeRun,
  type RunResult,
  referenceFailure,
} from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { hasOneAnswer } from "./answer-kind.ts";
import type { Deadline } from "./deadline.ts";
import { type Draft, strategiesOf } from "./draft.ts";
import type { Examiner } from "./examiner.ts";
import type { Hit } from "./findings.ts";
import type { KnownTests } from "./known-tests.ts";
import type { StressOptions } from "./options.ts";
import type { Reference } from "./reference.ts";

/** What the samples show to be wrong with the format or the reference, before the program is run. */
export async function checkSetUp(
  { problem, reference }: Examiner,
  tests: KnownTests,
  options: StressOptions,
  signal: Deadline,
): Promise<Hit | undefined> {
  const samples = tests.allOf("sample");
  const warn = (message: string) => tests.warnings.push(message);
  return (
    (await checkBlock(problem, samples, options)) ??
    (reference && checkReference(problem, reference, samples, options, signal, warn))
  );
}

/** The first sample whose own answer breaks the format's `output` block, which can then accuse nobody. */
async function checkBlock(
  problem: Problem,
  samples: readonly Draft[],
  judges: Judges,
): Promise<Hit | undefined> {
  if (!problem.format.output || judges.checker) return undefined;
  for (const draft of samples) {
    const { input, answer } = draft;
    if (answer === undefined) continue;
    const judgement = await judgeOutput(problem, judges, {
      input,
      output: answer,
      answer,
      answerBy: "test",
    });
    if (judgement.about === "block")
      return {
        kind: judgement.blame ? "wrong" : "doubt",
        judgement: { ...judgement, answer },
        draft,
      };
  }
  return undefined;
}

/** The first sample that the reference gets wrong. One that it is too slow for only teaches its size. */
async function checkReference(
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
    const run = await reference.ask(input, extent, { signal });
    if (!run || run.cutOff || (run.failure && run.failure.verdict !== "RE")) continue;
    const test = { input, run, answer, answerBy: "test" } as const;
    const judged = run.failure ? referenceFailure(run) : await judgeRun(problem, judges, test);
    if (judged.blame === "program" && problem.format.output && !judges.checker) {
      // Taken as the answer, its output shows whether it is the block that it breaks.
      const { verdict, about, reason } = await judgeOutput(problem, judges, {
        input,
        output: answer,
        answer: run.output,
      });
      if (verdict === "DOUBT" && about === "block")
        return {
          kind: "doubt",
          judgement: { verdict, about, reason, notes: [], answer: run.output },
          draft,
        };
    }
    if (judged.verdict === "DOUBT") {
      warn(
        `the reference differs from ${strategiesOf(draft)[0]}, and only a checker can tell if it is right`,
      );
    }
    if (!judged.blame) continue;
    const setting =
      judged.verdict === "WA" && !judges.checker && settingFor(problem, judges, draft, run);
    if (setting) {
      const reason = judged.reason;
      const judgement: JudgedRun = { ...judged, verdict: "DOUBT", reason, blame: undefined };
      return { kind: "doubt", judgement, draft, setting };
    }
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

/** A setting that the format lacks, and that might make the reference's output right. */
function settingFor(
  { solver, format: { settings, output: block } }: Problem,
  given: StressOptions,
  { answer = "", cases }: Draft,
  { output }: RunResult,
): string | undefined {
  if (solver || toText(output).trim() === "") return undefined;
  const {
    answers = settings.answers,
    letterCase = settings.letterCase,
    tolerance = settings.tolerance,
  } = given;
  const accepts = (more: Comparison) =>
    compareTokens(output, answer, { letterCase, tolerance, ...more }).verdict !== "WA";
  if (accepts({ letterCase: "any" })) return "letter-case: any";
  const hasDecimals = /\d\.\d/.test(`${toText(output)} ${toText(answer)}`);
  const digits = [6, 4, 2].find((each) => hasDecimals && accepts({ tolerance: 10 ** -each }));
  if (digits) return `tolerance: 1e-${digits}`;
  return answers || block?.rules.length || hasOneAnswer(answer, cases.length)
    ? undefined
    : "answers: many";
}
