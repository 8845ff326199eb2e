import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { makeWithParents } from "./folders.ts";
import { statsOf } from "./inputs.ts";

/** A shelf keeps its most recently used entries. */
const MOST_ENTRIES = 200;

export const sha256 = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex");

function shelfPath(shelf: string): string {
  const { XDG_CACHE_HOME: home = "" } = process.env;
  return join(isAbsolute(home) ? home : join(homedir(), ".cache"), "gridsmith", shelf);
}

/** Undefined if there is no such entry, or the cache cannot be read. */
export function readCached(shelf: string, key: string): Buffer | undefined {
  try {
    const path = join(shelfPath(shelf), key);
    utimesSync(path, new Date(), new Date());
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

export function writeCached(shelf: string, key: string, content: string | Uint8Array): void {
  try {
    const folder = shelfPath(shelf);
    makeWithParents(folder, 0o700);
    const partial = join(folder, `${key}.${process.pid}`);
    writeFileSync(partial, content);
    renameSync(partial, join(folder, key));
    const names = readdirSync(folder);
    if (names.length <= MOST_ENTRIES) return;
    const entries = names
      .map((name) => join(folder, name))
      .map((path) => ({ path, usedAt: statsOf(path)?.mtimeMs ?? 0 }))
      .sort((a, b) => b.usedAt - a.usedAt);
    for (const { path } of entries.slice(MOST_ENTRIES)) rmSync(path, { force: true });
  } catch {
    // Nothing depends on the cache: without it, a build is made again, or --force is asked for.
  }
}
