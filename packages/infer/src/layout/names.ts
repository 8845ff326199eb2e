import { AND, EXPRESSION, inDigits, NAME, phrase } from "../formula/phrases.ts";
import { type Vocabulary, wholeTerm } from "../formula/term.ts";

export interface Mention {
  readonly word: string;
  readonly subscript?: string;
  readonly start: number;
}

/** Letters that `\w` lacks: the F of "Första" is no name. */
const ACCENTED = "À-ÖØ-öø-ɏḀ-ỿА-я";
const MENTION = phrase.g`(?<![\w${ACCENTED}'’‹\\]|[a-z]{2}-|[_^]\{[^}]{0,20}|\b[aA] ?[-—…] ?(?=[zZ]\b))${NAME}(?! ?[-—…] ?[zZ]\b|[\w${ACCENTED}›]|['’][a-z]|-(?:th|st|nd|rd)\b|\.[a-z]\.)`;
const COMPARED = phrase.g`[≤<] ?(${NAME}(?:, ?${NAME})*) ?(?=[≤<])`;
const BOUNDED = phrase.g`(?<![\w{])(?:\|?${NAME}\|?, ?){0,12}\|?${NAME}\|? ?[≤<]`;
const LISTED = phrase.g`\b(?:integers|numbers)(?: each)?,?:? (${NAME}(?:${AND}${NAME})+)(?= ?[(.:—]|$)`;
const ENGLISH = /^(and|or|the|each|of|in|is|are|to|that|which|respectively|inclusive|all|per)$/i;

export const keyOf = (name: string): string => name.replace(/[_{}\s]/g, "");

/** Unlikely words that the statement uses as names, as `mod` in `2 ≤ mod ≤ 10^9`. */
export function longNames(text: string): Set<string> {
  const lists = [...text.matchAll(COMPARED), ...text.matchAll(LISTED)];
  const words = lists.flatMap(([, list = ""]) => list.replace(/_\{[^}]*\}/g, "").split(/\W+/));
  return new Set(words.filter((word) => word !== "" && !ENGLISH.test(word)));
}

function isArticle(text: string, { word, subscript, start }: Mention): boolean {
  if (subscript !== undefined || !/^[aAI]$/.test(word)) return false;
  return /^ (?:(?!(?:and|is|of|[A-Za-z])\b)[\w‹]|\n|$)/.test(text.slice(start + 1));
}

export function mentionOf(text: string, start = 0): Mention {
  const [, word = text, subscript] = /^([^_]+)(?:_\{(.*)\})?$/.exec(text) ?? [];
  return { word, subscript: subscript?.replace(/\s/g, ""), start };
}

export const isName = ({ word, subscript }: Mention, long: ReadonlySet<string>): boolean =>
  subscript !== undefined || /^[A-Za-z]\d?$/.test(word) || long.has(word);

/** The names in a piece of prose, in order, without the indices `i` and `j`. */
export function mentionsIn(text: string, long: ReadonlySet<string>): Mention[] {
  return [...text.matchAll(MENTION)]
    .map((found) => mentionOf(found[0], found.index))
    .filter((one) => isName(one, long) && !isArticle(text, one))
    .filter(({ word, subscript }) => subscript !== undefined || !/^[ij]$/.test(word));
}

/** The mentions of names that some comparison bounds. */
export function boundedIn(text: string, long: ReadonlySet<string>): Mention[] {
  const compared = mentionsIn(text.match(BOUNDED)?.join("\n").replace(/\|/g, " ") ?? "", long);
  const names = new Set(compared.map((one) => scalarName(one, true)));
  return mentionsIn(text, long).filter((one) => names.has(scalarName(one, true)));
}

/** `r_1` is `r1` and `H_A` stays. In a repeated line, `x_i` and `x_{i,j}` are `x`, and `x_{i,1}` is `x1`. */
export function scalarName(
  { word, subscript = "" }: Omit<Mention, "start">,
  isRepeated: boolean,
): string {
  const kept = (
    isRepeated ? subscript.replace(/^i,?[jk]$|^[ijk](?![a-z]),?|,?(?<![a-z])[ijk]$/, "") : subscript
  ).replace(/\W/g, "");
  return /^\d*$/.test(kept) ? word + kept : `${word}_${kept}`;
}

/** The notation for a size in the statement's words. Pasted, `2k` has two readings. */
export function sizeReadings(text: string, known: Iterable<string>, flattened: boolean): string[] {
  const names = new Map([...known].map((name) => [keyOf(name), name]));
  const resolve: Vocabulary["resolve"] = (word, subscript = "") =>
    names.get(keyOf(word + subscript)) ?? names.get(keyOf(scalarName({ word, subscript }, true)));
  const readings = (flattened ? [false, true] : [false]).flatMap(
    (namedPowers) => wholeTerm(inDigits(text), { resolve, flattened, namedPowers })?.text ?? [],
  );
  // The notation's `/` rounds down, so it has to come last.
  const exact = readings.map((size) =>
    size.replace(/^1\*|^\(([^()]*)\)$/, "$1").replace(/^\((\w+)(\/\d+)\)(\*\w+)$/, "$1$3$2"),
  );
  return [...new Set(exact)].filter((size) => !/^-|[,"]/.test(size.replace(/(min|max)\(.*\)/, "")));
}

const AMOUNTS = phrase.g`(?<![\w{-])(?=(${EXPRESSION}) (?:[a-z-]+ ){0,2}?(?!(?:is|as|has|was|this|its|denotes|represents|contains)\b)[a-z]+s\b)`;

/** The sizes by which a text counts anything, as in "then m edges follow". */
export const amountsIn = (text: string, known: readonly string[]): string[] =>
  [...text.matchAll(AMOUNTS)]
    .flatMap(([, size]) => sizeReadings(size, known, false))
    .filter((size) => /[A-Za-z]/.test(size) && size !== "a");

/** Brackets that bound or explain, in which a name is not introduced. */
export function withoutAsides(text: string): string {
  return text.replace(/ ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g, (aside) =>
    /[≤<≥>∈]|[a-z]{3} [a-z]{2}/.test(aside) ? "" : aside,
  );
}
