import { basename, extname, join, parse } from "node:path";
import { listed } from "@gridsmith/io";
import { isSourceFile } from "../programs/languages/index.ts";
import { UsageError } from "../system/errors.ts";
import { isSameFile, statsOf } from "../system/inputs.ts";
import { cautionBeforeRunning } from "./cautions.ts";
import type { Details } from "./details.ts";
import { filesIn } from "./listing.ts";
import { samplesIn } from "./statement.ts";
import { findTests, type StoredTest } from "./stored-tests.ts";

export const DETAILS_FILE = "gridsmith.json";

/** The names that each helper's source file may have, the preferred one first. */
const HELPER_NAMES = {
  reference: ["reference", "brute"],
  checker: ["checker"],
  validator: ["validator"],
  generator: ["generator", "gen"],
} as const;

export type Helper = keyof typeof HELPER_NAMES;
export const HELPERS = Object.keys(HELPER_NAMES) as Helper[];

/** The kinds of statement that are text, the one that keeps most of the formulas first. */
const STATEMENT_ENDINGS = [".html", ".htm", ".tex", ".md", ".tex.txt", ".txt"];

/** What a problem folder holds. Every part is optional. */
export interface Folder {
  readonly path: string;
  readonly formatFile?: string;
  /** Every `statement.*`, the best to read first. */
  readonly statements: readonly string[];
  readonly tests: readonly StoredTest[];
  readonly details: Details;
  /** It also has the tests of other problems than the program's. */
  readonly isShared: boolean;
  /** Asked only where no flag overrides it, since two candidates are an error. */
  helper(role: Helper): string | undefined;
}

export async function readFolder(path: string, program: readonly string[] = []): Promise<Folder> {
  const files = filesIn(path);
  const named = (stem: string) => files.filter((file) => parse(file).name.toLowerCase() === stem);
  const { tests: found, details: sent, isShared } = await findTests(path, program);
  const detailsFile = files.find((file) => basename(file) === DETAILS_FILE);
  const stored = detailsFile && (await import("./details.ts")).readDetails(detailsFile);
  const rank = (file: string) =>
    [...STATEMENT_ENDINGS, ""].findIndex((end) => file.toLowerCase().endsWith(end));
  const formats = files.filter((file) => ending(file) === ".format");
  const version1 = join(path, "format.json");
  const statements = files.filter(isStatement).sort((a, b) => rank(a) - rank(b));
  const needsSamples = statements.length > 0 && found.every(({ kind }) => kind !== "sample");
  const tests = [...(needsSamples ? await samplesIn(statements[0]) : []), ...found];
  const details = { ...sent, ...stored };
  if (program.length > 0) cautionBeforeRunning(details);
  return {
    path,
    formatFile: onlyOne(formats, "keep one") ?? (statsOf(version1) && version1),
    statements,
    tests,
    details,
    isShared,
    helper(role) {
      const sources = HELPER_NAMES[role].map((stem) => named(stem).filter(isSourceFile));
      const preferred = sources.find((paths) => paths.length > 0);
      if (preferred) return onlyOne(preferred, `choose one with --${role}`);
      return role === "reference" ? acceptedBesides(path, program) : undefined;
    },
  };
}

export function ending(path: string): string {
  return extname(path).toLowerCase();
}

/** A program that is compared with itself always passes. */
function acceptedBesides(folder: string, program: readonly string[]): string | undefined {
  return filesIn(join(folder, "solutions", "accepted")).find(
    (path) => isSourceFile(path) && !program.some((word) => isSameFile(word, path)),
  );
}

function isStatement(path: string): boolean {
  return /^statement(\.|$)/i.test(basename(path));
}

function onlyOne(paths: readonly string[], advice: string): string | undefined {
  if (paths.length > 1) throw new UsageError(`the folder holds ${listed(paths, "and")}: ${advice}`);
  return paths[0];
}
