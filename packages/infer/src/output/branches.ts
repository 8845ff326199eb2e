// The words that open an answer: "No" or -1 where there is none, and perhaps "Yes" where there is one.
import { phrase } from "../formula/phrases.ts";

export interface Branches {
  /** The whole answer when nothing can be built. */
  readonly refusal?: string;
  /** The line before anything that is built. */
  readonly assent?: string;
}

export const PRINT: string = String.raw`\b(?:[Pp]rint|[Oo]utput|[Ww]rite)(?: out)?\b`;

const PLACE = "(?:in|on|to) (?:a|the|one) (?:\\w+ ){0,3}?line";
const FILLER = `(?:${PLACE}|an?|the|one|single|only|just|line|word|string|integer|number|with|containing)`;
const NUMBER = phrase.g`(?:${PRINT}(?: ${FILLER})*:? |(?:^|, or )(?=\S+ if ))‹?((?:- ?1|0)(?: - ?1| 0)*)›?(?=[.,;]|$| (?:${PLACE}|if|otherwise|when|in case)\b)`;
const WORD =
  /‹([^›]{2,})›|\b(YES|NO|IMPOSSIBLE|POSSIBLE)\b|(?<=[a-z] )(Yes|No|Impossible)\b|^(Yes|Possible)$/g;
const MINUS_ONE = /(?<=(?:[A-Za-z]{2}|\ba|[,:=]) ‹?)- ?1(?![\d^]| ?[≤<])/;
const DENIES = /\b(?:no|not|none|cannot|impossible|otherwise|else|un\w+able)\b|n['’]t\b/i;
/** A word that stands for one element, or that a program is free not to print, is no branch. */
const PARTIAL =
  /\b[ijk]-th (?!test|case|line)|_\{[ijk]\}.*\bprint|\beach (?!test|case|of the \w test).*\bor\b|\binstead\b|\bfor (?:it|that|this|such)\b(?! test| case)|\b(?:may|can) (?:print|output) ‹?[-\d]/;

/** The fixed words and numbers that a piece of text tells a program to print. */
export function literalsIn(text: string): string[] {
  const numbers = [...text.matchAll(NUMBER)].map(([, number]) => number.replace(/- /g, "-"));
  const words = [...text.matchAll(WORD)].map((found) => found.slice(1).find(Boolean) as string);
  return [...new Set([...numbers, ...words.map((word) => word.replace(/^- 1$/, "-1"))])];
}

/** The ways to cast the Output section's literals, for the samples to choose from. None if one has no sure part. */
export function readBranches(sentences: readonly string[], story: readonly string[]): Branches[] {
  const literals = [...new Set(sentences.flatMap(literalsIn))];
  const isStray = (text: string): boolean =>
    MINUS_ONE.test(text) && !literalsIn(text).some((literal) => literal.startsWith("-1"));
  const inStory = story.flatMap((text) => text.match(NUMBER) ?? []).flatMap(literalsIn);
  if (sentences.some(isStray) || inStory.some((literal) => !literals.includes(literal))) return [];
  if (literals.length === 0) return [{}];
  const refuses = (literal: string): boolean =>
    /^[!-~ ]+$/.test(literal) &&
    sentences
      .filter((text) => literalsIn(text).includes(literal))
      .some((text) => DENIES.test(text) && !PARTIAL.test(text));
  return literals.filter(refuses).flatMap((refusal) => {
    const [assent, ...more] = literals.filter((literal) => literal !== refusal);
    return more.length === 0 && /^[A-Za-z]*$/.test(assent ?? "") ? [{ refusal, assent }] : [];
  });
}
