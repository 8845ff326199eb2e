import { parseNotation, quoted } from "@gridsmith/io";
import { findEntry } from "@gridsmith/problems/directory";
import type { Problem } from "@gridsmith/testing";
import type { Run, RunResult, Test } from "@gridsmith/testing/judge";
import {
  type Counterexample,
  type StressProgress,
  type StressResult,
  searchNotes,
  shrinkInput,
  stressProblem,
} from "@gridsmith/testing/stress";
import { expose } from "comlink";
import type { Subject } from "../props.ts";
import { type Difference, firstDifference } from "./difference.ts";
import { type Drawing, drawingsOf } from "./drawings.ts";

export type Role = "solution" | "reference";

export interface Order {
  readonly subject: Subject;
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
  role: Role,
  input: string,
  seconds: { limit: number; wanted?: number },
) => Promise<RunResult>;

export interface Searcher {
  search(order: Order, run: RunInPage, onProgress: (at: StressProgress) => void): Promise<Found>;
  stop(): void;
}

/** Some judges give half a minute, which nobody wants to wait for each try of an endless loop. */
const LONGEST_LIMIT = 5;
const USUAL_LIMIT = 2;
const MOST_CELLS = 100_000;
const PROGRESS_MS = 100;

const stopping = new AbortController();

async function problemOf(subject: Subject): Promise<Problem> {
  if ("id" in subject) return findEntry(subject.id).load();
  return { format: parseNotation(subject.format) };
}

const searcher: Searcher = {
  stop: () => stopping.abort(),

  async search({ subject, hasReference, input, ...budget }, runInPage, tell) {
    const problem = await problemOf(subject);
    const stated = problem.timeLimit ?? problem.format.settings.timeLimit;
    const limit = Math.min(stated ?? USUAL_LIMIT, LONGEST_LIMIT);
    const runOf =
      (role: Role): Run =>
      (text, options) =>
        runInPage(role, text, {
          limit: role === "solution" ? limit : LONGEST_LIMIT,
          wanted: options?.seconds,
        });
    let toldAt = 0;
    const options = {
      ...budget,
      tests: "id" in subject ? undefined : subject.samples?.map(toTest),
      roughLimits: true,
      reference: hasReference ? runOf("reference") : undefined,
      signal: stopping.signal,
      onProgress(progress: StressProgress) {
        if (!progress.failingBytes && performance.now() - toldAt < PROGRESS_MS) return;
        toldAt = performance.now();
        tell(progress);
      },
    };
    const result = await (input === undefined
      ? stressProblem(problem, runOf("solution"), { ...options, mostCells: MOST_CELLS })
      : shrinkInput(problem, runOf("solution"), input, options));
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

function toTest({ input, output }: { input: string; output?: string }, at: number): Test {
  return { name: `sample ${at + 1}`, input, answer: output };
}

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
