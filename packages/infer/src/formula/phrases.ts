// Pieces of regular expressions that the layout's grammar and the rules' grammar share.
import { BRACED } from "./tokens.ts";

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

export const NUMBER_WORD: string = `(?:${NUMBER_WORDS.join("|")})`;

export const ORDINALS: readonly string[] =
  "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export const NAME: string = String.raw`[A-Za-z][A-Za-z\d]*(?:_${BRACED})?`;

const ATOM = String.raw`(?:∑ )?(?:(?:min|max) ?[({][^(){}]+[)}]|\([^(),]{1,20}\)|\|${NAME}\||\d*${NAME}|\d+)(?:\^${BRACED})?`;

/** What looks like an expression. `wholeTerm` decides whether it is one. */
export const EXPRESSION: string = String.raw`-?${ATOM}(?:(?: ?[+×*/] ?| - (?=\d|[A-Za-z]\b(?! [a-z]{3}))|-(?=\d|[A-Za-z](?![A-Za-z])))${ATOM})*`;

/** What follows `a` or `A` where it is the article. After a name comes a verb or a conjunction. */
export const AFTER_ARTICLE: string = String.raw` (?!(?:is|are|and|n?or|has|have|do|can|will|may|must|[a-z]+[^sui\W]s)\b)[\w‹]`;

/** A list's separator: a comma, "and", or both. */
export const AND: string = "(?:,? and |, ?)";

export const CASES: string = `(?:test ?-?cases?|cases|tests|(?:input )?data ?sets|(?:test|input) sets|sets of (?:input|test) data|scenarios|instances)`;

export function inDigits(text: string): string {
  const at = NUMBER_WORDS.indexOf(text.toLowerCase());
  return at < 0 ? text : String(at);
}

type Tag = (text: TemplateStringsArray, ...parts: string[]) => RegExp;

const withFlags =
  (flags: string): Tag =>
  (text, ...parts) =>
    new RegExp(String.raw(text, ...parts), flags);

/** Makes a pattern of a template, in which backslashes stay as written. `phrase.gi` has the flags g and i. */
export const phrase: Tag & Record<"g" | "i" | "gi" | "gm", Tag> = Object.assign(withFlags(""), {
  g: withFlags("g"),
  i: withFlags("i"),
  gi: withFlags("gi"),
  gm: withFlags("gm"),
});
