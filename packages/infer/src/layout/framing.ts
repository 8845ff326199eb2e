// How a statement says that its input holds several test cases, and where they end.
import { CASES, phrase } from "../formula/phrases.ts";
import type { Framing } from "./hint.ts";

export const COUNTS_CASES: RegExp = phrase.i`\b(?:number|amount|count) (?:\w )?of (?:the |independent |sub-?)?(?:${CASES}|(?:boards|grids|mazes|puzzles)(?=\.))|\bhow many ${CASES}|\b[A-Za-z] (?:independent |sub-?)?${CASES} follow|followed by [A-Za-z] ${CASES}|\bcase_\{?1|\bi-th test case:`;

/** Older rounds call their test cases queries. */
const COUNTS_QUERIES =
  /^[^.]*\b(?:one|single|an) integer \w\b[^.]*number of (?:independent )?queries\b[\s\S]*\bline of (?:each|the) query/;
/** Words that only say how the lines after them are grouped. */
export const SUMS_UP: RegExp =
  /^(?!.*\b(?:integer|number|string|first)s?\b).*\b(?:(?:sets|pairs) of lines|(?:The|\d ?×? ?\w) subsequent lines (?:describe|define) each)\b/;
const SEVERAL = phrase.i`\b(?:several|multiple|one or more|a (?:number|series|sequence|set) of|arbitrary number of|many) (?:\w+ )?(?:${CASES}|grids|maps|mazes|boards|fields|blocks)|\b(?:each|every) (?:test ?case|case|data ?set|scenario)`;
const END_OF_FILE = /\bend[- ]of[- ](the )?file\b|\bEOF\b/i;
const CLOSES =
  /\b(terminat\w+|end of (the )?(input|data|file)|(input|file) (ends|is ended|will end)|ends the input|(not|n't) (to )?be processed|(do not|don't) process|last (test ?case|case|data ?set) is followed)\b/i;

/** Whether a sentence is about the line that closes the input, and so about no test case. */
export function closesInput(sentence: string): boolean {
  return CLOSES.test(sentence);
}

export function readFramings(sentences: readonly string[]): Framing[] {
  const text = sentences.join("\n");
  if (COUNTS_CASES.test(text) || COUNTS_QUERIES.test(text)) return ["counted"];
  const [first = "", second = ""] = sentences;
  if (SUMS_UP.test(second) && !/integers|numbers|\band\b/.test(first)) return ["counted", "single"];
  const closing = sentences.filter(closesInput).join(" ");
  if (/\b0\b|zero|-1|‹|negative/.test(closing)) return ["until"];
  if (END_OF_FILE.test(text)) return ["to end"];
  if (SEVERAL.test(text)) return ["counted", "until", "to end"];
  return /\btest ?case/.test(text) ? ["single", "counted"] : ["single"];
}

export function readClosing(
  sentences: readonly string[],
  valuesInHeader: number,
): string | undefined {
  const text = sentences.filter(closesInput).join(" ");
  const spelled = /‹([^›]+)›|((?:-?\d+ )+-?\d+)/.exec(text);
  if (spelled) return spelled[1] ?? spelled[2];
  return /\b0\b|zero/.test(text) ? Array(valuesInHeader).fill("0").join(" ") : undefined;
}
