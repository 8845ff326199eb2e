import { type Problem, SetupError } from "@gridsmith/testing";
import type { GenerateOptions } from "@gridsmith/testing/generate";
import type { Awaitable, Comparison, Judges, Run, Test, Text } from "@gridsmith/testing/judge";
import type { Source } from "@gridsmith/testing/locate";
import type { StressOptions } from "@gridsmith/testing/stress";
import type { ProblemLimits } from "./limits.ts";

/** How a checker or an interactor is called, and how it gives its verdict. */
export type Protocol = "testlib" | "kattis";

/** A checker may also be the editor cph's: it gets no answer, and any exit code but 0 rejects. */
export type CheckerProtocol = Protocol | "cph";

export type Helper = "reference" | "checker" | "validator" | "generator" | "interactor";

/** The files that a problem names in place of standard input and output. */
export interface NamedFiles {
  readonly inputFile?: string;
  readonly outputFile?: string;
}

/** Where a program runs, and where its input and output are. Only processes have a use for it. */
export interface Placement extends NamedFiles {
  /** The standard streams will do as well as the named files, as for a reference. */
  readonly mayUseStreams?: boolean;
}

/** One run of a package's validator. */
export interface ValidatorCall {
  readonly path: string;
  readonly args: readonly string[];
  readonly protocol: Protocol;
}

/** What a package may set for each test, and so for each group of them. */
export interface TestArgs extends Comparison {
  /** The comparison is the judge's own, so whatever differs from the answer is wrong. */
  readonly answers?: "one";
  /** Passed to the checker or the interactor, after its files. */
  readonly checkerArgs?: readonly string[];
  /** In place of `validator`. An input is legal if it passes all the calls of any one list. */
  readonly validators?: readonly (readonly ValidatorCall[])[];
}

/** How a judge finds a time limit that is not stated: from the slowest run of these solutions, on the tests so named. */
export interface Timing {
  readonly solutions: readonly { readonly path: string; readonly tests: readonly RegExp[] }[];
  readonly multiplier: number;
  /** The limit is rounded up to a multiple of these seconds. */
  readonly resolution: number;
}

/** What a job is asked to do. Each helper is a source file or a command line, for the `Runner` to start. */
export interface JobArgs extends TestArgs, NamedFiles, Partial<Readonly<Record<Helper, string>>> {
  /** The words of the program to judge. */
  readonly program?: readonly string[];
  /** More rules for the inputs. */
  readonly where?: readonly string[];
  readonly protocol?: CheckerProtocol;
  /** The problem's stored tests, whose answer files an interactor is given, and on which `timing` is done. */
  readonly storedTests?: readonly { read(): Test }[];
  readonly seed?: number;
  /** Programs are built and run without `ONLINE_JUDGE`, which most judges define. */
  readonly withoutJudgeMacro?: boolean;
  /** Seconds and MiB for one run of a solution. */
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  /** MiB. */
  readonly outputLimit?: number;
  /** Counts only if there is no `timeLimit`. */
  readonly timing?: Timing;
}

export interface JobJudges extends Judges {
  /** As `validator`, but it gives the reason, and takes a file as it is stored. */
  readonly refusalOf?: (input: Text) => Promise<string | undefined>;
  /** What is different on a test that has arguments of its own. */
  readonly on?: (test: TestArgs) => JobJudges;
}

/** A program needs a compiler or an interpreter that this machine lacks. */
export class NotInstalledError extends SetupError {}

/** What a job's programs run on: processes, a page's workers, or plain functions. */
export interface Runner {
  /** Aborts if the user stops the work, or a run cannot be made at all. */
  readonly signal?: { readonly aborted: boolean; throwIfAborted(): void };
  /** A program to be judged, from its words or as a helper is named. It is built if need be. */
  solution(command: string | readonly string[], limits: ProblemLimits): Awaitable<Run>;
  /** That program's text, if it has one, for finding the faulty line. */
  source?(command: readonly string[], limits: ProblemLimits): Awaitable<Source | undefined>;
  /** Those of the reference, the checker and the validator that `args` names, and its comparison. */
  judges(args: JobArgs): Awaitable<JobJudges>;
  /** Tells the user something about how programs are run. */
  note?(message: string): void;
  generator?(args: JobArgs): Awaitable<StressOptions["generator"]>;
  /** Stands in for `generateTests`, which holds its thread for seconds at a time. */
  suite?(problem: Problem, options: GenerateOptions): AsyncIterable<Test>;
}
