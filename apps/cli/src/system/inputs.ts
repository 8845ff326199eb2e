import { closeSync, openSync, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { type ByteSource, oneLine } from "@gridsmith/io";
import { inFile, inNaturalOrder } from "@gridsmith/workbench/host";
import { readSome } from "./descriptors.ts";
import { attempt, UsageError } from "./errors.ts";
import { say } from "./terminal.ts";

export const STDIN = "-";

export function displayName(path: string): string {
  return path === STDIN ? "standard input" : oneLine(path);
}

/** Undefined for whatever cannot be looked at: opening it will say why. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** What a file is, whatever links lead to it. */
export function identityOf(path: string): string | undefined {
  const stats = statsOf(path)?.isFile() && statSync(path, { bigint: true });
  return stats ? `${stats.dev}:${stats.ino}` : undefined;
}

export function isSameFile(a: string, b: string): boolean {
  const file = identityOf(a);
  return file !== undefined && file === identityOf(b);
}

/** The files that the paths stand for: a folder is its `.in` files, with 2 before 10. */
export function expandPaths(paths: readonly string[] = []): string[] {
  if (paths.length === 0) return [STDIN];
  return paths.flatMap((path) => {
    if (path === STDIN || !statsOf(path)?.isDirectory()) return path;
    // Names with a dot first are the system's, such as the "._a.in" that macOS adds to archives.
    const names = attempt(`read ${path}`, () => readdirSync(path)).filter((name) =>
      /^[^.].*\.in$/is.test(name),
    );
    if (names.length === 0) throw new UsageError(`the folder ${path} has no .in files`);
    return inNaturalOrder(names).map((name) => join(path, name));
  });
}

/** Hands `use` the bytes of a file or of standard input, and names the file in any error. */
export function withSource<T>(path: string, use: (source: ByteSource) => T): T {
  const doing = `read ${displayName(path)}`;
  const descriptor = path === STDIN ? 0 : attempt(doing, () => openSync(path, "r"));
  if (path === STDIN && isatty(0)) say("Type or paste the input, then press Ctrl-D.");
  try {
    return use((into) => attempt(doing, () => readSome(descriptor, into)));
  } catch (error) {
    throw inFile(displayName(path), error);
  } finally {
    if (path !== STDIN) closeSync(descriptor);
  }
}

const MOST_BYTES = 500 * 2 ** 20;

/** A file that has to be held whole. */
export function readWhole(path: string): Uint8Array {
  const tooLarge = () => new UsageError(`${displayName(path)} is over the limit of 500 MiB`);
  if ((statsOf(path)?.size ?? 0) > MOST_BYTES) throw tooLarge();
  return withSource(path, (source) => {
    const pieces: Uint8Array[] = [];
    const piece = new Uint8Array(1 << 16);
    for (let total = 0, length = source(piece); length > 0; length = source(piece)) {
      total += length;
      if (total > MOST_BYTES) throw tooLarge();
      pieces.push(piece.slice(0, length));
    }
    return Buffer.concat(pieces);
  });
}
