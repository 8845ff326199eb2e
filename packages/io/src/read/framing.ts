import { bareName, type Count, isCounted } from "../format/index.ts";
import { InputError, LostRowError } from "../input-error.ts";
import { toBytes } from "../text.ts";
import { counted, quoted } from "../words.ts";
import { takeWord, wordsFollow } from "./fixed-words.ts";
import { looksLikeRow, openingNumber } from "./preamble.ts";
import type { LineReader, Reading } from "./reading.ts";
import { END, isLineEnd, type Scanner } from "./scanner.ts";

/** Says whether one more follows the `done` before it. */
export type Follows = (done: number) => boolean;

/** Reads the lines above the cases. What it gives says no only at a proper end of input. */
export function openFraming(reading: Reading, readHead: LineReader): Follows {
  const { scanner, format } = reading;
  const { cases } = format;
  if (!cases) return (done) => done === 0 || requireEnd(scanner, "after the case");
  if (isCounted(cases)) return afterCount(reading, cases, readHead);
  readHead();
  const follows = openEnded(reading, cases, "case");
  const when = typeof cases === "object" ? `after ${closingName(cases.until)}` : "";
  return (done) => follows(done) || requireEnd(scanner, when);
}

function atEnd(scanner: Scanner): boolean {
  if (scanner.atWord()) return false;
  scanner.skipWhitespace();
  return scanner.peek() === END;
}

function requireEnd(scanner: Scanner, when: string): false {
  scanner.caseNumber = 0;
  if (!atEnd(scanner)) scanner.fail(`the end of the file ${when}`);
  return false;
}

function afterCount(
  reading: Reading,
  { times }: Extract<Count, { times: unknown }>,
  readHead: LineReader,
): Follows {
  const { scanner, format } = reading;
  const countsAlone =
    bareName(times) && format.variables.filter(({ shared }) => shared).length === 1;
  const firstLine = scanner.upcoming();
  if (countsAlone && !/^\s*\d+\s*$/.test(firstLine) && looksLikeRow(firstLine, format)) {
    scanner.fail(
      "the number of cases",
      `the grid row ${scanner.found()} (is the first line missing?)`,
    );
  }
  readHead();
  const size = reading.size(times);
  const count = size.value();
  const announced =
    counted(count, "case") +
    (size.blamed ? ` announced on line ${reading.placeOf(size.blamed).line}` : "");

  const opening = countsAlone && openingNumber(format.body);
  const next = opening && (scanner.strict || !atEnd(scanner)) ? scanner.upcoming() : "";
  if (
    opening &&
    !/^\s*-?\d+(\s|$)/.test(next) &&
    /[^\d\s]/.test(next) &&
    looksLikeRow(next, format)
  ) {
    scanner.caseNumber = 1;
    scanner.fail(opening.name, `the grid row ${scanner.found()} (is the number of cases missing?)`);
  }
  return (done) => {
    if (done === count) {
      if (reading.headerless && done > 0 && !scanner.strict) refuseStrayRows(reading, announced);
      return requireEnd(scanner, `after the ${announced}`);
    }
    if (atEnd(scanner)) scanner.fail(`the ${announced}`, `the end of the file after ${done}`);
    return true;
  };
}

/** Rows that make no whole case show that one was doubled, and so that the rest were out of step. */
function refuseStrayRows({ scanner, format, frame, headerless }: Reading, announced: string): void {
  if (atEnd(scanner) || !headerless || !looksLikeRow(scanner.upcoming(), format)) return;
  scanner.caseNumber = 0;
  const [place, found] = [scanner.place(), scanner.found()];
  let stray = 0;
  for (; !atEnd(scanner); stray++) while (!isLineEnd(scanner.peek())) scanner.at++;
  const reason = `expected the end of the file after the ${announced}, found ${found}`;
  const { rows } = frame.slots[headerless.slot] as { rows: number };
  throw stray % rows === 0
    ? new InputError(place, reason)
    : new LostRowError(place, reason, "has a row too many");
}

const closingName = (line: string) => `the closing line ${quoted(line)}`;

/** For cases or turns that run to a closing line, which this passes, or to the end of the file. */
export function openEnded(
  { scanner, warn }: Reading,
  count: Exclude<Count, { times: unknown }>,
  noun: "case" | "turn",
): Follows {
  if (count === "to end") return (done) => !atEnd(scanner) || done === 0;
  const words = count.until.split(" ").map(toBytes);
  const name = closingName(count.until);
  return (done) => {
    const ended = atEnd(scanner);
    if (!ended && !wordsFollow(scanner, words, true)) return true;
    if (noun === "case") scanner.caseNumber = 0;
    if (ended) {
      if (scanner.strict) scanner.fail(name);
      warn(`${name} is missing`);
      return false;
    }
    if (scanner.strict && done === 0) scanner.fail(`at least one ${noun}`, name);
    for (const [index, word] of words.entries()) {
      if (index > 0) scanner.requireSpace(`the rest of ${name}`);
      if (!takeWord(scanner, word)) scanner.fail(name);
    }
    scanner.requireLineEnd();
    return false;
  };
}
