// Limits, and how answers are compared.
import { type Statement, sentencesOf } from "./text/statement.ts";

const TIME = /\btime limit(?: per test)?\W{0,3}(\d+(?:\.\d+)?) ?(ms|millisec|s)/gi;
const MEMORY = /\bmemory limit(?: per test)?\W{0,3}(\d+(?:\.\d+)?) ?([kmg])/gi;
const ANY_CASE =
  /\b(?:in|any|either) (?:any |either |arbitrary )?(?:letter )?(?:case|register)\b(?<!in case)(?! of| where| when|, (?:print|output))|\bcase[- ]insensitive|\bnot case[- ]sensitive|\bupper(?:case)? or lower(?:case)?\b(?! (?:English|Latin))/i;
const ERROR =
  /\b(?:absolute|relative)\b.*\b(?:error|difference|precision|tolerance)\b|\berror\b.*\b(?:absolute|relative|exceed|at most)\b|\b(?:precision|accuracy) of\b/i;
const SMALL = /10(?:\^\{)? ?-(\d+)|1e-(\d+)|\b0\.(0*)1\b/i;
const MANY = new RegExp(
  [
    String.raw`\b(?:multiple|several|many|more than one)\b[^.]*\b(?:any(?:one)?|whichever)\b`,
    String.raw`\b(?:print|output|find|report|give) (?:any|an arbitrary)\b(?! (?:extra|other|spaces?|letter))`,
    String.raw`\bany (?:one )?(?:of them|(?:valid|correct|such|optimal|possible) \w+)\b[^.]*\b(?:accepted|correct|do)\b`,
    String.raw`\bin (?:any|arbitrary) order\b|\bof any such\b`,
    String.raw`\b(?:do not|don['’]t) (?:have|need) to minimi[sz]e\b|\bnot (?:required|necessary) to minimi[sz]e\b`,
  ].join("|"),
  "i",
);

/** Each test set may have its own limit, and the last set is the one that the format describes. */
function lastMatch(text: string, pattern: RegExp): [number, string] | undefined {
  const found = [...text.matchAll(pattern)].at(-1);
  return found && Number(found[1]) > 0
    ? [Number(found[1]), found[2]?.toLowerCase() ?? ""]
    : undefined;
}

export function readSettings(statement: Statement): string[] {
  const page = statement.sections.flatMap(({ lines }) => lines).join(" ");
  const output = sentencesOf(statement, "output", "legend");
  const [time, memory] = [lastMatch(page, TIME), lastMatch(page, MEMORY)];
  const small = output.flatMap((sentence) => (ERROR.test(sentence) && SMALL.exec(sentence)) || []);
  const digits = small[1] ?? small[2] ?? (small[3] === undefined ? undefined : small[3].length + 1);
  const said = (pattern: RegExp): boolean =>
    sentencesOf(statement, "output").some((sentence) => pattern.test(sentence));
  const isMany =
    said(MANY) ||
    output.some((sentence) => /\b(?:print|output)\b/i.test(sentence) && MANY.test(sentence));
  return [
    time && `time-limit: ${time[1] === "s" ? time[0] : time[0] / 1000}`,
    memory && `memory-limit: ${Math.ceil(memory[0] * 1024 ** ("kmg".indexOf(memory[1]) - 1))}`,
    said(ANY_CASE) && "letter-case: any",
    digits !== undefined && `tolerance: 1e-${digits}`,
    isMany && "answers: many",
  ].filter((line) => typeof line === "string");
}
