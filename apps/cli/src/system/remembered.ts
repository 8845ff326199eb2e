/**
 * Counterexamples of earlier runs, outside the user's files. Each is a file of its own, named after
 * its problem and its text, so two runs at once never write over each other's.
 */
import { readFileSync, realpathSync } from "node:fs";
import { parse } from "node:path";
import type { Opened, ProblemArgs } from "@gridsmith/workbench/open";
import { entriesIn, sha256, userFolder, writeEntry } from "./cache.ts";

const VERSION = 1;
const BOUNDS = { entries: 500, bytes: 64 * 2 ** 20 };
const LONGEST_INPUT: number = 16 * 2 ** 20;
const MOST_RECALLED = 32;

type Subject = Opened<ProblemArgs & { readonly noRemember?: boolean }>;

const store = () => userFolder("XDG_STATE_HOME", ".local/state", `counterexamples-${VERSION}`);

/**
 * A catalogue problem is the same from anywhere. In a shared folder, the program names its problem.
 * Undefined if nothing is to be remembered.
 */
function keyOf({ problem, args, folder }: Subject): string | undefined {
  if (args.noRemember) return undefined;
  const owner = folder?.isShared ? parse(args.program?.at(-1) ?? "").name : "";
  try {
    return sha256(`${problem.id ?? realpathSync.native(args.problem)}\n${owner}`).slice(0, 32);
  } catch {
    // The format came through a pipe, and has no path to be known by.
    return undefined;
  }
}

/** The newest first. Only inputs are kept: an answer could outlive the reference that gave it. */
export function recall(subject: Subject): string[] {
  const key = keyOf(subject);
  if (!key) return [];
  const pattern = new RegExp(`^${key}-\\w+\\.json$`);
  return entriesIn(store())
    .filter(({ name }) => pattern.test(name))
    .slice(0, MOST_RECALLED)
    .flatMap(({ path }) => {
      try {
        const { version, input } = JSON.parse(readFileSync(path, "utf8"));
        return version === VERSION && typeof input === "string" ? [input] : [];
      } catch {
        // It is damaged, or another run has just made room.
        return [];
      }
    });
}

/** Whether the next run will have it. */
export function remember(subject: Subject, input: string): boolean {
  const key = keyOf(subject);
  if (!key || input.length > LONGEST_INPUT) return false;
  const name = `${key}-${sha256(input).slice(0, 32)}.json`;
  return writeEntry(store(), name, `${JSON.stringify({ version: VERSION, input })}\n`, BOUNDS);
}
