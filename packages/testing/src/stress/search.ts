import { BoundsTracker } from "../generate/coverage.ts";
import { DEFAULT_SEED } from "../generate/suite.ts";
import { seededRandom } from "../random.ts";
import { firstHit } from "../shrink/index.ts";
import { Ceiling } from "./ceiling.ts";
import { breather, Deadline } from "./deadline.ts";
import type { Draft } from "./draft.ts";
import type { Examiner, Finding } from "./examiner.ts";
import { Feedback, type Observation } from "./feedback.ts";
import { Findings, type Hit } from "./findings.ts";
import type { Inputs } from "./inputs.ts";
import { LANES, type SearchLane, SLOW_LANES } from "./lanes.ts";
import { DEFAULT_SEARCH_SECONDS, jobsOf, type StressOptions } from "./options.ts";
import { hashOf, parseOrigin } from "./origin.ts";
import type { Tally } from "./result.ts";
import { Schedule } from "./schedule.ts";

/** How long a run that is under way may go on past the search's time. */
const GRACE_SECONDS = 0.4;
/** Inputs this long gain nothing from a warm start, and need no second run to confirm them. */
const FRESH_FROM_BYTES = 20_000;
/** Once a program is known to time out, a run that takes this long is not waited for. */
const LEASH = { seconds: 0.3, timesQuickest: 10 };
const LONG_RUN_SECONDS = 1;
/** An input that the reference cannot answer is worth this much less time. */
const UNJUDGED_DISCOUNT = 5;

/** Runs inputs until one shows a wrong answer or a crash, or the time is up. */
export class Search {
  readonly deadline: Deadline;
  private readonly examiner: Examiner;
  private readonly inputs: Inputs;
  private readonly options: StressOptions;
  private readonly grace: Deadline;
  /** Ends early when a small input has hit, which is better than whatever a large one may show. */
  private readonly heavyGrace: Deadline;
  private readonly findings = new Findings();
  private readonly ceiling = new Ceiling();
  private readonly feedback: Feedback;
  private readonly bounds: BoundsTracker;
  private readonly counts = { passedCases: 0, passedRuns: 0, unjudgedRuns: 0, mostCells: 0 };
  private notes: readonly string[] = [];
  private cutShort: Tally["cutShort"];
  private quickest = Infinity;
  private trustsWarmRuns = true;
  private hasRun = false;

  constructor(examiner: Examiner, inputs: Inputs, options: StressOptions) {
    const { time = DEFAULT_SEARCH_SECONDS, seed = DEFAULT_SEED, signal } = options;
    this.examiner = examiner;
    this.inputs = inputs;
    this.options = options;
    this.deadline = new Deadline(time, signal);
    this.grace = new Deadline(time + GRACE_SECONDS, signal);
    this.heavyGrace = new Deadline(Infinity, this.grace);
    this.feedback = new Feedback(seededRandom(seed));
    this.bounds = new BoundsTracker(examiner.problem.format);
  }

  /** The first wrong answer or crash; or else the worst of what was held. */
  async run(): Promise<Hit | undefined> {
    const hit = (await this.tryKnownInputs()) ?? (await this.tryLanes()) ?? this.findings.worst;
    if (!this.hasRun && !this.options.signal?.aborted) this.inputs.explainEmptiness();
    return hit;
  }

  tally(reported: Hit | undefined): Tally {
    const crash = this.findings.crashBeside(reported);
    return {
      ...this.counts,
      refusedCases: this.inputs.refusedCases,
      notes: this.notes,
      warnings: [...this.inputs.warnings(), ...(crash ? [crash] : [])],
      bounds: this.bounds.report(),
      slow: this.findings.slowBeside(reported),
      referenceLimit: this.examiner.reference?.ceiling.limit,
      programLimit: this.ceiling.limit,
      cutShort: this.cutShort,
    };
  }

  /** The input to replay, then earlier counterexamples and the samples. */
  private async tryKnownInputs(): Promise<Hit | undefined> {
    const { replay } = this.options;
    const replayed = replay && (await this.inputs.remake(parseOrigin(replay), this.grace));
    for (const draft of [...(replayed ? [replayed] : []), ...this.inputs.openingTests()]) {
      const { hit, observation } = await this.attempt(draft, this.grace);
      this.feedback.expect(Promise.resolve(observation));
      if (this.hasEnough()) this.stop();
      if (hit || this.deadline.aborted) return hit;
      // The report that is being replayed has already waited for a wrong answer.
      if (draft === replayed && this.findings.worst) return this.findings.worst;
    }
    return undefined;
  }

  private hasEnough(): boolean {
    const { areEnough, tooSlow } = this.findings;
    return areEnough || (this.options.hunt === "slow" && tooSlow !== undefined);
  }

  private stop(): void {
    this.deadline.end();
    this.heavyGrace.end();
  }

