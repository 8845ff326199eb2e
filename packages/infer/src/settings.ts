// Limits, and how answers are compared. A missed tolerance or `answers: many` would accuse a right
// program, so both are looked for under every heading.
import { phrase } from "./formula/phrases.ts";
import { asksToConstruct, printsOnlyValues } from "./output/construction.ts";
import { type Statement, sentencesOf } from "./text/statement.ts";

const TIME =
  /\btime limit(?: per test)?\W{0,3}(?:[\d.]+s ?[-—] ?)?(\d+(?:\.\d+)?) ?(ms|millisec|s)/gi;
const MEMORY = /\bmemory limit(?: per test)?\W{0,3}(\d+(?:\.\d+)?) ?([kmg])/gi;
const ANY_CASE =
  /\b(?:in|any|either) (?:any |either |arbitrary )?(?:letter )?(?:case|register)\b(?<!in case)(?! of| where| when|, (?:print|output))|\bcase[- ]insensitive|\bnot case[- ]sensitive|\bchoose the case\b|\bcase of (?:the )?letters\b.*(?:not|n['’]t) matter|\blower case or in upper case|\bupper(?:case)? or lower(?:case)?\b(?! (?:English|Latin))/i;
/** Beside a verdict, any word on case frees it; beside a string it may only name the alphabet. */
const VERDICT_IN_ANY_CASE =
  /^(?!.*\b(?:only|not accept))(?=.*\b(?:yes|no)›)(?=.*\b(?:may|can|allowed|accepted|recognized|considered)\b).*(?:(?:upper|lower)[- ]?case|capitali[sz]|case.insensitive|any case)/i;

const OF_ANSWER = /\b(?:answers?|outputs?|print\w*|accepted|correct|absolute|relative)\b/i;
const OF_ERROR =
  /\b(?:errors?|differ(?:s|ence)?|precis\w+|accura\w+|toleran\w+|within|absolute|relative|considered correct)\b/i;
/** Pasted text shows 10^{-6} as `10 - 6`, which is a subtraction only if its result follows. */
const SMALL =
  /(?:\b(\d) ?× ?)?10(?: ?\^\{)? ?\(?[-—] ?(\d+)\b(?!\W{0,2} = \d)|\b(\d)e-0?(\d+)|\b0\.(0+)([1-9])\b/i;
const PLACES =
  /\b(?:at least|(?:no|not) (?:less|fewer) than|(?:accura\w+|precis\w+) (?:of|to|up to)) (\d+) (?:correct )?(?:decimal (?:places|digits)|(?:digits|places|signs) after|decimals)/i;

const PRINT = "(?:print(?:s|ed|ing)?|output(?:s|ted|ting)?|report|display)";
const ANSWER = `(?:${PRINT}|find|give|present|return|construct|create|produce|provide)`;
const ACCEPTED = String.raw`\b(?:accepted|acceptable|correct|will do|is (?:fine|ok))\b`;
/** Wordings that speak of the answer wherever they stand. */
const MANY = [
  phrase.i`(?<!\b(?:not|n['’]t|never|without|will|you can(?= find)) )\b${ANSWER} (?:out )?(?:any(?:one)?|an arbitrary|either (?:one|of)|whichever|(?:one|a) (?:such|possible|way)|an example|one of (?:them|the (?:\w+ )?(?:answers|solutions|ways)))\b(?! (?:extra|other|additional|blank|empty|leading|trailing|spaces?|letter|case)\b)`,
  phrase.i`\b${PRINT}\b[^.]*(?: —|i\. ?e\.|where \w is) any \w+|\bany (?:solution|answer) will\b|\b(?:output|answer) (?:is|will be) (?:considered|judged) (?:as )?correct (?:only )?(?:if|when)\b(?!.*\b(?:error|differ\w*|within|absolute|relative|match\w*))`,
  phrase.i`\b(?:find|construct) one\b(?! by)|\bchoose one such \w+ and print|\bchoosing any answer\b|\boptimal \w+ (?:that )?you(?: have)? found\b|\b${PRINT}\b.*\bof any such\b`,
  phrase.i`\b(?:any|either|whichever) (?:one )?(?:of (?:them|these|those)|(?:valid|correct|such|optimal|possible) \w+|(?:answer|solution|output)\b(?!.*\b(?:error|within)\b)|(?=will|is)).*(?:${ACCEPTED}|be printed)`,
  phrase.i`\b${PRINT}\b.*\bin (?:any|an arbitrary|arbitrary) order\b|\border\b.*\b${PRINT}\b.*\b(?:not|n['’]t) matter`,
];
const NOT_OPTIMAL =
  /\b(?:do not|don['’]t) (?:have|need) to m(?:in|ax)imi[sz]e\b|\b(?:not (?:required|necessary)|no need) to m(?:in|ax)imi[sz]e\b/i;
/** Wordings that do so only in the Output section. */
const MANY_IN_OUTPUT =
  /\b(?:multiple|several|(?<!how )many|more than one)\b.*(?<!\b(?:at|in|for|from) )\b(?:any(?:one)?|whichever)\b|\b(?:and|or) any (?:\w+ ){1,2}(?:which|that)\b|\b(?:listed|given|written|appear|be|go) in (?:any|arbitrary) order\b|\border\b.*(?:not|n['’]t) matter/i;
const OTHER_OUTPUT = phrase.i`\b(?:outputs?|printing|answers?|solutions?)\b.*\b(?:also (?:be |satisf.* is )?(?:considered |judged )?${ACCEPTED}|${ACCEPTED},? (?:too|as well))`;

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
  if (!small) return places && `1e-${places}`;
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
  // Where a least value or a verdict is all that is printed, the story's "any" is about something else.
  const telling = printsOnlyValues(statement, output.join(" "))
    ? [
        ...output,
        ...all.filter((sentence) => /\b(?:print|output|answers|solutions)\b/i.test(sentence)),
      ]
    : all;
  const isMany =
    telling.some((sentence) => MANY.some((pattern) => pattern.test(sentence))) ||
    (telling.some((sentence) => NOT_OPTIMAL.test(sentence)) &&
      !/lexicographical/.test(output.join())) ||
    output.some((sentence) => MANY_IN_OUTPUT.test(sentence)) ||
    asksToConstruct(statement) ||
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
