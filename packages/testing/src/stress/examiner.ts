import { toText } from "@gridsmith/io";
import {
  hasJudge,
  isCrash,
  isOverLimit,
  type JudgedRun,
  judgeRun,
  type Run,
  referenceFailure,
  type Text,
  unlessRounded,
  withoutChecker,
} from "../judge/index.ts";
import type { KnownLegal } from "../outcome/index.ts";
import type { Problem } from "../problem.ts";
import { firstWrongCase } from "./answer-kind.ts";
import type { Deadline } from "./deadline.ts";
import type { Draft } from "./draft.ts";
import type { ShrinkOptions } from "./options.ts";
import { Reference, type TimedRun, timedRun } from "./reference.ts";
import { SameAnswer, type TwinnedRun } from "./same-answer.ts";

/** Why a run over the limit is only a warning. This machine is not the judge's. */
export type Excuse =
  "within twice the limit" | "the reference is no better" | "not compared" | "not repeated";

/**
 * - "passed": nothing is wrong, though the judgement may be `unjudged`.
 * - "wrong": somebody is at fault, whatever the machine.
 * - "slow": over the limit of time or memory. It is a failure unless it has an excuse.
 * - "refused": the reference crashed on an input that may be illegal, and the program was not run.
 * - "undecided": the run was cut off, and says nothing of the program.
 */
export interface Finding {
  readonly kind: "passed" | "wrong" | "slow" | "doubt" | "refused" | "undecided";
  readonly judgement: TwinnedRun;
  readonly excuse?: Excuse;
}

export type Examined = Pick<Draft, "input" | "cases" | "extent" | "answer" | "isOwn">;

export interface Conditions {
  readonly signal: Deadline;
  readonly fresh?: boolean;
  /** Where the program is stopped, if sooner than its limit would. */
  readonly seconds?: number;
}

/** A reference that needs this part of what the program was stopped at takes "about as long". */
const ABOUT_AS_LONG = 1 / 4;
const ABOUT_AS_MUCH_MEMORY = 1 / 2;
/** An output past its limit is a loop that never ends, if the input has no more cells and no large number. */
const MOST_CELLS_OF_A_SHORT_ANSWER = 10_000;
/** One such number may ask for a table of its square. */
const LARGE_NUMBER = 100;

/** Runs the program on an input, then the reference if that is worth it, and says what it shows. */
export class Examiner {
  readonly problem: Problem;
  readonly legal: KnownLegal;
  readonly reference?: Reference;
  /** Stands in for a judge, where there is none. */
  readonly sameAnswer?: SameAnswer;
  private readonly program: Run;
  private readonly judges: ShrinkOptions;

  constructor(
    problem: Problem,
    legal: KnownLegal,
    program: Run,
    judges: ShrinkOptions,
    reference?: Reference,
  ) {
    this.problem = problem;
    this.legal = legal;
    this.program = program;
    this.judges = judges;
    this.reference = reference;
    if (judges.sameAnswer && !hasJudge(problem, judges))
      this.sameAnswer = new SameAnswer(problem, legal, judges, judges.sameAnswer);
  }

  /** Whether an output can be held against anything but a test's own answer. */
  get canJudge(): boolean {
    return this.sameAnswer !== undefined || hasJudge(this.problem, this.judges);
  }

  /** The same, with a reference that has time for anything as large as this, whatever the search made of it. */
  patientFor({ extent }: Examined, { referenceRun }: JudgedRun): Examiner {
    const { judges } = this;
    const seconds = judges.referenceTime ?? 1 + 3 * (referenceRun?.seconds ?? 1);
    const reference = judges.reference && new Reference(judges.reference, 0, seconds);
    reference?.ceiling.pass(extent);
    return new Examiner(this.problem, this.legal, this.program, judges, reference);
  }

