import { basename, join, parse, relative, sep } from "node:path";
import { cleanText, listed } from "@gridsmith/io";
import type { Test } from "@gridsmith/testing/judge";
import { UsageError } from "../system/errors.ts";
import { readWhole, statsOf } from "../system/inputs.ts";
import type { Details } from "./details.ts";
import { filesIn, filesUnder, namesIn } from "./listing.ts";

export interface StoredTest {
  readonly name: string;
  /** "kept" is a counterexample of an earlier search. */
  readonly kind: "sample" | "kept" | "other";
  /** The input's file, then the answer's if it has its own. */
  readonly paths: readonly string[];
  /** The test as a judge would have it, whichever editor saved it. */
  read(): Test;
  /** The input as it is stored, if it has a file of its own. */
  bytes?(): Uint8Array;
}

export const KEPT_NAME = "counterexample";

const TEST_FOLDERS = ["sample", "samples", "test", "tests", "data/sample", "data/secret"];
const ANSWER_ENDINGS = [".ans", ".out"];
const KINDS = ["sample", "kept", "other"];

/** Samples first, then kept counterexamples. `program` tells apart problems that share a folder. */
export async function findTests(
  folder: string,
  program: readonly string[],
): Promise<{ tests: StoredTest[]; details?: Details; isShared: boolean }> {
  const inputs = (paths: string[]) => paths.filter((path) => /\.in$/i.test(path));
  // An input with no answer beside the sources is scratch work, and not a test.
  const loose = inputs(filesIn(folder)).filter(answerPath);
  const filed = TEST_FOLDERS.flatMap((name) => inputs(filesUnder(join(folder, name))));
  const cph = await cphTests(folder, program);
  const own = ofProgram(loose, cpEditorOwner, program);
  const files = [...own, ...filed];
  const tests = [...cph.tests, ...files.map((path) => fileTest(folder, path, files))];
  tests.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return { tests, details: cph.details, isShared: cph.isShared || own.length < loose.length };
}

const answerPath = (input: string): string | undefined => answersBeside(input)[0];

/** Every file that would be taken for an input's answer, the preferred one first. */
export function answersBeside(input: string): string[] {
  const { dir, name } = parse(input);
  return ANSWER_ENDINGS.flatMap((ending) => [ending, ending.toUpperCase()])
    .map((ending) => join(dir, name + ending))
    .filter((path) => statsOf(path)?.isFile());
}

function fileTest(folder: string, path: string, all: readonly string[]): StoredTest {
  const stem = parse(path).name;
  const place = relative(folder, path).split(sep).join("/").slice(0, -".in".length);
  const isUnique = all.every((other) => other === path || parse(other).name !== stem);
  const name = isUnique ? stem : place.replace(/^data\//, "");
  const isSample = /^[^/]*$|^(samples?|data\/sample)\/|^tests?\/.*(sample|example)/i.test(place);
  const kind = stem.startsWith(`${KEPT_NAME}-`) ? "kept" : isSample ? "sample" : "other";
  return storedFile(path, name, kind);
}

export function sampleFile(path: string): StoredTest {
  return storedFile(path, parse(path).name, "sample");
}

function storedFile(path: string, name: string, kind: StoredTest["kind"]): StoredTest {
  const answer = answerPath(path);
  const read = (file: string) => cleanText(readWhole(file));
  return {
    name,
    kind,
    paths: answer ? [path, answer] : [path],
    read: () => ({ name, input: read(path), answer: answer && read(answer) }),
    bytes: () => readWhole(path),
  };
}

/** A test that comes as text, which other tools store without the last line's end. */
export function textSample(name: string, path: string, input: string, answer = ""): StoredTest {
  return {
    name,
    kind: "sample",
    paths: [path],
    read: () => ({
      name,
      input: asFile(input),
      answer: answer.trim() ? asFile(answer) : undefined,
    }),
  };
}

export function asFile(text: string): string {
  return cleanText(text).replace(/(?<=[^\n])$/, "\n");
}

async function cphTests(folder: string, program: readonly string[]) {
  const stored = namesIn(join(folder, ".cph")).filter((name) => /^(?!\._).*\.prob$/s.test(name));
  const paths = stored.map((name) => join(folder, ".cph", name));
  // cph leaves the old file behind when a source is moved, so the newest one counts.
  const age = (path: string) => statsOf(path)?.mtimeMs ?? 0;
  const own = ofProgram(paths, cphOwner, program);
  const [path] = own.sort((a, b) => age(b) - age(a));
  if (!path) return { tests: [], isShared: false };
  const { parseSentProblem } = await import("./details.ts");
  const { details, samples } = parseSentProblem(readWhole(path), path);
  const tests = samples
    .map(({ input, output }, at) => textSample(`${cphOwner(path)}-${at + 1}`, path, input, output))
    .filter((_, at) => samples[at].input.trim() !== "");
  return { tests, details, isShared: own.length < paths.length };
}

const cphOwner = (path: string): string =>
  parse(basename(path).replace(/^\.|(_[0-9a-f]+)?\.prob$/g, "")).name;

const cpEditorOwner = (path: string): string | undefined =>
  /^(.+)_\d+\.in$/is.exec(basename(path))?.[1];

/** Editors keep a whole contest in one folder, with each problem's tests named after its source. */
function ofProgram(
  paths: readonly string[],
  ownerOf: (path: string) => string | undefined,
  program: readonly string[],
): string[] {
  const owners = [...new Set(paths.flatMap((path) => ownerOf(path) ?? []))];
  if (owners.length < 2 || program.length === 0) return [...paths];
  const owner = program.map((word) => parse(word).name).findLast((name) => owners.includes(name));
  if (owner) return paths.filter((path) => (ownerOf(path) ?? owner) === owner);
  throw new UsageError(
    `the folder holds tests for ${listed(owners, "and")}, and the program is named after none of them`,
  );
}
