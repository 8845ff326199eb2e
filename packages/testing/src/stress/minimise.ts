import { ownCases } from "@gridsmith/io";
import { hasJudge, type JudgedRun, type Run } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { type Failure, firstHit, type Minimality, shrinkFailure } from "../shrink/index.ts";
import { disagreesOnExistence } from "./answer-kind.ts";
import { type Counterexample, describeFailure } from "./counterexample.ts";
import { breather, Deadline } from "./deadline.ts";
import { type Conditions, Examiner, type Finding, type Subject } from "./examiner.ts";
import { extentOf } from "./extent.ts";
import type { Hit } from "./findings.ts";
import type { Inputs } from "./inputs.ts";
import { jobsOf, type StressOptions } from "./options.ts";
import { Reference } from "./reference.ts";
import { searchSmaller } from "./smaller.ts";

/** Each step of shrinking a time-out waits for it, and the result is seldom small anyway. */
const DEFAULT_SECONDS = { usual: 60, timeOut: 20 };
/** How long the last runs, which look for flakiness, may go on past the time for shrinking. */
const GRACE_SECONDS = 0.5;
/** Whether each of those runs is a fresh process. A run over a limit gets only one. */
const RERUNS = [true, false, true, false, false, true];
/** A time-out on so few cells is most likely a hang, which a far shorter wait shows as well. */
const HANG = { cells: 2000, seconds: 0.25 };

type Trying = Omit<Conditions, "signal">;
type Frequency = "always" | "sometimes" | "never" | "unknown";

interface Shrunk {
  readonly failure: Failure;
  readonly minimality: Minimality;
}

/** Makes a failure as small as the time allows, and sees whether it fails every time. */
export class Minimiser {
  readonly deadline: Deadline;
  private readonly problem: Problem;
  private readonly examiner: Examiner;
  private readonly options: StressOptions;
  private readonly hit: Hit;
  private readonly isTimeOut: boolean;
  private readonly breathe = breather();
  private wasUnjudged = false;

  constructor(searcher: Examiner, program: Run, hit: Hit, options: StressOptions) {
    this.problem = searcher.problem;
    this.options = options;
    this.hit = hit;
    this.isTimeOut = hit.judgement.verdict === "TLE";
    const { shrinkTime = DEFAULT_SECONDS[this.isTimeOut ? "timeOut" : "usual"] } = options;
    this.deadline = new Deadline(shrinkTime, options.signal);
    const needsAnswers = hit.kind !== "slow" && hit.judgement.verdict !== "RE";
    const reference = needsAnswers ? referenceUpTo(hit, options) : searcher.reference;
    this.examiner = new Examiner(this.problem, program, options, reference);
  }

  async run(inputs?: Inputs): Promise<Counterexample> {
    const { problem, hit, isTimeOut, options } = this;
    this.tell(hit.draft.input);
    const canJudge = hit.judgement.run?.failure || hasJudge(problem, options);
    const isOfTheTest = hit.draft.cases.length === 0 || hit.judgement.blame === "test" || !canJudge;
    if (isOfTheTest || (isTimeOut && options.hunt === "slow")) {
      return describeFailure(problem, hit, failureOf(hit), "unfinished", false);
    }
    const mayHang = isTimeOut && hit.draft.extent.totalCells <= HANG.cells;
    const quick: Trying = mayHang ? { seconds: HANG.seconds } : { fresh: isTimeOut };
    const retry = (subject: Subject) => this.failsAgain(subject, quick, this.deadline);
    const start = (inputs && (await searchSmaller(hit, inputs, retry, this.deadline))) ?? hit;
    let result = await this.rerun(await this.shrink(start, quick), quick);
    // A warm start or the short wait may have led it astray, so go again without them.
    const isAstray = result.fails === "never" || (result.fails === "unknown" && mayHang);
    if (isAstray && !quick.fresh) {
      result = await this.rerun(await this.shrink(hit, { fresh: true }), { fresh: true });
    }
    const flaky = result.fails === "sometimes" || result.fails === "never";
    const minimality = flaky || this.wasUnjudged ? "unfinished" : result.minimality;
    return describeFailure(problem, start, result.failure, minimality, flaky);
  }

  private shrink(start: Hit, trying: Trying): Promise<Shrunk> {
    const { problem, options, deadline } = this;
    return shrinkFailure(problem, failureOf(start), {
      jobs: jobsOf(options),
      stopped: () => deadline.aborted,
      onSmaller: ({ input }) => this.tell(input),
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
    subject: Subject,
    trying: Trying,
    signal: Deadline,
  ): Promise<Finding | undefined> {
    await this.breathe();
    const finding = await this.examiner.examine(subject, { ...trying, signal });
    if (!finding) return undefined;
    const { unjudged, run } = finding.judgement;
    if (unjudged && !this.hit.judgement.run?.failure) this.wasUnjudged = true;
    return this.isSame(finding) || (run?.cutOff && trying.seconds) ? finding : undefined;
  }

  /** Runs the result again, to see how often it fails. */
  private async rerun(shrunk: Shrunk, trying: Trying): Promise<Shrunk & { fails: Frequency }> {
    const { deadline, hit, options } = this;
    const { input, cases, judgement } = shrunk.failure;
    // That took a long wait in a fresh process, and the hit itself took another.
    if (this.isTimeOut && trying.fresh && input !== hit.draft.input)
      return { ...shrunk, fails: "always" };
    const signal = new Deadline(
      Math.max(0, deadline.limit - deadline.elapsed) + GRACE_SECONDS,
      options.signal,
    );
    const subject = {
      input,
      cases,
      extent: extentOf(this.problem, cases),
      answer: judgement.answer,
    };
    const seen: { fresh: boolean; again?: JudgedRun }[] = [];
    await firstHit(hit.kind === "slow" ? [true] : RERUNS, jobsOf(options), async (fresh) => {
      const finding = await this.examiner.examine(subject, {
        signal,
        fresh: fresh || trying.fresh,
      });
      if (finding)
        seen.push({ fresh, again: this.isSame(finding) ? finding.judgement : undefined });
      return undefined;
    });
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

  private tell(input: string): void {
    this.options.onProgress?.({ passedCases: 0, failingBytes: input.length });
  }
}

function failureOf({ draft: { cases, input }, judgement }: Hit): Failure {
  return { cases, input, judgement };
}

function isAlike(one: JudgedRun, other: JudgedRun): boolean {
  if (one.verdict !== other.verdict) return false;
  if (one.verdict === "DOUBT") return disagreesOnExistence(one) || !disagreesOnExistence(other);
  return one.verdict !== "FAIL" || one.blame === other.blame;
}

/** The reference, with time for anything as large as the hit, whatever the search made of it. */
function referenceUpTo({ draft, judgement }: Hit, options: StressOptions): Reference | undefined {
  const seconds = options.referenceTime ?? 1 + 3 * (judgement.referenceRun?.seconds ?? 1);
  const reference = options.reference && new Reference(options.reference, 0, seconds);
  reference?.ceiling.pass(draft.extent);
  return reference;
}
