// Whether a statement leaves the answer to the program's choice. To miss that would accuse a right program.
import { phrase } from "../formula/phrases.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { asksToConstruct, printsOnlyValues } from "./construction.ts";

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
  /(?:(?:\bnot|n['’]t) (?:have|need|required|necessary) to|\bno need to) m(?:in|ax)imi[sz]e\b|(?:\bneed not|(?:\bnot|n['’]t) (?:have|need) to) be (?:the )?(?:m(?:in|ax)im|optimal|smallest|shortest|largest)/i;
/** Wordings that do so only in the Output section. */
const MANY_IN_OUTPUT =
  /\b(?:multiple|several|(?<!how )many|more than one)\b.*(?<!\b(?:at|in|for|from) )\b(?:any(?:one)?|whichever)\b|\b(?:and|or) any (?:\w+ ){1,2}(?:which|that)\b|\b(?:listed|given|written|appear|be|go) in (?:any|arbitrary) order\b|\border\b.*(?:not|n['’]t) matter/i;
/** Where more than a value is printed, any word of choice frees the answer. */
const FREE = phrase.i`\b(?:${[
  String.raw`(?:not|n['’]t) matter which|order is (?:irrelevant|up to you)`,
  String.raw`(?<!\b(?:if|when|given that) (?:\w+ ){1,2})(?:free to choose|(?:choose|pick|broken|resolved) (?:\w+ )?(?:any|arbitrarily|freely))`,
  String.raw`(?:(?<!\bas .*)as|whatever \w+) you (?:like|prefer|wish|want|please)|special judge|checked by an? (?:special )?checker`,
  String.raw`(?:need not|(?:not|n['’]t) (?:have|need) to) match|may differ from the (?:sample|example)`,
  String.raw`(?:all|every|each|any) (?:of (?:the|them) ?)?(?:(?:valid|correct|such|optimal|shortest) \w+ )?(?:is|are|will be) (?:accepted|OK)|accepts (?:any|every|all)`,
].join("|")})\b`;
/** Several answers are all right, unless what follows says which to print. */
const SEVERAL =
  /\b(?<!(?:how|infinitely|n['’]t|no) )(?:several|multiple|many|more than one) (?:\w+ )?(?:answers?|solutions?)\b|\bnot (?:necessarily |be )unique|\bthere (?:be|are) several,/i;
const BREAKS_TIE =
  /[a-z]{3}est\b|m(?:in|ax)im|lexicographic|alphabetic|\b(?:least|first|last|less|more(?! than one)|lower|smaller|fewer|prefer\w*|all|each(?! of them is)|modulo|number of|count|the one|above|them in|separated|remainder)\b|‹|-1|\b[A-Z]{3}/;
export const OTHER_OUTPUT: RegExp = phrase.i`\b(?:outputs?|printing|answers?|solutions?)\b.*\b(?:also (?:be |satisf.* is )?(?:considered |judged )?${ACCEPTED}|${ACCEPTED},? (?:too|as well))`;

export function allowsMany(statement: Statement): boolean {
  const output = sentencesOf(statement, "output");
  const all = statement.sections.flatMap(({ sentences }) => sentences);
  // Where a least value or a verdict is all that is printed, the story's "any" is about something else.
  const isValue = printsOnlyValues(statement, output.join(" "));
  const telling = isValue
    ? [
        ...output,
        ...all.filter((sentence) => /\b(?:print|output|answers|solutions)\b/i.test(sentence)),
      ]
    : all;
  // A sentence that prints nothing may leave the choice to the next.
  const staysOpen = (sentence: string, at: number): boolean => {
    const next = /\b(?:print|output)\b/i.test(sentence) ? "" : (output[at + 1] ?? "");
    const from = sentence.search(SEVERAL);
    return from >= 0 && !BREAKS_TIE.test(`${sentence.slice(from)} ${next}`);
  };
  return (
    telling.some((sentence) => MANY.some((pattern) => pattern.test(sentence))) ||
    (telling.some((sentence) => NOT_OPTIMAL.test(sentence)) &&
      !/lexicographical/.test(output.join())) ||
    output.some((sentence) => MANY_IN_OUTPUT.test(sentence)) ||
    (!isValue && output.some((sentence, at) => FREE.test(sentence) || staysOpen(sentence, at))) ||
    asksToConstruct(statement)
  );
}
