import type { Awaitable, Test, Verdict } from "@gridsmith/testing/judge";
import type { Group, Membership } from "@gridsmith/testing/outcome";
import type { Host } from "../host/files.ts";
import type { CheckerProtocol, Helper, JobArgs, TestArgs } from "../host/runner.ts";
import type { TestFiles } from "./test-names.ts";

export const DETAILS_FILE = "gridsmith.json";

/** What a problem folder holds. Every part is optional. */
export interface Folder {
  readonly path: string;
  readonly formatFile?: string;
  /** Every `statement.*`, the best to read first. */
  readonly statements: readonly string[];
  readonly tests: readonly StoredTest[];
  /** A package's own groups, which its tests name. They outrank the subtasks of a format. */
  readonly groups?: readonly Group[];
  readonly details: Details;
  readonly package?: Package;
  /** It also has the tests of other problems than the program's. */
  readonly isShared: boolean;
  /** Asked only where no flag overrides it, since two candidates are an error. */
  helper(role: Helper): string | undefined;
  /** The accepted ones first. Throws if there is none. */
  solutions(): SolutionFile[];
}

/** What a judge's package settles, and a plain folder leaves to the format and the flags. */
export interface Package {
  readonly layout: "Kattis" | "Polygon";
  /** Names what would change a verdict, and is not supported. */
  readonly refusal?: string;
  /** For an input that is none of its tests. */
  readonly args: TestArgs & Pick<JobArgs, "outputLimit" | "timing" | "withoutJudgeMacro">;
  /** Validators and other parts that nothing here can run. */
  readonly notRun: readonly { readonly name: string; readonly obstacle: string }[];
  /** Those that it lists and does not hold, as Polygon's standard package does the generated ones. */
  readonly missingTests?: readonly Pick<StoredTest, "name" | "groups" | "points">[];
  /** The folder where its own tools would take one more test, if there is any such. */
  readonly newTests?: string;
}

/** What one reader makes of a folder. Tests add up; the first reader's helper counts, and the last's of any other part. */
export interface FolderParts extends Partial<Omit<Folder, "path">> {
  /** Tests that are named after their files. */
  readonly inputs?: readonly TestFiles[];
}

/** Reads one layout. `program` tells apart problems that share a folder. */
export type FolderReader = (
  host: Host,
  path: string,
  program: readonly string[],
) => Awaitable<FolderParts>;

/** What a folder knows of its problem beyond the format. */
export interface Details {
  readonly title?: string;
  /** The contest. */
  readonly source?: string;
  readonly url?: string;
  readonly author?: string;
  readonly license?: string;
  /** Seconds. */
  readonly timeLimit?: number;
  /** MiB. */
  readonly memoryLimit?: number;
  readonly interactive?: boolean;
  /** The files that the judge uses in place of standard input and output. */
  readonly inputFile?: string;
  readonly outputFile?: string;
  /** How the folder's checker and interactor are called. */
  readonly protocol?: CheckerProtocol;
}

export interface StoredTest extends Membership {
  readonly name: string;
  /** "kept" is a counterexample of an earlier search. */
  readonly kind: "sample" | "kept" | "other";
  /** The input's file, then the answer's if it has its own. */
  readonly paths: readonly string[];
  readonly judging?: TestArgs;
  /** The test as a judge would have it, whichever editor saved it. */
  read(): Test;
  /** The input as it is stored, if it has a file of its own. */
  bytes?(): Uint8Array;
}

export interface SolutionFile {
  /** As in "accepted/fast.cpp". */
  readonly name: string;
  readonly expected: Expectation;
  /** A source file, or in a package a folder of them. */
  readonly path: string;
  /** Why it cannot be run. */
  readonly obstacle?: string;
  /** What its package asks of it beyond `expected`. */
  readonly demands?: readonly Demand[];
  /** The names of the tests on which its runs count towards a time limit that is not stated. */
  readonly timedOn?: readonly RegExp[];
}

export interface Demand {
  /** The tests that it is about, by their names; all of them if left out. */
  readonly place?: { readonly name: string; readonly tests: RegExp };
  /** Every test has to give one of these. */
  readonly permitted?: readonly Verdict[];
  /** Some test has to. */
  readonly required?: readonly Verdict[];
  readonly score?: readonly [least: number, most: number];
  /** The output validator has to say this on some test. */
  readonly message?: string;
}

const ANY_FAILURE: readonly Verdict[] = ["WA", "PE", "TLE", "RE", "MLE", "OLE"];

/** The folders under `solutions`, and the verdicts that each stands for. */
export const FOLDER_VERDICTS: Readonly<Record<SolutionFolder, readonly Verdict[]>> = {
  accepted: ["AC"],
  wrong_answer: ["WA", "PE"],
  time_limit_exceeded: ["TLE"],
  run_time_error: ["RE", "MLE"],
  // It also has to earn some of the points, and not all.
  partially_accepted: ANY_FAILURE,
  rejected: ANY_FAILURE,
  brute_force: ["TLE", "RE", "MLE"],
};

export type SolutionFolder =
  | "accepted"
  | "wrong_answer"
  | "time_limit_exceeded"
  | "run_time_error"
  | "partially_accepted"
  | "rejected"
  | "brute_force";

/** A "reference" has to be right, but may be too slow. With "stated", only its `demands` count. */
export type Expectation = SolutionFolder | "reference" | "stated";
