import { ownCases } from "@gridsmith/io";
import { isOverLimit, type JudgedRun } from "../judge/index.ts";
import type { OpenLines } from "../outcome/index.ts";
import type { Problem } from "../problem.ts";
import { type Failure, firstHit, type Minimality, shrinkFailure } from "../shrink/index.ts";
import { disagreesOnExistence } from "./answer-kind.ts";
import { type Counterexample, describeFailure } from "./counterexample.ts";
import { breather, Deadline } from "./deadline.ts";
import {
  type Conditions,
  type Examined,
  type Examiner,
  type Finding,
  waveringReference,
} from "./examiner.ts";
import { extentOf } from "./extent.ts";
import type { Hit } from "./findings.ts";
import type { Inputs } from "./inputs.ts";
import { MOST_NEAR_BYTES } from "./nearest.ts";
import { jobsOf, type StressOptions } from "./options.ts";
import { searchSmaller } from "./smaller.ts";

/** Each step of shrinking a time-out waits for it, and the result is seldom small anyway. */
const DEFAULT_SECONDS = { usual: 60, timeOut: 20 };
/** How long the last runs, which look for flakiness, may go on past the time for shrinking. */
const GRACE_SECONDS = 0.5;
/** Whether each of those runs is a fresh process. A run over a limit gets only one. */
const RERUNS = [true, false, true, false, false, true];
/** A time-out on so few cells is most likely a hang, which a far shorter wait shows as well. */
const HANG = { cells: 2000, seconds: 0.25 };
const QUICK_REFERENCE_SECONDS = 0.3;

type Trying = Omit<Conditions, "signal">;
type Frequency = "always" | "sometimes" | "never" | "unknown";

interface Shrunk {
  readonly failure: Failure;
  readonly minimality: Minimality;
}

/** A failure as it is reported. */
export interface Minimised {
  readonly found: Counterexample;
  /** Left out if its input is known to be legal. */
  readonly openLines?: OpenLines;
  /** With those: the last failure on the way there that was known to be legal. */
  readonly lastLegal?: Counterexample;
  readonly isUnrepeated?: boolean;
}

/** Makes a failure as small as the time allows, and sees whether it fails every time. */
export class Minimiser {
  readonly deadline: Deadline;
  readonly examiner: Examiner;
  /** The short inputs that have passed since the last smaller failure. */
  readonly passes: Map<string, Finding> = new Map();
  private readonly problem: Problem;
  private readonly options: StressOptions;
  private readonly hit: Hit;
  private readonly isTimeOut: boolean;
  private readonly breathe = breather();
  private wasUnjudged = false;
  private lastLegal?: Failure;

  constructor(searcher: Examiner, hit: Hit, options: StressOptions) {
    this.problem = searcher.problem;
    this.options = options;
    this.hit = hit;
    this.isTimeOut = hit.judgement.verdict === "TLE" && isOverLimit(hit.judgement);
    const { shrinkTime = DEFAULT_SECONDS[this.isTimeOut ? "timeOut" : "usual"] } = options;
    this.deadline = new Deadline(shrinkTime, options.signal);
    const needsAnswers = hit.kind !== "slow" && hit.judgement.verdict !== "RE";
    this.examiner = needsAnswers ? searcher.patientFor(hit.draft, hit.judgement) : searcher;
  }

  async run(inputs?: Inputs): Promise<Minimised> {
    const { problem, hit, isTimeOut, options } = this;
    this.onSmaller(failureOf(hit));
    const asFound = { failure: failureOf(hit), minimality: "unfinished" } as const;
    if (hit.isUnrepeated) {
      const { fails, failure } = await this.rerun(asFound, { fresh: true });
      if (failure.judgement.verdict === "FAIL") return this.describe(hit, { ...asFound, failure });
      if (fails === "never" || fails === "unknown")
        return { ...this.describe(hit, asFound, fails === "never"), isUnrepeated: true };
    }
    const canJudge = hit.judgement.run?.failure || problem.format.output || this.examiner.canJudge;
    const isOfTheTest =
      hit.draft.cases.length === 0 ||
      hit.judgement.blame === "test" ||
      !canJudge ||
      (hit.judgement.about === "block" && hit.draft.answer !== undefined);
    if (isOfTheTest || (isTimeOut && options.hunt === "slow")) return this.describe(hit, asFound);
    const mayHang = isTimeOut && hit.draft.extent.totalCells <= HANG.cells;
    const quick: Trying = mayHang ? { seconds: HANG.seconds } : { fresh: isTimeOut };
    const retry = (subject: Examined) => this.failsAgain(subject, quick, this.deadline);
    const start = (inputs && (await searchSmaller(hit, inputs, retry, this.deadline))) ?? hit;
    let result = await this.rerun(await this.shrink(start, quick), quick);
    // A warm start or the short wait may have led it astray, so go again without them.
    const isAstray = result.fails === "never" || (result.fails === "unknown" && mayHang);
    if (isAstray && !quick.fresh) {
      result = await this.rerun(await this.shrink(hit, { fresh: true }), { fresh: true });
    }
    const flaky = result.fails === "sometimes" || result.fails === "never";
    const minimality = flaky || this.wasUnjudged ? "unfinished" : result.minimality;
    return this.describe(start, { ...result, minimality }, flaky);
  }

