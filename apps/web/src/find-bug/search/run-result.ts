import { grouped } from "@gridsmith/io";
import type { RunResult } from "@gridsmith/testing/judge";
import { type CheckerReply, excerpt } from "@gridsmith/workbench/protocols";
import { MOST_OUTPUT_MIB, type Ran, type Trouble } from "../sandbox/protocol.ts";

/**
 * On an input up to this long, a run that meets one of the browser's limits is worth shrinking: it
 * probably never ends. On a longer one it tells only how far the browser can go.
 */
const SHORT_INPUT = 4096;
const MUCH_OUTPUT = 100_000;

export function isBrowserLimit(trouble: Trouble | undefined): boolean {
  return ["time", "depth", "memory"].includes(trouble?.kind ?? "");
}

/** A run in the sandbox as the search wants it. `hurried` runs had less than their time limit. */
export function toRunResult(ran: Ran, input: string, seconds: number, hurried: boolean): RunResult {
  const { trouble, output, stderr } = ran;
  const result = { output, stderr, seconds: ran.seconds };
  if (!trouble) return result;
  const reason = reasonOf(trouble, seconds, output.length);
  if (!isBrowserLimit(trouble))
    return { ...result, failure: { verdict: trouble.kind === "flood" ? "OLE" : "RE", reason } };
  const cutOff = input.length > SHORT_INPUT || (hurried && trouble.kind === "time");
  // All count as time-outs, after which the search goes on looking for a wrong answer.
  return { ...result, seconds, failure: { verdict: "TLE", reason }, cutOff };
}

/** A checker's run, whose exit code is its verdict. */
export function toReply(ran: Ran, seconds: number): CheckerReply {
  const { trouble, stderr, output } = ran;
  const code = trouble ? /^exit code (\d+)$/.exec(trouble.message ?? "")?.[1] : "0";
  const message = excerpt(stderr.trim() || output.trim(), { lines: 12, characters: 600 });
  return {
    ...toRunResult(ran, "", seconds, false),
    stderr,
    message,
    status: code ? Number(code) : null,
  };
}

function reasonOf({ kind, message, line }: Trouble, seconds: number, written: number): string {
  const place = line ? ` at line ${line}` : "";
  switch (kind) {
    case "time": {
      const flood = written > MUCH_OUTPUT ? `, having printed ${grouped(written)} characters` : "";
      return `was still running${place} after ${Number(seconds.toFixed(1))} s in this browser${flood}`;
    }
    case "depth":
      return `recursed deeper than this browser allows${place}`;
    case "memory":
      return `needed more memory than this browser gives${place}`;
    case "flood":
      return `printed over ${MOST_OUTPUT_MIB} MiB${place}`;
    default:
      return `ended${place} with ${message}`;
  }
}
