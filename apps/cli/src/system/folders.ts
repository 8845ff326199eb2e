import { mkdirSync, mkdtempSync, rmdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt } from "./errors.ts";
import { statsOf } from "./inputs.ts";

/** Node's recursive `mkdir` blames a missing parent for other refusals, and never ends under /proc. */
export function makeWithParents(path: string, mode?: number): void {
  const folder = resolve(path);
  if (statsOf(folder)?.isDirectory()) return;
  const parent = dirname(folder);
  if (parent !== folder && !statsOf(parent)) makeWithParents(parent, mode);
  try {
    mkdirSync(folder, { mode });
  } catch (error) {
    // Another process may just have made it.
    if (!statsOf(folder)?.isDirectory()) throw error;
  }
}

/** Refuses, before any time is spent, a folder that could not be made or written to. Leaves nothing. */
export function requireWritable(folder: string): void {
  let existing = resolve(folder);
  while (!statsOf(existing) && dirname(existing) !== existing) existing = dirname(existing);
  attempt(`write in ${folder}`, () => {
    try {
      rmdirSync(mkdtempSync(join(existing, ".gridsmith-")));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      throw new Error(`the system allows no new files in ${existing}`);
    }
  });
}

export function makeFolder(path: string): void {
  requireWritable(path);
  attempt(`make the folder ${path}`, () => makeWithParents(path));
}
