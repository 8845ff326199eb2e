import { type Case, inputCells, printInput } from "@gridsmith/io";
import { caseCounts, isLegal } from "../build/index.ts";
import type { JudgedRun } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { firstHit } from "./first-hit.ts";
import { compareSizes, sizeOfInput } from "./size.ts";

export interface Failure {
  readonly cases: readonly Case[];
  readonly input: string;
  readonly judgement: JudgedRun;
}

/** An input to try, made only when its turn comes; undefined if it would not be legal. */
export type Candidate = () => readonly Case[] | undefined;

export interface ShrinkControl {
  readonly jobs: number;
  /** The judgement, if the input fails in the way that is being shrunk. */
  fails(input: string): Promise<JudgedRun | undefined>;
  stopped(): boolean;
  onSmaller(failure: Failure): void;
}

interface Trial {
  readonly index: number;
  readonly cases: readonly Case[];
  readonly input: string;
  readonly key: string;
}

type Hit = Trial & Failure;

const MOST_IN_LAUNCH = 64;
/** About as long to read as a process takes to start. */
const CELLS_IN_LAUNCH = 20_000;

/** Keeps the smallest failure so far, and tries candidates against it, none of them twice. */
export class Trials {
  best: Failure;
  /** Lone cases may share a launch. One that passes in company is not proven to pass alone. */
  sharing: boolean;
  private readonly problem: Problem;
  private readonly control: ShrinkControl;
  private readonly passedAlone = new Set<string>();
  private readonly passedInCompany = new Set<string>();

  constructor(problem: Problem, start: Failure, control: ShrinkControl) {
    this.problem = problem;
    this.best = start;
    this.control = control;
    const { format } = problem;
    // Time and memory add up over cases, so company would make a failure of its own.
    const addsUp = ["TLE", "MLE", "OLE"].includes(start.judgement.run?.failure?.verdict ?? "");
    const sharesValues = format.variables.some(
      (variable) => variable.shared && variable !== format.counter,
    );
    this.sharing = !addsUp && !sharesValues && caseCounts(format).max > 1;
  }

  /** Takes the first candidate from `from` on that is smaller and fails, and gives its index. */
  async adoptFirst(candidates: readonly Candidate[], from = 0): Promise<number | undefined> {
    const launches = this.launches(this.untried(candidates, from));
    const hit = await firstHit(launches, this.control.jobs, (trials) => this.firstFailing(trials));
    if (!hit) return undefined;
    this.best = { cases: hit.cases, input: hit.input, judgement: hit.judgement };
    this.control.onSmaller(this.best);
    return hit.index;
  }

  private *untried(candidates: readonly Candidate[], from: number): Generator<Trial> {
    const size = sizeOfInput(this.best.cases);
    const started = new Set<string>();
    for (let index = from; index < candidates.length && !this.control.stopped(); index++) {
      const cases = candidates[index]();
      if (!cases) continue;
      const other = sizeOfInput(cases);
      if ((compareSizes(other, size) || other.lead - size.lead) >= 0) continue;
      const input = printInput(this.problem.format, cases);
      const key = fingerprint(input);
      if (
        this.passedAlone.has(key) ||
        (this.sharing && this.passedInCompany.has(key)) ||
        started.has(key)
      )
        continue;
      started.add(key);
      yield { index, cases, input, key };
    }
  }

  /** The first goes alone, as it often hits, and then each launch holds four times as many. */
  private *launches(trials: Iterable<Trial>): Generator<Trial[]> {
    const most = Math.min(MOST_IN_LAUNCH, caseCounts(this.problem.format).max);
    let [room, cells] = [1, 0];
    let group: Trial[] = [];
    for (const trial of trials) {
      group.push(trial);
      cells += inputCells(trial.cases[0]);
      if (
        this.sharing &&
        this.best.cases.length === 1 &&
        group.length < room &&
        cells < CELLS_IN_LAUNCH
      )
        continue;
      yield group;
      [group, room, cells] = [[], Math.min(most, room * 4), 0];
    }
    if (group.length > 0) yield group;
  }

  private async firstFailing(trials: readonly Trial[]): Promise<Hit | undefined> {
    const { problem, control } = this;
    if (trials.length === 0 || control.stopped()) return undefined;
    if (trials.length === 1) {
      const judgement = await control.fails(trials[0].input);
      if (!judgement) this.passedAlone.add(trials[0].key);
      return judgement && { ...trials[0], judgement };
    }
    const cases = trials.flatMap((trial) => trial.cases);
    let middle = trials.length >> 1;
    if (isLegal(problem, cases)) {
      const judgement = await control.fails(printInput(problem.format, cases));
      if (!judgement) {
        for (const { key } of trials) this.passedInCompany.add(key);
        return undefined;
      }
      if (judgement.case !== undefined) {
        middle = Math.min(trials.length, judgement.case);
        return (
          (await this.firstFailing([trials[middle - 1]])) ?? this.firstFailing(trials.slice(middle))
        );
      }
    }
    return (
      (await this.firstFailing(trials.slice(0, middle))) ?? this.firstFailing(trials.slice(middle))
    );
  }
}

/** Short inputs stand for themselves, and long ones for a hash, so that memory stays small. */
function fingerprint(input: string): string {
  if (input.length < 500) return input;
  let [low, high] = [0, 0];
  for (let at = 0; at < input.length; at++) {
    low = Math.imul(low ^ input.charCodeAt(at), 0x01000193) + 1;
    high = Math.imul(high ^ (high >>> 15) ^ input.charCodeAt(at), 0x2c1b3c6d) + 1;
  }
  return `${input.length} ${low} ${high}`;
}
