// Phrases that sound like rules and only repeat the layout, the symbols or a setting.
import { EXPRESSION, inDigits, NAME, NUMBER_WORD, ORDINALS, phrase } from "../formula/phrases.ts";
import { isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const SIZED = phrase.gi`\b(?:exactly|precisely) (?=(${NUMBER_WORD}|${EXPRESSION}) (?:[A-Za-z-]+ ){0,3}?(characters?|symbols?|letters?|digits?|integers?|numbers?|lines?|rows?|columns?|spaces?|words?|strings?)\b( ‹)?)`;
const LENGTH = phrase.gi`\b(?:(?:of|has|have|with) (?:a |the )?length(?: of)?(?: exactly)?|(?:length of \S+|line length) is(?: exactly)?|(?<=^\w+(?:_\{i\})? )(?:is|consists of|contains|has)(?: exactly)?(?= \S+ (?:characters|letters|digits)(?: long)?\.?$)|(?<=string (?:\w )?)(?:with|of)(?= \S+ (?:\w+ ){0,2}(?:characters|letters|digits))|an?(?= \d+-(?:character|letter))) (${EXPRESSION})(?: \w+ long)?`;
const DECIMALS = phrase.g`(?:\b(?:is|are) (?:given )?(?:as )?(?:an? )?(?:real(?: numbers?)?|decimals?|given) (?:and has|with|to) )?\b(at most |up to |no more than )?(?:exactly |the )?(\w+) (?:digits? after the decimal(?: point)?|decimal (?:places?|digits?))`;
const LEADING_ZEROS = /\b(?:no|without|\w+ ?n['’o]t)(?: [a-z]+){0,3} leading (?:‹0›|0|zero)e?s?/g;
const REST_OF_CLAUSE = String.raw`(?:‹.›|(?!, (?:and|but)\b|\bbut\b)[^;])*`;
const QUERY = String.raw`(?:quer(?:y|ies)|op(?:erations?)?)(?:_\{i\})?`;
const KIND = "(?:kind|type|form(?:at)?)s?";
/** A sentence of these words alone says no more than that queries come in several kinds. */
const LISTS_KINDS = phrase.i`^(?=.*\b${QUERY})(?:(?:${QUERY}|${KIND}|each|every|here|if|the|i-th|in the \S+ through \S+ lines|is|in|one of|of|or|following|below|two|three|four|\d|‹[^›]+›)(?:[ ,.:]+|$))+$`;
/** The number that tells the kinds apart is in the layout as `1`, `2` and so on. */
const OPENS_WITH_KIND = phrase`^[^,;]*(?:, query i,)? (?:starts?|begins?) with (?:an? |the )?(?:integer|kind of query) (${NAME})(?: \([^()]*\))?(?:,? (?:—|which denotes|representing|denoting) [\w -]*\b${KIND}\b[\w ]*)?\W*$`;
const IDLE = [
  /\bin this version(?: of the problem)?(?=,? \w+ ?[=≤])|\bthere (?:is|are) no (?:bound|limit|constraint)s? on the sum\b.*|\bthe sum of (?:(?!\b(?:is|are|does)\b)[^.;,])* (?:(?:is|are)(?: both)? not (?:bounded|limited)|may exceed [^a-z]*)\W*$/gi,
  /^.*\bnot necessarily (?:satisfied|true|hold)\w*/,
  phrase.gi`\b(?:time|memory) limit\b${REST_OF_CLAUSE}`,
  phrase.gi`\b(?:(?:it is|it's) not guaranteed|there is no guarantee)\b${REST_OF_CLAUSE}|\bnot (?:necessarily|guaranteed to be)(?: \w+){1,2}`,
  /\b(?:does not|doesn['’]t|do not|will not) contain (?:any )?other (?:characters|symbols)\b(?: than)?|\bno (?:other|extra) (?:characters|symbols)\b|^No (?:additional|further|other) constraints/gi,
  /\b(?:separated|delimited) by (?:exactly |at least )?(?:an? |one )?(?:single )?(?:spaces?|blanks?)|\b(?:with no|without(?: any)?|no|not separated by|do not have) (?:(?:white)?spaces?|quotes|separators)\b(?: (?:are present|between them))?/gi,
  /\b[ijk] ?= ?(?:0, ?)?1, ?2(?:, ?\d)*(?!,)/g,
  /\bfor (?:all|each|every|any) (?:valid |possible |two |pairs? (?:of )?|distinct |indices |integers? )*\(?[ijk](?:(?:, ?| and )[ijk])*\b\)?(?! ?≠)(?: such that(?= \()| it is true that)?/g,
  // Which kind of query a rule is for is settled in copies.ts.
  phrase.gi`\b(?:for|in) (?:(?:each|every|all|an?|the(?: \w+ ${KIND} of)?) )?(?:type[ -]\d )?${QUERY}(?: (?:in|of|with) (?:the (?:[\w-]+ )?)?${KIND}(?:(?: or| and)? (?:\w\b|‹[^›]*›))*| ‹[^›]*›)?(?=,|\.?$)(?<!\bquery\b(?=\.?$))`,
  phrase.g`(?:^Consider )?(?:\b\w+ )?\b(?:rows|columns|lines) (?:(?:of|in) the \w+ )?are (?:numbered|indexed)\b${REST_OF_CLAUSE}`,
  phrase.g`^(?:Each|Every)\b[\w ]* ${QUERY} is (?:of|in) one of the (?:\w+ )?${KIND}\b[\w ]*`,
  /\ba (?:grid|matrix) with \w rows and \w columns\b/g,
  /\bthe rest(?: \w+){0,3} (?:are|is) ‹.›|\bin total\b/gi,
];

export function readRestatements(sentence: Sentence): void {
  const { scope, text } = sentence;
  const sides = scope.fields.flatMap((field) => field.sides);
  const isLayout = !/guarantee/.test(text) && scope.describedBy(text).length > 0;
  if (scope.kinds.length > 0) {
    sentence.take(LISTS_KINDS, () => []);
    sentence.take(OPENS_WITH_KIND, ([name]) => (scope.namedIn(name).length > 0 ? undefined : []));
  }
  for (const pattern of IDLE) sentence.take(pattern, () => []);
  sentence.take(LENGTH, ([size = ""]) => {
    const length = sentence.term(size) ?? "";
    const words = scope.namedIn(text).find(({ holds }) => holds === "words");
    if (words && length) return [`${words.sides.at(-1)} = ${length}`];
    return sides.includes(length) ? [] : undefined;
  });
  sentence.take(SIZED, ([amount = "", noun = "", symbol]) => {
    const size = sentence.term(amount) ?? "";
    const isSide =
      (/^lines/.test(noun) && !symbol && /\bcase (?:consists|contains)/.test(text)) ||
      (sides.includes(size) && !/^[12]$/.test(size));
    return isSide ||
      (!symbol && /^(?:line|integer|number|space|word|string)/.test(noun) && isLayout)
      ? []
      : undefined;
  });
  sentence.take(DECIMALS, ([most, said]) => {
    const digits = Number(inDigits(said)) || ORDINALS.indexOf(said) + 1;
    const fits = (decimals = 0): boolean =>
      decimals === digits || (!!most && decimals > 0 && decimals < digits);
    return scope.fields.some(({ decimals }) => fits(decimals)) ? [] : undefined;
  });
  // Numbers are always written without them, but a string of digits is not.
  sentence.take(LEADING_ZEROS, () =>
    scope.fields.some((one) => isSymbolic(one) && /^\d+$/.test(one.symbols ?? "")) ? undefined : [],
  );
}
