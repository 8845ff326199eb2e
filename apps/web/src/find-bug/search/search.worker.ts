import { quoted, toText } from "@gridsmith/io";
import type { Run, RunResult } from "@gridsmith/testing/judge";
import {
  type Counterexample,
  type StressProgress,
  type StressResult,
  searchNotes,
} from "@gridsmith/testing/stress";
import { LONGEST_DEFAULT_SECONDS, type Runner } from "@gridsmith/workbench/host";
import { findFailure, shrinkGiven } from "@gridsmith/workbench/jobs";
import { type GivenProblem, openGiven } from "@gridsmith/workbench/open";
import { asChecker, type CheckerReply } from "@gridsmith/workbench/protocols";
import { expose } from "comlink";
import { type Difference, firstDifference } from "./difference.ts";
import { type Drawing, drawingsOf } from "./drawings.ts";

export type ProgramRole = "solution" | "reference" | "checker";

export interface SearchOrder {
  readonly subject: GivenProblem;
  readonly hasReference: boolean;
  readonly seed: number;
  readonly time?: number;
  readonly shrinkTime: number;
  /** Stands in for the search. */
  readonly input?: string;
}

export interface Found extends StressResult {
  /** The counterexample, or else an output that differs and may be right too. */
  readonly shown?: Counterexample;
  readonly drawings: readonly Drawing[];
  readonly difference?: Difference;
  /** What was and was not covered. */
  readonly remarks: readonly string[];
}

export type RunInPage = (
  role: ProgramRole,
  input: string,
  seconds: { limit: number; wanted?: number },
) => Promise<RunResult>;

/** Runs the checker on an input, an output and an answer. */
export type CheckInPage = (texts: readonly string[]) => Promise<CheckerReply>;

export interface Searcher {
  search(
    order: SearchOrder,
    run: RunInPage,
    onProgress: (at: StressProgress) => void,
    check?: CheckInPage,
  ): Promise<Found>;
  stop(): void;
}

const MOST_CELLS = 100_000;
const PROGRESS_MS = 100;

const stopping = new AbortController();

const searcher: Searcher = {
  stop: () => stopping.abort(),

  async search({ subject, hasReference, input, ...budget }, runInPage, tell, check) {
    const opened = await openGiven(subject);
    const { problem } = opened;
    const runOf =
      (role: ProgramRole, limit: number): Run =>
      (text, options) =>
        runInPage(role, text, { limit, wanted: options?.seconds });
    const runner: Runner = {
      signal: stopping.signal,
      // Nobody waits longer in a page for each try of an endless loop, whatever the format allows.
      solution: (_, { seconds }) => runOf("solution", Math.min(seconds, LONGEST_DEFAULT_SECONDS)),
      judges: () => ({
        reference: hasReference ? runOf("reference", LONGEST_DEFAULT_SECONDS) : undefined,
        checker: check && asChecker((_, texts) => check(texts.map(toText)), "testlib"),
      }),
    };
    let toldAt = 0;
    const options = {
      ...budget,
      judgeSpeedUp: Infinity,
      onProgress(progress: StressProgress) {
        if (!progress.failingBytes && performance.now() - toldAt < PROGRESS_MS) return;
        toldAt = performance.now();
        tell(progress);
      },
    };
    const result = await (input === undefined
      ? findFailure(runner, opened, { ...options, mostCells: MOST_CELLS })
      : shrinkGiven(runner, opened, input, options));
    const shown = result.counterexample ?? result.doubt;
    const difference = shown && firstDifference(problem, shown);
    const drawings = shown ? drawingsOf(problem, shown) : [];
    return {
      ...result,
      shown,
      difference,
      drawings,
      remarks: remarksOn(result, input === undefined),
    };
  },
};

/** The command line's notes, less the times: a browser's say little. */
function remarksOn({ slow, counterexample, ...rest }: StressResult, isSearch: boolean): string[] {
  const notes = searchNotes({
    ...rest,
    counterexample: counterexample && { ...counterexample, usage: undefined },
    mostCells: isSearch ? rest.mostCells : 0,
  });
  if (!slow) return notes;
  return [`On an input that starts ${quoted(slow.heading)}, ${slow.reason}.`, ...notes];
}

expose(searcher);
