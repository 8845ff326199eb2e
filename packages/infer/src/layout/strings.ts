// What a statement says of a name's being a string, often far from the line that holds it.
import { EXPRESSION, inDigits, phrase } from "../formula/phrases.ts";

const IT = "§";
const LENGTHS = [
  phrase`${IT}[^.;]*?\b(?:of|has|have|with)(?: a| the)? (?:length|size)(?: of)?(?: exactly)? (${EXPRESSION})`,
  phrase`${IT}[^.;]*?\b(?:length-(\w+)|(\w+)-(?:character|letter|digit))`,
  phrase`(?:\|${IT}\|(?: ?= ?\|\w+\|)* ?= ?|lengths? of [^.;]*${IT}[^.;]*? (?:is|are)(?: exactly| both| all)? )(${EXPRESSION})`,
  phrase`strings? .*?${IT}.*? of length (${EXPRESSION})`,
  phrase`${IT}[^.;]*?(?<!first) (${EXPRESSION}) (?:characters|letters|digits)(?! after)`,
];
const NUMBER = phrase`(?<!\|)${IT}(?:, ?[\w§{}]+)* ?[≤<] ?\w|\d ?[≤<] ?${IT}`;
const INTEGER = phrase`\bintegers? (?:[\w{}]+(?:,| and) )*${IT}|^${IT} is an integer\b`;
const SYMBOLIC = phrase`${IT}(?:,? and \S+)? (?:(?:is|are) (?:an? |each |either |one of )?(?:[\w-]+ ){0,3}?(?:strings?|letters?|characters?)\b|(?:is|are|can be|can take values) (?:either |one of )?(?:‹\D›|[A-Z],? (?:or )?[A-Z]\b)|consists? of|is a permutation of ‹\D)|\b(?:string|word|character|letter|[Ee]ach character of) ${IT}|\|${IT}\| ?=`;
const RANGE =
  /\|[^|]+\| ?[≤<]|[≤<] ?\||\b(?:lengths?|strings?|words?)\b.*\b(?:at most|between|exceed|from \d|up to|(?:more|longer) than)|\b(?:at most|between|up to|more than|exceed)\b[^.]{1,30}\b(?:characters|letters|symbols)/;

/** The sentences that mention a name, with a sign in its place. */
export function sentencesOn(name: string, sentences: readonly string[]): string[] {
  const [, word, place] = /^([A-Za-z]+)_?(\w*)$/.exec(name) ?? [];
  if (word === undefined) return [];
  const subscript = place ? String.raw`(?:_\{${place}\}|${place})` : String.raw`(?:_\{[^}]*\})?`;
  const it = phrase.g`(?<![\w{‹])${word}${subscript}(?![\w{]|(?<=\b[aA]) (?!(?:is|and|are|has|of|consists|contains)\b)[a-z])`;
  return sentences.map((text) => text.replace(it, IT)).filter((text) => text.includes(IT));
}

/** The lengths that a name is given, if it is a string. One that stands bare in a comparison is not. */
export function stringLengths(name: string, sentences: readonly string[]): string[] | undefined {
  const own = sentencesOn(name, sentences).map((text) => text.replace(/(?<=\d) (?=[A-Z]\b)/g, ""));
  const says = (pattern: RegExp): boolean => own.some((text) => pattern.test(text));
  if (says(NUMBER) && !says(/§.* exactly \w digits/)) return undefined;
  if (says(INTEGER) && !says(/§.* exactly \w digits|§ is a (?:string|\w+-digit)/)) return undefined;
  const lengths = LENGTHS.flatMap((pattern) =>
    own.flatMap((text) => pattern.exec(text)?.slice(1).find(Boolean) ?? []),
  );
  return says(SYMBOLIC) || lengths.some((size) => !/^[a-z]{2}/.test(inDigits(size)))
    ? lengths
    : undefined;
}

/** Whether a sentence leaves a string's length to vary. */
export const tellsOfRange = (sentence: string): boolean => RANGE.test(sentence);

const WORD_LIST =
  /(?<=\b(?:is|are|be|either|one of|following:?) |[=—(] ?)‹\w+›(?:(?: \([^()]*\))?(?:,|,? or|,? and) (?:\S+ (?:is|=) )?‹\w+›)+/;

/** The words of "is ‹AC› or ‹WA›". A list of single characters is an alphabet instead. */
export function listedWords(sentences: readonly string[]): string[] {
  const words: string[] = WORD_LIST.exec(sentences.join("\n"))?.[0].match(/(?<=‹)\w+/g) ?? [];
  return words.some(({ length }) => length > 1) ? words : [];
}
