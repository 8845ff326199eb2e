import { createHash } from "node:crypto";
import { closeSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type ByteSink, toBytes } from "@gridsmith/io";
import { writeAll } from "./descriptors.ts";
import { attempt } from "./errors.ts";
import { statsOf } from "./inputs.ts";
import { noteWritten, requireReplaceable } from "./ownership.ts";

type Content = string | Uint8Array | ((sink: ByteSink) => void);

export interface Output {
  readonly path: string;
  readonly content: Content;
  readonly executable?: boolean;
  /** As in `WrittenFile`. */
  readonly isSuite?: boolean;
}

export interface WriteOptions {
  /** Also replace files that we did not write, or that have changed since. */
  readonly force?: boolean;
  /** Files that must not outlive the old contents. */
  readonly outdated?: readonly string[];
}

/** The name of a file that is still being written. Only a killed run leaves one behind. */
export const PARTIAL_NAME: RegExp = /^\..+\.\d+\.partial$/s;

/** Writes all of the files or none: they get their names only once every one is whole. */
export function writeFiles(
  outputs: readonly Output[],
  { force, outdated = [] }: WriteOptions = {},
): void {
  for (const path of force ? [] : outdated) {
    requireReplaceable(path, undefined, `delete ${path}, which would be out of date`);
  }
  const partials: string[] = [];
  try {
    const whole = outputs.flatMap((output) => {
      const { path, isSuite } = output;
      const stats = statsOf(path);
      // Renaming onto a device, a pipe or a link would replace it.
      if (stats?.isFile() === false) {
        pour(output, path);
        return [];
      }
      const target = stats ? realpathSync(path) : path;
      const partial = join(dirname(target), `.${basename(target)}.${process.pid}.partial`);
      partials.push(partial);
      const sha256 = pour(output, partial);
      if (!force) requireReplaceable(path, sha256);
      return { partial, target, written: { sha256, isSuite } };
    });
    for (const path of outdated) attempt(`delete ${path}`, () => rmSync(path, { force: true }));
    for (const { partial, target, written } of whole) {
      attempt(`write ${target}`, () => renameSync(partial, target));
      noteWritten(target, written);
    }
  } finally {
    for (const partial of partials.filter(statsOf)) rmSync(partial);
  }
}

export function writeFile(path: string, content: Content, options?: WriteOptions): void {
  writeFiles([{ path, content }], options);
}

/** Writes an output's content to `into`, and gives its digest. */
function pour({ path, content, executable }: Output, into: string): string {
  const doing = `write ${path}`;
  const hash = createHash("sha256");
  const descriptor = attempt(doing, () => openSync(into, "w", executable ? 0o777 : undefined));
  const sink: ByteSink = (bytes) => {
    hash.update(bytes);
    attempt(doing, () => writeAll(descriptor, bytes));
  };
  try {
    if (typeof content === "function") content(sink);
    else sink(toBytes(content));
  } finally {
    attempt(doing, () => closeSync(descriptor));
  }
  return hash.digest("hex");
}

/** Writes a file that is the user's from then on. It must not exist yet, not even as a link. */
export function writeNew(path: string, content: string | Uint8Array): void {
  attempt(`write ${path}`, () => {
    const descriptor = openSync(path, "wx");
    try {
      writeFileSync(descriptor, content);
    } catch (error) {
      rmSync(path);
      throw error;
    } finally {
      closeSync(descriptor);
    }
  });
}
