// Limits, and how answers are compared. A missed tolerance or `answers: many` would accuse a right
// program, so both are looked for under every heading.
import { inDigits, NUMBER_WORD, phrase } from "./formula/phrases.ts";
import { allowsMany, OTHER_OUTPUT } from "./output/freedom.ts";
import { type Statement, sentencesOf } from "./text/statement.ts";

const TIME =
  /\btime limit(?: per test)?\W{0,3}(?:[\d.]+s ?[-—] ?)?(\d+(?:\.\d+)?) ?(ms|millisec|s)/gi;
const MEMORY = /\bmemory limit(?: per test)?\W{0,3}(\d+(?:\.\d+)?) ?([kmg])/gi;
const ANY_CASE =
  /\b(?:in|any|either) (?:any |either |arbitrary )?(?:letter )?(?:case|register)\b(?<!in case)(?! of| where| when|, (?:print|output))|\bcase[- ]insensitive|\bnot case[- ]sensitive|\bchoose the case\b|\b(?:case of (?:the )?letters|letter case|capitali[sz]ation)\b.*(?:(?:not|n['’]t) matter|ignored)|\bignores? (?:the )?(?:letter )?case\b|\blower case or in upper case|\bupper(?:case)? or lower(?:case)?\b(?! (?:English|Latin))/i;
/** Beside a verdict, any word on case frees it; beside a string it may only name the alphabet. */
const VERDICT_IN_ANY_CASE =
  /^(?!.*\b(?:only|not accept))(?=.*\b(?:yes|no)›)(?=.*\b(?:may|can|allowed|accepted|recognized|considered)\b).*(?:(?:upper|lower)[- ]?case|capitali[sz]|case.insensitive|any case)/i;

const OF_ANSWER = /\b(?:answers?|outputs?|print\w*|accepted|correct|absolute|relative)\b/i;
const OF_ERROR =
  /\b(?:errors?|differ(?:s|ence)?|precis\w+|accura\w+|tolera\w+|deviat\w+|within|absolute|relative|considered correct|correct up to|accepted if)\b/i;
/** Pasted text shows 10^{-6} as `10 - 6`, which is a subtraction only if its result follows. */
const SMALL =
  /(?:\b(\d) ?× ?)?10(?: ?\^\{)? ?\(?[-—] ?(\d+)\b(?!\W{0,2} = \d)|\b(\d)e-0?(\d+)|\b0\.(0+)([1-9])\b/i;
const PLACES = phrase.i`\b(?:at least|(?:no|not) (?:less|fewer) than|(?:accura\w+|precis\w+) (?:of|to|up to)) (\d+|${NUMBER_WORD}) (?:correct )?(?:decimal (?:places|digits)|(?:digits|places|signs) after|decimals)`;

/** Each test set may have its own limit, and the last set is the one that the format describes. */
function lastMatch(text: string, pattern: RegExp): [number, string] | undefined {
  const found = [...text.matchAll(pattern)].at(-1);
  return found && Number(found[1]) > 0
    ? [Number(found[1]), found[2]?.toLowerCase() ?? ""]
    : undefined;
}

function toleranceIn(sentence: string): string | undefined {
  const places = PLACES.exec(sentence)?.[1];
  const small = OF_ERROR.test(sentence) && SMALL.exec(sentence);
  if (!small) return places && `1e-${inDigits(places)}`;
  const [, factor = "1", power, digit, exponent, zeros, last] = small;
  return last ? `${last}e-${zeros.length + 1}` : `${digit ?? factor}e-${exponent ?? power}`;
}

export function readSettings(statement: Statement): string[] {
  const page = statement.sections.flatMap(({ lines }) => lines).join(" ");
  const [time, memory] = [lastMatch(page, TIME), lastMatch(page, MEMORY)];
  const output = sentencesOf(statement, "output");
  const all = statement.sections.flatMap(({ sentences }) => sentences);
  const onAnswers = [...output, ...all.filter((sentence) => OF_ANSWER.test(sentence))];
  // A stated error says more than a number of digits to print.
  const tolerance = [...onAnswers.filter((sentence) => SMALL.test(sentence)), ...onAnswers]
    .map(toleranceIn)
    .find(Boolean);
  const isAnyCase =
    output.some((sentence) => ANY_CASE.test(sentence)) ||
    all.some((sentence) => VERDICT_IN_ANY_CASE.test(sentence));
  const isMany =
    allowsMany(statement) ||
    // An error is allowed whose size was not read.
    (!tolerance && output.some((sentence) => /\b(?:absolute|relative) error/.test(sentence))) ||
    (!tolerance && !isAnyCase && all.some((sentence) => OTHER_OUTPUT.test(sentence)));
  return [
    time && `time-limit: ${time[1] === "s" ? time[0] : time[0] / 1000}`,
    memory && `memory-limit: ${Math.ceil(memory[0] * 1024 ** ("kmg".indexOf(memory[1]) - 1))}`,
    isAnyCase && "letter-case: any",
    tolerance && `tolerance: ${tolerance}`,
    isMany && "answers: many",
  ].filter((line) => typeof line === "string");
}