  private describe(start: Hit, { failure, minimality }: Shrunk, flaky = false): Minimised {
    const { problem, hit, lastLegal } = this;
    const openLines = this.openLinesOf(failure);
    return {
      found: describeFailure(problem, start, failure, minimality, flaky),
      openLines,
      lastLegal:
        openLines && lastLegal && describeFailure(problem, hit, lastLegal, "unfinished", flaky),
    };
  }

  /** Some of a legal input's cases are legal too. */
  private openLinesOf({ cases, input, judgement }: Failure): OpenLines | undefined {
    const { draft } = this.hit;
    if (draft.isOwn && (input === draft.input || cases.every((each) => draft.cases.includes(each))))
      return undefined;
    const { referenceRun } = judgement;
    return this.examiner.legal.openLines(
      cases,
      referenceRun !== undefined && !referenceRun.failure,
    );
  }

  private shrink(start: Hit, trying: Trying): Promise<Shrunk> {
    const { problem, options, deadline } = this;
    return shrinkFailure(problem, failureOf(start), {
      jobs: jobsOf(options),
      stopped: () => deadline.aborted,
      onSmaller: (failure) => this.onSmaller(failure),
      fails: async (input) => {
        if (options.validator && !(await deadline.race(options.validator(input)))) return undefined;
        const cases = [...ownCases(problem, input, { rules: "none" })];
        const subject = { input, cases, extent: extentOf(problem, cases) };
        return (await this.failsAgain(subject, trying, deadline))?.judgement;
      },
    });
  }

  /** The finding, if the input fails as the hit did. */
  private async failsAgain(
    subject: Examined,
    trying: Trying,
    signal: Deadline,
  ): Promise<Finding | undefined> {
    await this.breathe();
    const finding = await this.examiner.examine(subject, { ...trying, signal });
    if (!finding) return undefined;
    if (finding.kind === "passed" && subject.input.length <= MOST_NEAR_BYTES)
      this.passes.set(subject.input, finding);
    const { unjudged, run } = finding.judgement;
    if (unjudged && this.options.reference && !this.hit.judgement.run?.failure)
      this.wasUnjudged = true;
    return this.isSame(finding) || (run?.cutOff && trying.seconds) ? finding : undefined;
  }

  /** Runs the result again, to see how often it fails. */
  private async rerun(shrunk: Shrunk, trying: Trying): Promise<Shrunk & { fails: Frequency }> {
    const { deadline, hit, options } = this;
    const { input, cases, judgement } = shrunk.failure;
    // That took a long wait in a fresh process, and the hit itself took another.
    if (this.isTimeOut && trying.fresh && input !== hit.draft.input)
      return { ...shrunk, fails: "always" };
    const signal = new Deadline(deadline.remaining + GRACE_SECONDS, options.signal);
    // A quick reference is asked again, as it may be the one whose output changes.
    const isQuick = (judgement.referenceRun?.seconds ?? Infinity) < QUICK_REFERENCE_SECONDS;
    const answer = isQuick ? undefined : judgement.answer;
    const isOwn = hit.draft.isOwn && input === hit.draft.input;
    const subject = { input, cases, extent: extentOf(this.problem, cases), answer, isOwn };
    const seen: { fresh: boolean; again?: JudgedRun }[] = [];
    const wavering = await firstHit(
      hit.kind === "slow" ? [true] : RERUNS,
      jobsOf(options),
      async (fresh) => {
        const finding = await this.examiner.examine(subject, {
          signal,
          fresh: fresh || trying.fresh,
        });
        if (finding)
          seen.push({ fresh, again: this.isSame(finding) ? finding.judgement : undefined });
        return finding && waveringReference(judgement, finding);
      },
    );
    if (wavering)
      return {
        minimality: "unfinished",
        failure: { input, cases, judgement: wavering },
        fails: "always",
      };
    const confirmed = seen.find(({ fresh, again }) => fresh && again)?.again;
    if (!confirmed)
      return { ...shrunk, fails: seen.some(({ fresh }) => fresh) ? "never" : "unknown" };
    const failure = { input, cases, judgement: hit.kind === "slow" ? confirmed : judgement };
    return { ...shrunk, failure, fails: seen.every(({ again }) => again) ? "always" : "sometimes" };
  }

  /** A time-out has to stay well over the limit: it is no longer the same once it has an excuse. */
  private isSame({ kind, judgement, excuse }: Finding): boolean {
    return kind === this.hit.kind && !excuse && isAlike(judgement, this.hit.judgement);
  }

  private onSmaller(failure: Failure): void {
    this.passes.clear();
    if (!this.openLinesOf(failure)) this.lastLegal = failure;
    this.options.onProgress?.({ passedCases: 0, failingBytes: failure.input.length });
  }
}

function failureOf({ draft: { cases, input }, judgement }: Hit): Failure {
  return { cases, input, judgement };
}

function isAlike(one: JudgedRun, other: JudgedRun): boolean {
  if (one.verdict !== other.verdict || one.about !== other.about) return false;
  if (one.verdict === "DOUBT") return disagreesOnExistence(one) || !disagreesOnExistence(other);
  return one.verdict !== "FAIL" || one.blame === other.blame;
}
