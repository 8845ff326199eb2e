// "Exactly one", "at most twice", "no", "an even number of": the words that say how many there are.
import { EXPRESSION, NUMBER_WORD, phrase } from "../../formula/phrases.ts";
import { RELATION, relationOf } from "../bounds-in-words.ts";
import type { SentenceClause } from "./clause.ts";

const HOW = `(?:one and only|exactly|precisely|only|just|${RELATION}|(?<=number of .*)(?:(?:is )?equal to|equals|is the same as|is(?= \\d| [A-Zb-z]\\b)))`;
const NUMBER = `(?:once|twice|a single|a unique|the number of|${NUMBER_WORD}|${EXPRESSION})`;
const OPENS = String.raw`(?<=\b(?:there (?:is|are|exists?|will be)|contains?|has|have|and|appears?|occurs?),? (?:always |also )?|, |(?=a single|a unique))`;
const AMOUNT = phrase.gi`${[
  `(?<=number of .*|there (?:are|will be) |contains? |has )between (?<low>${NUMBER}) and (?<high>${NUMBER})`,
  String.raw`\b(?<how>${HOW}) (?<number>${NUMBER})(?![\w{])`,
  String.raw`${OPENS}(?<bare>no|once|twice|a single|a unique|${NUMBER_WORD}|\d+(?= [‹a-z])(?! and| or(?! more))|[b-z](?= ‹| [a-z]+s\b))\b(?<orMore> or more)?`,
  String.raw`\b(?:an (?=\w+ number of)|(?<=number of .*)is )(?<parity>odd|even)(?: number of)?`,
  String.raw`(?<none>(?<=\bdo(?:es)? ?)n[o'’]t (?=(?:contain|have)(?! both| all| only)|appear|occur)|^No(?:ne of)?(?= (?:the )?(?:cell|character|letter|digit)s? (?:(?:of|in) \S+ )?(?:is|are)\b)|\bnone of whose)`,
  String.raw`\b(?<notAll>not all)\b|(?<=\b(?:there (?:is|exists)|(?<!not )contains?|has|and(?= an? ‹)) )(?:an?|all|both|each)\b|\bfor some\b|(?<=^Each .*)(?:appears|occurs)(?!.* (?:exactly|at|only|once|twice|times|no)\b)|(?<=there exists )(?=[ij§] such)\S|\b(?:is|are) (?:not |non-?)empty\b(?=\W*$)(?<!(?:cell|\)|\}).*)`,
].join("|")}`;
const OF_NO_CELL =
  /^ (?:[\w-]+ )?(?:answer|solution|way|valid|path|route|sequence|move|line|quer(?!\w+ (?:with|such)))/;

export interface Amount {
  readonly start: number;
  readonly end: number;
  /** The rule for a count. `other` is a second count that it is compared with. */
  readonly write: (count: string, other?: string) => string;
  readonly sign: string;
  readonly isNumberOf: boolean;
  readonly isDenied: boolean;
}

export function amountsIn({ text, sentence }: SentenceClause): Amount[] {
  const value = (said: string): string | undefined =>
    /^(?:no|once|a \w+|twice)$/i.test(said)
      ? String(/no/i.test(said) ? 0 : /twice/.test(said) ? 2 : 1)
      : sentence.term(said);
  let sign = "=";
  return [...text.matchAll(AMOUNT)].flatMap(({ 0: all, index: start, groups = {} }) => {
    const { low, high, how, number, bare, orMore, parity, none, notAll } = groups;
    const isNumberOf = number === "the number of";
    // In "at least one wall and one exit", the second amount is a least one too.
    if (how || !bare || orMore) sign = how ? relationOf(how) : ">=";
    const limits = (low ? [low, high] : [number ?? bare ?? (none ? "0" : "1")]).map(value);
    if (limits.includes(undefined) && !isNumberOf) return [];
    if (OF_NO_CELL.test(text.slice(start + all.length))) return [];
    const own = bare === "no" || none ? "=" : sign;
    const write = (count: string, other = limits[0]): string => {
      if (parity) return `${count} % 2 = ${Number(parity === "odd")}`;
      return low ? `${limits[0]} <= ${count} <= ${limits[1]}` : `${count} ${own} ${other}`;
    };
    return [
      {
        start,
        end: start + all.length,
        write,
        sign: own,
        isNumberOf,
        isDenied: notAll !== undefined,
      },
    ];
  });
}
