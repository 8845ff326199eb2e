import { counted, oneLine, printable } from "@gridsmith/io";
import type { TestResult, Verdict } from "@gridsmith/testing/judge";
import { excerpt } from "../programs/launch/excerpt.ts";
import { indented, paint } from "../system/terminal.ts";
import { section } from "./stress-report.ts";

const NAME_WIDTH = 14;
const ERROR_EXCERPT = { lines: 20, characters: 2000 };

export const isPassed = ({ verdict, unjudged }: TestResult): boolean =>
  verdict === "AC" && !unjudged;

/** Makes each result's lines in turn, with the heading above the first. */
export function tableOf(names: readonly string[]): (result: TestResult) => string {
  const width = names.reduce((most, name) => Math.max(most, name.length), NAME_WIDTH);
  const line = (name: string, verdict: string, time: string, memory: string) =>
    `${name.padEnd(width)}  ${verdict} ${time.padStart(8)} ${memory.padStart(9)}`;
  let heading = `${paint("bold", line("test", "verdict", "time", "memory"))}\n`;
  const explained = new Set<Verdict>();

  return (result) => {
    const { name, verdict, reason, notes, seconds, memory, stderr, unjudged } = result;
    const colour = isPassed(result) ? "green" : unjudged || verdict === "DOUBT" ? "yellow" : "red";
    const cells = line(
      oneLine(name),
      paint(colour, (unjudged ? "-" : verdict).padEnd("verdict".length)),
      seconds === undefined ? "-" : `${Math.round(seconds * 1000)} ms`,
      memory === undefined ? "-" : `${Math.ceil(memory)} MiB`,
    );
    const remark = isPassed(result) ? notes.map((note) => `note: ${note}`).join("; ") : reason;
    let text = `${heading}${`${cells}  ${oneLine(remark)}`.trimEnd()}\n`;
    heading = "";
    // Once for each verdict: the same trace under every test would bury the table.
    if (stderr && !explained.has(verdict)) {
      explained.add(verdict);
      const shown = excerpt(stderr.replaceAll("\r\n", "\n").trimEnd(), ERROR_EXCERPT);
      text += `  Standard error:\n${indented(printable(shown))}\n`;
    }
    return text;
  };
}

/** The first wrong output beside its input and its answer, after a blank line; or nothing. */
export function firstFailure(results: readonly TestResult[]): string {
  const { name = "", failing } = results.find((result) => result.failing) ?? {};
  if (!failing) return "";
  const { input, output, answer, answerRunsOn } = failing;
  const place = failing.case ? `, case ${failing.case} of ${failing.cases}` : "";
  return [
    "",
    section(`Input (${oneLine(name)}${place})`, input),
    section("Output", output),
    ...(answer === undefined
      ? []
      : [section(answerRunsOn ? "A right answer, from this case on" : "A right answer", answer)]),
  ].join("\n");
}

export function summary(results: readonly TestResult[]): string {
  const count = (fits: (result: TestResult) => boolean | undefined) => results.filter(fits).length;
  const doubts = count(({ verdict }) => verdict === "DOUBT");
  const unjudged = count((result) => result.unjudged);
  return [
    `${count(isPassed)} of ${counted(results.length, "test")} passed.`,
    doubts > 0 &&
      `${doubts} in doubt: many answers are right, and only a --checker can judge them.`,
    unjudged > 0 &&
      `${unjudged} had no answer to compare with, so only limits and crashes were judged.`,
  ]
    .filter(Boolean)
    .join(" ");
}
