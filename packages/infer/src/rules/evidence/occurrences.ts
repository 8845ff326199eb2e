// How often each value occurs: "each of 1, …, N appears twice", "distinct but for -1".
import { EXPRESSION, phrase } from "../../formula/phrases.ts";
import { type InputField, isSymbolic } from "../scope.ts";
import { amountsIn } from "./amounts.ts";
import type { SentenceClause, Word } from "./clause.ts";
import { eachLine, type Instance } from "./instance.ts";

const VALUES = phrase.i`\b(?:each|every|all|the)(?: of)?(?: the)? (?:[a-z]+(?: \w)? ?)?(?:from |between |[=∈] ?|\()?\{? ?(\d)(?: to | and | through |, ?(?:\d, ?)*(?:… ?, ?|(?=\d ?\}))| ?≤ ?(?![ij] ?≤(?!.*= ?[ij]\b))[a-z] ?≤ ?)(${EXPRESSION})`;
const EXCEPTED = /\b(?:except(?: for)?|other than|(?:that are )?not equal to) (-1|0)\b/;
const CONCEPTS =
  "value vertex list time such equal = satisfy index indice occurrence some grid cell";
/** A rule for every value is checked for each of them. */
const MOST_VALUES = 10n ** 6n;

const EACH_VALUE = /(each|no) (value)(?! of)(?= .*(?:appear|time))/;

export const isOfEachValue = (clause: SentenceClause): boolean =>
  VALUES.test(clause.sentence.text) || !!(clause.find(EACH_VALUE) ?? saysDistinct(clause));

/** The values that a clause counts, with the words that name them. Unless it lists them, they are all that the list may hold. */
function valuesIn(
  clause: SentenceClause,
  { name }: InputField,
): { ends: string[]; words: Word[]; isListed: boolean } | undefined {
  const { sentence, book, text } = clause;
  const [listed, excepted] = [VALUES, EXCEPTED].map((pattern) => pattern.exec(sentence.text));
  const bounds = phrase`^(-?\d+) <= (?:\w+, )*${name}(?:, \w+)* <= ([^<=]+)$`;
  const own = book.lines.flatMap(({ text }) => bounds.exec(text)?.slice(1) ?? []);
  const [least, most] = listed ? [listed[1], sentence.term(listed[2])] : own;
  if (!most || (excepted && excepted[1] !== least)) return undefined;
  if (!listed && (book.bound(name, "most") ?? 0n) > MOST_VALUES) return undefined;
  const words = [listed, excepted].flatMap((found) => {
    const from = found ? text.indexOf(found[0]) : -1;
    return found && from >= 0 ? clause.between(from, from + found[0].length) : [];
  });
  return { ends: [excepted ? `${Number(least) + 1}` : least, most], words, isListed: !!listed };
}

const saysDistinct = (clause: SentenceClause): Word[] | undefined =>
  EXCEPTED.test(clause.text) ? clause.find(/((?:pairwise )?distinct)(?! value)/) : undefined;

/** What a clause says of each value's count, which stands as `#`. */
function claimsIn(clause: SentenceClause, isDenied: boolean): { claim: string; said: Word[] }[] {
  const distinct = saysDistinct(clause);
  if (distinct) return [{ claim: "# <= 1", said: distinct }];
  return amountsIn(clause).flatMap(({ write, sign, start, end }) => {
    if (isDenied && !sign.startsWith(">")) return [];
    const claim = isDenied ? write("#").replace(sign, sign === ">" ? "<=" : "<") : write("#");
    return { claim, said: clause.between(start, end) };
  });
}

export function* occurrences(clause: SentenceClause): Generator<Instance> {
  const { tables, sentence, text } = clause;
  const [list] = tables;
  const subject = clause.find(EACH_VALUE);
  if (!list || isSymbolic(list) || !isOfEachValue(clause)) return;
  const { ends, words, isListed } = valuesIn(clause, list) ?? {};
  if (!ends || !words) return;
  const lines = list.sizes.length === 2 ? eachLine(clause) : { parts: [], words: [] };
  const distinct = ({ name }: InputField): string[] =>
    lines.parts.length > 0
      ? lines.parts.map((part) => `for i: distinct(${name}${part})`)
      : [`distinct(${name})`];
  for (const { claim, said } of claimsIn(clause, subject?.[0].key === "no")) {
    const isOnce = claim === "# = 1" && !EXCEPTED.test(text);
    // With no list, "each value appears twice" may be said only of those that appear.
    if ((!isListed && !/<|%/.test(claim)) || (!isOnce && lines.parts.length > 0)) continue;
    yield {
      rules: isOnce
        ? [`${ends[0]} <= ${list.name} <= ${ends[1]}`, ...tables.flatMap(distinct)]
        : tables.map(
            ({ name }) => `for v in ${ends.join("..")}: ${claim.replace("#", `count(${name}, v)`)}`,
          ),
      about: tables,
      cue: [...said, ...words, ...(subject ?? []), ...lines.words],
      also: `${CONCEPTS} ${/\b[a-z](?= ?[≤=∈]| \(\d)/.exec(sentence.text)?.[0]}`,
      // Two lists may be counted together.
      doubt: tables.length > 1 && !/\beach of [A-Z]|\bboth\b/i.test(text) && "hunch",
    };
  }
}
