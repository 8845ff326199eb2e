import {
  type JudgedRun,
  type Judges,
  judgeRun,
  type Run,
  referenceFailure,
  type Text,
} from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { firstWrongCase } from "./answer-kind.ts";
import type { Deadline } from "./deadline.ts";
import type { Draft } from "./draft.ts";
import { type Reference, type TimedRun, timedRun } from "./reference.ts";

/** Why a run over the limit is only a warning. This machine is not the judge's. */
export type Excuse =
  "within twice the limit" | "the reference is no better" | "not compared" | "not repeated";

/**
 * - "passed": nothing is wrong, though the judgement may be `unjudged`.
 * - "wrong": somebody is at fault, whatever the machine.
 * - "slow": over the limit of time or memory. It is a failure unless it has an excuse.
 * - "undecided": the run was cut off, and says nothing of the program.
 */
export interface Finding {
  readonly kind: "passed" | "wrong" | "slow" | "doubt" | "undecided";
  readonly judgement: JudgedRun;
  readonly excuse?: Excuse;
}

export type Subject = Pick<Draft, "input" | "cases" | "extent" | "answer">;

export interface Conditions {
  readonly signal: Deadline;
  readonly fresh?: boolean;
  /** Where the program is stopped, if sooner than its limit would. */
  readonly seconds?: number;
}

/** A reference that needs this part of what the program was stopped at takes "about as long". */
const ABOUT_AS_LONG = 1 / 4;
const ABOUT_AS_MUCH_MEMORY = 1 / 2;
/** An output past its limit is a loop that never ends, if the input has no more cells. */
const FEW_CELLS = 10_000;

/** Runs the program on an input, then the reference if that is worth it, and says what it shows. */
export class Examiner {
  readonly problem: Problem;
  readonly reference?: Reference;
  private readonly program: Run;
  private readonly judges: Judges;

  constructor(problem: Problem, program: Run, judges: Judges, reference?: Reference) {
    this.problem = problem;
    this.program = program;
    this.judges = judges;
    this.reference = reference;
  }

  /** Undefined if the deadline came first. */
  async examine(subject: Subject, conditions: Conditions): Promise<Finding | undefined> {
    const { input, extent } = subject;
    const run = await timedRun(this.program, input, conditions);
    if (!run) return undefined;
    const isSlow = run.failure?.verdict === "TLE" || run.failure?.verdict === "MLE";
    const { reference } = this;
    // A crash that the reference shares is more likely the input's fault, or this machine's.
    const isWanted = subject.answer === undefined || run.failure !== undefined;
    const isAsked = reference && isWanted && !run.cutOff && reference.ceiling.admits(extent);
    const wasTooMuch = reference?.ceiling.isNewGround(extent);
    const referenceRun = isAsked ? await reference.ask(input, extent, run, conditions) : undefined;
    if (isAsked && !referenceRun && !isSlow) return undefined;
    if (referenceRun?.failure?.verdict === "RE" && !referenceRun.cutOff && !isSlow) {
      if (!wasTooMuch) return { kind: "wrong", judgement: referenceFailure(referenceRun) };
      if (run.failure) return { kind: "undecided", judgement: referenceFailure(referenceRun) };
    }

    const answer = subject.answer ?? (referenceRun?.failure ? undefined : referenceRun?.output);
    const judged = await this.judge(subject, run, answer, conditions);
    if (!judged) return undefined;
    const judgement = {
      ...judged,
      referenceRun,
      case: judged.case ?? firstWrongCase(judged, subject.cases.length),
    };
    if (run.cutOff) return { kind: "undecided", judgement };
    if (judgement.verdict === "OLE" && this.mayBeRightLength(run, referenceRun, extent)) {
      return { kind: "undecided", judgement };
    }
    if (judgement.verdict === "AC") return { kind: "passed", judgement };
    if (judgement.verdict === "DOUBT") return { kind: "doubt", judgement };
    if (judgement.verdict !== "TLE" && judgement.verdict !== "MLE")
      return { kind: "wrong", judgement };
    return { kind: "slow", judgement, excuse: this.excuse(run, referenceRun, Boolean(isAsked)) };
  }

  private judge(subject: Subject, run: TimedRun, answer: Text | undefined, conditions: Conditions) {
    const { problem, reference } = this;
    // A checker that comes with a reference cannot be trusted to do without its answer.
    const lacksAnswer = reference && answer === undefined && !problem.solver;
    const judges = lacksAnswer ? { ...this.judges, checker: undefined } : this.judges;
    const answerBy = subject.answer === undefined ? "reference" : "test";
    const test = { input: subject.input, run, answer, answerBy } as const;
    const judging = judgeRun(problem, judges, test, conditions);
    return run.failure && !run.finished ? judging : conditions.signal.race(judging);
  }

  /** At the true limits a right answer may be longer than any output that is taken. */
  private mayBeRightLength(
    run: TimedRun,
    theirs: TimedRun | undefined,
    { totalCells }: Subject["extent"],
  ): boolean {
    if (!theirs) return !this.problem.solver && totalCells > FEW_CELLS;
    return (
      theirs.failure?.verdict === "OLE" ||
      2 * theirs.output.length > Math.max(run.output.length, 1 << 20)
    );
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
    if (run.finished) return "within twice the limit";
    if (!reference) return undefined;
    if (theirs && !theirs.failure) {
      return theirs.seconds >= ABOUT_AS_LONG * run.seconds
        ? "the reference is no better"
        : undefined;
    }
    if (reference.isBrute) return undefined;
    return isAsked && !theirs ? "not compared" : "the reference is no better";
  }
}
