import { counted, oneLine, printable } from "@gridsmith/io";
import type { Palette } from "@gridsmith/picture";
import { pictureToText } from "@gridsmith/picture/render";
import type { Verdict } from "@gridsmith/testing/judge";
import {
  type Counterexample,
  type Minimality,
  type StressResult,
  searchNotes,
} from "@gridsmith/testing/stress";
import { excerpt as startAndEnd } from "../programs/launch/excerpt.ts";
import { indented, paint, useColour } from "../system/terminal.ts";

const HEADLINES: Record<Verdict, string> = {
  AC: "Accepted",
  WA: "Wrong answer",
  PE: "Wrong output format",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  DOUBT: "A different answer",
  RE: "Runtime error",
  OLE: "Output limit exceeded",
  FAIL: "Not the program's fault",
};

const INPUT_HEADINGS: Record<Minimality, string> = {
  smallest: "Smallest failing input (every smaller one was tried)",
  local: "Failing input (shrunk until no single step kept this verdict)",
  unfinished: "Failing input (not fully shrunk)",
};

const MOST_LINES = 60;
const MOST_COLUMNS = 160;
const WIDEST_PICTURE = 50;
const STDERR_SHOWN = { lines: 40, characters: 4000 };

/** `replay` is the command that finds the same again; a result of `shrink` has none. */
export function stressReport(
  result: StressResult & { replay?: string },
  palette?: Palette,
): string {
  const { replay, searchSeconds, shrinkSeconds } = result;
  const found = result.counterexample ?? result.doubt;
  const notes = searchNotes(result)
    .map((note) => `${printable(note)}\n`)
    .join("");
  if (!found) return `${headline(result, replay !== undefined)}\n${notes}`;
  const shrunk = `in ${shrinkSeconds.toFixed(1)} s`;
  const ending =
    replay === undefined
      ? `Shrunk ${shrunk}.\n`
      : `Found in ${searchSeconds.toFixed(1)} s (${oneLine(found.strategy)}) and shrunk ${shrunk}. To replay:\n${indented(printable(replay))}\n`;
  return [...counterexampleSections(found, palette), ...(notes ? [notes] : []), ending].join("\n");
}

function headline(result: StressResult, isSearch: boolean): string {
  const { passedCases, passedRuns, searchSeconds, stopped, judged, slow } = result;
  if (stopped && passedRuns === 0) return `${paint("bold", "Stopped")} before any run had ended.`;
  if (!isSearch)
    return `${paint("bold", "Nothing to shrink")}: the program does not fail on this input.`;
  const passed = `${counted(passedCases, "case")} passed in ${counted(passedRuns, "run")} (${searchSeconds.toFixed(1)} s).`;
  if (stopped) return `${paint("bold", "Stopped")}, with no failure so far: ${passed}`;
  const isClean = judged && !slow && passedRuns > 0;
  return `${paint(isClean ? "green" : "yellow", "No failure found")}: ${passed}`;
}

function counterexampleSections(found: Counterexample, palette?: Palette): string[] {
  const { verdict, blame, reason, input, output, stderr, answer, picture, minimality, flaky } =
    found;
  const drawable =
    picture && picture.cells.length <= MOST_LINES && picture.cells[0]?.length <= WIDEST_PICTURE;
  const isAsGiven = verdict === "FAIL" && minimality === "unfinished";
  const colour = verdict === "DOUBT" ? "yellow" : "red";
  return [
    `${paint(["bold", colour], HEADLINES[verdict])}: ${printable(reason)}\n`,
    flaky && `${paint("bold", "The program is flaky")}: on this input it fails only sometimes.\n`,
    section(isAsGiven || verdict === "DOUBT" ? "Input" : INPUT_HEADINGS[minimality], input),
    section(blame === "reference" ? "The reference's output" : "Output", output),
    stderr !== "" && section("Standard error", startAndEnd(stderr, STDERR_SHOWN)),
    answer !== undefined &&
      section(verdict === "DOUBT" ? "The other answer" : "A right answer", answer),
    drawable && pictureToText(picture, useColour, palette),
  ].filter((part) => typeof part === "string");
}

export function isShownWhole(text: string): boolean {
  return excerpt(text) === text;
}

export function section(heading: string, text: string): string {
  const shown = printable(excerpt(text.replaceAll("\r\n", "\n"))).replace(/\n$/, "");
  return `${paint("bold", heading)}\n${indented(shown || "(nothing)")}\n`;
}

function excerpt(text: string): string {
  const lines = text.split("\n");
  const more = lines.length - 1 - MOST_LINES;
  const kept =
    more > 0 ? [...lines.slice(0, MOST_LINES), `... ${counted(more, "more line")}`] : lines;
  return kept
    .map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}...` : line))
    .join("\n");
}
