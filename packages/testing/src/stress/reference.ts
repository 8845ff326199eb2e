import { isCrash, type Run, type RunOptions, type RunResult, runOnce } from "../judge/index.ts";
import { Ceiling } from "./ceiling.ts";
import { Deadline } from "./deadline.ts";
import type { Extent } from "./extent.ts";

/** A run that always has its time: by the clock, if it did not measure its own. */
export type TimedRun = RunResult & { readonly seconds: number };

/** Undefined if the deadline came first. */
export async function timedRun(
  run: Run,
  input: string,
  options: RunOptions & { signal: Deadline },
): Promise<TimedRun | undefined> {
  if (options.signal.aborted) return undefined;
  const start = Date.now();
  const result = await options.signal.race(runOnce(run, input, options));
  return result && { ...result, seconds: result.seconds ?? (Date.now() - start) / 1000 };
}

interface Asking {
  readonly signal: Deadline;
  readonly fresh?: boolean;
  /** What the program took on this input, if it has run. */
  readonly programSeconds?: number;
  /** A crash then says that the input is illegal, and nothing of its size. */
  readonly mayRefuse?: boolean;
}

/** The part of the whole time that one answer is worth, by the most cells of its input. */
const PATIENCE = [
  { cells: 2000, share: 0.05 },
  { cells: 40_000, share: 0.1 },
  { cells: Infinity, share: 0.25 },
];
const LEAST_PATIENCE = 0.5;
const FIRST_PATIENCE = { seconds: 3, share: 0.4 };
/** A program that is this many times quicker is a better algorithm, not a better implementation. */
const BRUTE_FACTOR = 10;
/** Shorter times say more about the machine than about the program. */
const MEASURABLE_SECONDS = 0.2;

/** The reference, asked only what it can answer in the time that there is. */
export class Reference {
  readonly ceiling: Ceiling = new Ceiling();
  private readonly run: Run;
  private readonly time: number;
  private readonly fixedSeconds?: number;
  /** Seconds, on the inputs where either took long enough to tell. */
  private readonly spent = { own: 0, program: 0 };
  private quickest = Infinity;

  /** `time` is what the whole work may take. `fixedSeconds` is a limit that the user has chosen. */
  constructor(run: Run, time: number, fixedSeconds?: number) {
    this.run = run;
    this.time = time;
    this.fixedSeconds = fixedSeconds;
  }

  /** It has been far slower than the program, so its time says nothing of the judge's limit. */
  get isBrute(): boolean {
    return this.spent.own > BRUTE_FACTOR * this.spent.program;
  }

  /** Its run, which has "TLE" if it was not waited for. Undefined if the deadline came first. */
  async ask(
    input: string,
    extent: Extent,
    { signal, fresh, programSeconds = 0, mayRefuse }: Asking,
  ): Promise<TimedRun | undefined> {
    const seconds = this.fixedSeconds ?? this.patience(extent, programSeconds);
    // One that sleeps uses no processor time, and must not hold up the search either.
    const leash = new Deadline(1.5 * (seconds ?? Infinity), signal);
    const ended = await timedRun(this.run, input, { signal: leash, fresh, seconds });
    if (signal.aborted) return undefined;
    const run = ended ?? overdue(seconds ?? leash.elapsed);
    if (!run.failure) {
      this.ceiling.pass(extent);
      this.quickest = Math.min(this.quickest, run.seconds);
    } else if (!isCrash(run) || (!mayRefuse && this.ceiling.isNewGround(extent))) {
      // A brute force may crash on an input for its size alone.
      this.ceiling.fail(extent, run.failure.reason);
    }
    return run;
  }

  /** Notes how its time on an input compares with the program's. */
  compareTimes(own: TimedRun, program: TimedRun): void {
    const net = own.seconds - this.quickest;
    if (program.failure || Math.max(net, program.seconds) <= MEASURABLE_SECONDS) return;
    this.spent.own += Math.max(0, net);
    this.spent.program += program.seconds;
  }

  /** Undefined, for its own limit, if the work has no end. */
  private patience({ totalCells }: Extent, programSeconds: number): number | undefined {
    if (this.time === Infinity) return undefined;
    // Until it has answered once, it may just be slow to start.
    if (this.quickest === Infinity)
      return Math.max(FIRST_PATIENCE.seconds, FIRST_PATIENCE.share * this.time);
    const share = PATIENCE.find(({ cells }) => totalCells <= cells)?.share ?? 0;
    return Math.max(LEAST_PATIENCE, share * this.time, 5 * this.quickest, 1.5 * programSeconds);
  }
}

function overdue(seconds: number): TimedRun {
  const reason = `ran for over ${Number(seconds.toFixed(1))} s`;
  return { output: "", seconds, failure: { verdict: "TLE", reason } };
}