  private tryLanes(): Promise<Hit | undefined> {
    const { inputs, options } = this;
    const jobs = jobsOf(options);
    const lanes = (options.hunt === "slow" ? SLOW_LANES : LANES).filter((lane) =>
      inputs.feeds(lane),
    );
    const schedule = new Schedule(lanes, this.deadline, jobs);
    const breathe = breather();
    return firstHit(schedule.turns(), jobs, async ({ lane, number }) => {
      const start = Date.now();
      const turn = this.takeTurn(lane, number);
      if (!lane.isHeavy)
        this.feedback.expect(
          turn.then(
            ({ observation }) => observation,
            () => undefined,
          ),
        );
      const { hit, isIdle = false, isUnjudged } = await turn;
      const discount = isUnjudged && !lane.isHeavy ? UNJUDGED_DISCOUNT : 1;
      schedule.settle(lane, (discount * (Date.now() - start)) / 1000, isIdle);
      if (hit || this.hasEnough()) this.stop();
      await breathe();
      return hit;
    });
  }

  private async takeTurn(lane: SearchLane, number: number): Promise<Attempt> {
    const signal = lane.isHeavy ? this.heavyGrace : this.grace;
    const wantsRare = lane.source === "feedback" || (lane.rare && number % 2 === 1);
    const { seed = DEFAULT_SEED } = this.options;
    const parent = wantsRare
      ? await this.feedback.choose(
          seededRandom(hashOf(`${lane.name} ${number}`, seed)),
          lane.rare === "yields",
        )
      : undefined;
    const draft = await this.inputs.next(lane, number, parent, signal);
    if (draft === "refused") return {};
    return draft && this.ceiling.admits(draft.extent)
      ? this.attempt(draft, signal)
      : { isIdle: true };
  }

  private async attempt(draft: Draft, signal: Deadline): Promise<Attempt> {
    this.hasRun = true;
    const finding = await this.examine(draft, signal);
    if (!finding) return {};
    const { kind, judgement } = finding;
    const hit = { ...finding, draft };
    const isReferenceCrash = judgement.blame === "reference" && judgement.referenceRun?.failure;
    if (kind === "wrong" && !isReferenceCrash) return { hit };
    this.findings.note(hit);
    const failure = judgement.run?.failure;
    if (failure && !judgement.run?.finished && kind !== "wrong") {
      this.ceiling.fail(draft.extent, failure.reason);
    }
    if (kind !== "passed" && kind !== "doubt") return {};
    if (kind === "passed") this.count(draft, finding);
    const output = judgement.answer ?? judgement.run?.output ?? "";
    const isUnjudged = judgement.unjudged && this.examiner.reference !== undefined;
    return isUnjudged ? { isUnjudged } : { observation: { draft, output } };
  }

  /** A failure counts only if a fresh process shows it. */
  private async examine(draft: Draft, signal: Deadline): Promise<Finding | undefined> {
    const fresh = !this.trustsWarmRuns || draft.input.length >= FRESH_FROM_BYTES;
    const leash = Math.max(LEASH.seconds, LEASH.timesQuickest * this.quickest);
    const seconds = this.findings.tooSlow && leash < Infinity ? leash : undefined;
    const start = Date.now();
    const finding = await this.examiner.examine(draft, { signal, fresh, seconds });
    const took = (Date.now() - start) / 1000;
    if (!finding && took >= LONG_RUN_SECONDS) {
      this.cutShort = { cells: draft.extent.totalCells, seconds: took };
    }
    if (finding?.judgement.verdict === "WA" && draft.answer !== undefined) {
      // A kept test's answer may be from a reference that has been mended since.
      const second =
        this.examiner.reference &&
        (await this.examiner.examine({ ...draft, answer: undefined }, { signal }));
      if (second?.kind === "passed" && !second.judgement.unjudged) {
        const reason = "the answer file disagrees with the reference";
        return {
          kind: "wrong",
          judgement: { ...finding.judgement, verdict: "FAIL", blame: "test", reason },
        };
      }
    }
    if (fresh || finding?.kind !== "wrong") return finding;
    const again = await this.examiner.examine(draft, { signal, fresh: true });
    if (again?.kind !== "wrong") this.trustsWarmRuns = false;
    return again;
  }

  private count({ cases, extent }: Draft, { judgement }: Finding): void {
    const { counts } = this;
    counts.passedCases += cases.length;
    counts.passedRuns++;
    if (judgement.unjudged) counts.unjudgedRuns++;
    counts.mostCells = Math.max(counts.mostCells, extent.cells);
    if (this.notes.length === 0) this.notes = judgement.notes;
    this.quickest = Math.min(this.quickest, judgement.run?.seconds ?? Infinity);
    this.ceiling.pass(extent);
    this.bounds.add(cases);
    this.options.onProgress?.({ passedCases: counts.passedCases });
  }
}

interface Attempt {
  readonly hit?: Hit;
  readonly observation?: Observation;
  /** There was nothing new to run. */
  readonly isIdle?: boolean;
  readonly isUnjudged?: boolean;
}
