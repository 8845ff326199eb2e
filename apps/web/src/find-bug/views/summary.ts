import type { Headline } from "@gridsmith/testing/outcome";
import { openingOf } from "@gridsmith/testing/stress";
import { isBrowserLimit } from "../search/run-result.ts";
import type { ProgramTrouble, Report } from "../search/session.ts";

export interface Summary {
  /** Only "bad" accuses, and only "good" acquits. */
  readonly tone: "good" | "bad" | "warn";
  readonly headline: string;
  readonly lines: readonly string[];
  readonly question?: Headline["question"];
}

const LOOKS = {
  passed: { tone: "good", mark: "✓ " },
  failed: { tone: "bad", mark: "✗ " },
  unsure: { tone: "warn", mark: "" },
} as const;

const CAUSES: Record<string, string> = {
  time: "an endless loop",
  depth: "endless recursion",
  memory: "endless growth",
};

const sentence = (text: string) =>
  `${text[0].toUpperCase()}${text.slice(1)}.`.replace(/\.\.$/, ".");

export function summarise({ found, fault, error, task }: Report): Summary {
  if (!found?.shown && error) return { tone: "warn", headline: "Unsure", lines: [sentence(error)] };
  if (!found?.shown && fault) return ofProgram(fault);
  if (!found) return { tone: "warn", headline: "Stopped", lines: [] };
  const { word, summary, reason, question } = openingOf(found, task.input === undefined);
  const { tone, mark } = LOOKS[found.outcome];
  const cause = CAUSES[fault && isBrowserLimit(fault) ? fault.kind : "time"];
  const lines = [
    reason && sentence(reason),
    found.outcome === "failed" &&
      found.shown?.flaky &&
      "On this input that happens only sometimes.",
    found.shown?.verdict === "TLE" && `If the input below is little work, look for ${cause}.`,
  ].filter((line) => typeof line === "string");
  return { tone, headline: `${mark}${word}: ${summary}`, lines, question };
}

function ofProgram({
  kind,
  role,
  line,
  message = "it took too long to prepare",
}: ProgramTrouble): Summary {
  const lines = [sentence(line ? `line ${line}: ${message}` : message)];
  if (kind === "syntax") return { tone: "bad", headline: `Syntax error in the ${role}`, lines };
  lines.push("That is no verdict. The command line runs it as a judge does: see below.");
  return { tone: "warn", headline: `The ${role} cannot run in a browser`, lines };
}
