import { cleanText } from "@gridsmith/io";
import type { Files } from "../host/files.ts";
import { extname, relative, stemOf } from "../host/paths.ts";
import type { StoredTest } from "./folder.ts";

export const KEPT_NAME = "counterexample";

const ANSWER_ENDINGS = [".ans", ".ANS", ".out", ".OUT"];

export const isInput = (path: string): boolean => /\.in$/i.test(path);

/** Every file that would be taken for an input's answer, the preferred one first. */
export function answersBeside(files: Files, input: string): string[] {
  const own = extname(input);
  return ANSWER_ENDINGS.filter((end) => end !== own)
    .map((end) => input.slice(0, input.length - own.length) + end)
    .filter((path) => files.stat(path)?.isFile());
}

/** Its name and its kind follow from its place among `all` the inputs of the folder. */
export function testInFolder(
  files: Files,
  folder: string,
  path: string,
  all: readonly string[],
): StoredTest {
  const stem = stemOf(path);
  const place = relative(folder, path).slice(0, -".in".length);
  const isUnique = all.every((other) => other === path || stemOf(other) !== stem);
  const name = isUnique ? stem : place.replace(/^data\//, "");
  const isSample = /^[^/]*$|^(samples?|data\/sample)\/|^tests?\/.*(sample|example)/i.test(place);
  const kind = stem.startsWith(`${KEPT_NAME}-`) ? "kept" : isSample ? "sample" : "other";
  return fileTest(files, path, name, kind);
}

export function fileTest(
  files: Files,
  path: string,
  name: string = stemOf(path),
  kind: StoredTest["kind"] = "sample",
): StoredTest {
  const answer = answersBeside(files, path).at(0);
  const read = (file: string) => cleanText(files.read(file));
  return {
    name,
    kind,
    paths: answer ? [path, answer] : [path],
    read: () => ({ name, input: read(path), answer: answer && read(answer) }),
    bytes: () => files.read(path),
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

export function asFile(text: string | Uint8Array): string {
  return cleanText(text).replace(/(?<=[^\n])$/, "\n");
}

/** A name of the few characters that a package allows. */
export function packageName(name: string): string {
  return (
    name
      .replace(/[^\w-]+/g, "-")
      .replace(/^[-_]+|[-_]+$/g, "")
      .slice(0, 100) || "unnamed"
  );
}
