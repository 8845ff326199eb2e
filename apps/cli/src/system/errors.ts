import { getSystemErrorMap } from "node:util";
import { InputError, oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import { say } from "./terminal.ts";

export const EXIT = {
  fine: 0,
  wrong: 1,
  usage: 2,
  unsure: 3,
  checkerFailed: 3,
  interrupted: 130,
} as const;

/** The arguments, or the files that they name, are at fault. */
export class UsageError extends SetupError {}

/** An error in the words a user needs: for a system call, its cause without the code and the call. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, code } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return (errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

export function reportError(error: unknown, prefix = "gridsmith: "): void {
  say(prefix + reasonOf(error));
}

/** Runs `work`, and says of any error in it what was being done. */
export function attempt<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SetupError || error instanceof InputError) throw error;
    throw new UsageError(`cannot ${oneLine(doing)}: ${reasonOf(error)}`);
  }
}
