import { inputCells, toText } from "@gridsmith/io";
import type { Picture } from "@gridsmith/picture";
import { type Blame, isOverLimit, type Judgement, type Verdict } from "../judge/index.ts";
import { drawCase } from "../pictures.ts";
import type { Problem } from "../problem.ts";
import type { Failure, Minimality } from "../shrink/index.ts";
import { solveText } from "../solve.ts";
import { madeBy } from "./draft.ts";
import { type Hit, usageOf } from "./findings.ts";
import { originText } from "./origin.ts";
import type { Usage } from "./result.ts";
import type { Twin, TwinnedRun } from "./same-answer.ts";

export interface Counterexample extends Pick<Judgement, "about"> {
  /** "FAIL" blames the reference, the checker or a test, and not the program. */
  readonly verdict: Verdict;
  readonly blame?: Blame;
  readonly reason: string;
  readonly input: string;
  /** What the program wrote, up to 1 MiB. */
  readonly output: string;
  readonly stderr: string;
  /** As in `RunResult`. `output` is then what the interactor left for a checker. */
  readonly dialogue?: string;
  /** A right output, where one is known. */
  readonly answer?: string;
  /** With `sameAnswer`: the turned input that got another output. Either may be the wrong one. */
  readonly twin?: Twin;
  /** The wrong answer with its offending cells marked, or else the case. */
  readonly picture?: Picture;
  /** Present if `picture` is of the output, and the input has one of its own. */
  readonly inputPicture?: Picture;
  readonly cases: number;
  readonly cells: number;
  readonly minimality: Minimality;
  /** The same input did not always get this verdict. */
  readonly flaky: boolean;
  /** What made the input that failed first, as in "lines, near miss". */
  readonly strategy: string;
  /** Names that input, for the `replay` option. */
  readonly origin: string;
  /** With "TLE" and "MLE": what the program took, and the reference if it was asked. */
  readonly usage?: { readonly program?: Usage; readonly reference?: Usage };
}

const MOST_OUTPUT: number = 1 << 20;

export function describeFailure(
  problem: Problem,
  { draft, judgement: first }: Hit,
  { cases, input, judgement }: Failure,
  minimality: Minimality,
  flaky: boolean,
): Counterexample {
  const { verdict, blame, reason, run, referenceRun, answer, given, about, inputPicture } =
    judgement;
  const shown = cases[(judgement.case ?? cases.length) - 1];
  const known = problem.solver && shown ? solveText(problem, input) : answer;
  return {
    verdict,
    blame,
    reason,
    input,
    output: toText(run?.output.slice(0, MOST_OUTPUT) ?? ""),
    stderr: run?.stderr ?? "",
    ...(run?.dialogue !== undefined && { dialogue: run.dialogue }),
    answer: known === undefined ? undefined : toText(known),
    twin: (judgement as TwinnedRun).twin,
    picture: given?.picture ?? inputPicture ?? (shown && drawCase(problem, shown)),
    ...(given?.picture && inputPicture && { inputPicture }),
    ...(about && { about }),
    cases: cases.length,
    cells: cases.reduce((sum, testCase) => sum + inputCells(testCase), 0),
    minimality,
    flaky,
    strategy: madeBy(draft, first.case && first.case - 1),
    origin: originText(draft.origin),
    usage: isOverLimit(judgement)
      ? { program: usageOf(run), reference: usageOf(referenceRun) }
      : undefined,
  };
}