  /** Undefined if the deadline came first. */
  async examine(subject: Examined, conditions: Conditions): Promise<Finding | undefined> {
    const { input, extent } = subject;
    const { reference } = this;
    const canAsk = reference?.ceiling.admits(extent) ? reference : undefined;
    const wasTooMuch = reference?.ceiling.isNewGround(extent);
    // The reference goes first then, as a right program may hang on an illegal input.
    const mayRefuse = !subject.isOwn && this.legal.openLines(subject.cases, false) !== undefined;
    const first = mayRefuse
      ? await canAsk?.ask(input, extent, { ...conditions, mayRefuse })
      : undefined;
    if (first && isCrash(first)) return { kind: "refused", judgement: referenceFailure(first) };

    const answerLength = subject.answer?.length;
    const run = await timedRun(this.program, input, { ...conditions, answerLength });
    if (!run) return undefined;
    const isSlow = isOverLimit({ verdict: run.failure?.verdict, run });
    // A crash that the reference shares is more likely the input's fault, or this machine's.
    const isWanted = subject.answer === undefined || run.failure !== undefined;
    const isAsked = canAsk && isWanted && !run.cutOff;
    const asking = { ...conditions, programSeconds: run.seconds };
    const referenceRun = first ?? (isAsked ? await canAsk.ask(input, extent, asking) : undefined);
    if (isAsked && !referenceRun && !isSlow) return undefined;
    if (referenceRun) reference?.compareTimes(referenceRun, run);
    if (referenceRun && isCrash(referenceRun) && !isSlow) {
      if (!wasTooMuch) return { kind: "wrong", judgement: referenceFailure(referenceRun) };
      if (run.failure) return { kind: "undecided", judgement: referenceFailure(referenceRun) };
    }

    const answer = subject.answer ?? (referenceRun?.failure ? undefined : referenceRun?.output);
    const judged = await this.judge(subject, run, answer, conditions);
    if (!judged) return undefined;
    const judgement = {
      ...unlessRounded(this.problem, this.judges, judged),
      referenceRun,
      case: judged.case ?? firstWrongCase(judged, subject.cases.length),
    };
    if (run.cutOff) return { kind: "undecided", judgement };
    if (judgement.verdict === "OLE" && this.mayBeRightLength(judgement, answer, extent)) {
      return { kind: "undecided", judgement };
    }
    if (judgement.verdict === "AC") return { kind: "passed", judgement };
    if (judgement.verdict === "DOUBT") return { kind: "doubt", judgement };
    if (!isOverLimit(judgement)) return { kind: "wrong", judgement };
    return { kind: "slow", judgement, excuse: this.excuse(run, referenceRun, Boolean(isAsked)) };
  }

  private async judge(
    subject: Examined,
    run: TimedRun,
    answer: Text | undefined,
    conditions: Conditions,
  ) {
    const { problem, reference } = this;
    // A checker that comes with a reference cannot be trusted to do without its answer.
    const lacksAnswer = reference && answer === undefined && !problem.solver;
    const judges = lacksAnswer ? withoutChecker(this.judges) : this.judges;
    const answerBy = subject.answer === undefined ? "reference" : "test";
    const test = { input: subject.input, run, answer, answerBy } as const;
    const judging = judgeRun(problem, judges, test, conditions);
    const judged = await (run.failure && !run.finished ? judging : conditions.signal.race(judging));
    return judged?.unjudged && this.sameAnswer
      ? this.sameAnswer.compare(this.program, subject, judged, conditions)
      : judged;
  }

  /** At the true limits a right answer may be longer than any output that is taken. */
  private mayBeRightLength(
    { run, referenceRun }: JudgedRun,
    answer: Text | undefined,
    { totalCells, largestNumber }: Examined["extent"],
  ): boolean {
    if (referenceRun?.failure?.verdict === "OLE") return true;
    if (answer !== undefined) return 2 * answer.length > Math.max(run?.output.length ?? 0, 1 << 20);
    const isSmall = totalCells <= MOST_CELLS_OF_A_SHORT_ANSWER && largestNumber < LARGE_NUMBER;
    return !this.problem.solver && !isSmall;
  }

  private excuse(
    run: TimedRun,
    theirs: TimedRun | undefined,
    isAsked: boolean,
  ): Excuse | undefined {
    const { reference } = this;
    if (run.failure?.verdict === "MLE") {
      const isAsHungry = (theirs?.memory ?? 0) >= ABOUT_AS_MUCH_MEMORY * (run.memory ?? Infinity);
      return isAsHungry ? "the reference is no better" : undefined;
    }
    const isAsSlow = theirs && theirs.seconds >= ABOUT_AS_LONG * run.seconds;
    if (isAsSlow && !theirs.failure) return "the reference is no better";
    const isPeer = reference !== undefined && !reference.isBrute;
    if (isPeer && (theirs?.failure || !isAsked)) return "the reference is no better";
    if (run.finished) return "within twice the limit";
    return isPeer && !theirs ? "not compared" : undefined;
  }
}

/** The fault, if the program's output was wrong once and right again only because the answer changed. */
export function waveringReference(first: JudgedRun, again: Finding): JudgedRun | undefined {
  const isSame = (one: Text = "", other: Text = "") => toText(one) === toText(other);
  const { run, answer, unjudged } = again.judgement;
  if (first.verdict !== "WA" || again.kind !== "passed" || unjudged) return undefined;
  if (!isSame(first.run?.output, run?.output) || isSame(first.answer, answer)) return undefined;
  const reason = "the reference gives different answers to the same input";
  return { verdict: "FAIL", blame: "reference", reason, notes: [], run: first.referenceRun };
}
