// How often each value occurs: "each of 1, …, N appears twice", "distinct but for -1", "every degree is at most 3".
import { EXPRESSION, phrase } from "../../formula/phrases.ts";
import type { RuleBook } from "../rule-book.ts";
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

export const listsValues = (sentence: string): boolean =>
  VALUES.test(sentence) || EXCEPTED.test(sentence);

/** The ends of a list's own bounds, as they were written. */
function rangeOf({ name }: InputField, book: RuleBook): string[] | undefined {
  const range = phrase`^(-?\d+) <= (?:\w+, )*${name}(?:, \w+)* <= ([^<=]+)$`;
  const ends = book.lines.flatMap(({ text }) => range.exec(text)?.slice(1) ?? []);
  return ends.length > 0 && (book.bound(name, "most") ?? 0n) <= MOST_VALUES ? ends : undefined;
}

function wordsOf(clause: SentenceClause, phrase = ""): Word[] {
  const from = clause.text.indexOf(phrase);
  return from < 0 ? [] : clause.between(from, from + phrase.length);
}

export function* occurrences(clause: SentenceClause): Generator<Instance> {
  const { tables, sentence, book } = clause;
  const [list] = tables;
  if (!list || isSymbolic(list)) return;
  const [listed, excepted] = [VALUES, EXCEPTED].map((pattern) => pattern.exec(sentence.text));
  const unnamed = clause.find(/(each|no) (value)(?! of)(?= .*(?:appear|time))/);
  const [least, most] =
    (listed ? [listed[1], sentence.term(listed[2])] : rangeOf(list, book)) ?? [];
  if (!most || !(listed || excepted || unnamed)) return;
  const first = excepted && excepted[1] === least ? Number(least) + 1 : least;
  const letter = /\b[a-z](?= ?[≤=∈]| \()/.exec(listed?.[0] ?? "")?.[0];
  const spelt = [listed, excepted].flatMap((found) => wordsOf(clause, found?.[0]));
  const lines = list.sizes.length === 2 ? eachLine(clause) : { parts: [], words: [] };
  const everywhere = (write: (region: string) => string): string[] =>
    tables.flatMap(({ name }) =>
      lines.parts.length > 0
        ? lines.parts.map((part) => `for i: ${write(name + part)}`)
        : write(name),
    );
  const distinct = excepted && clause.find(/((?:pairwise )?distinct)/);
  const claims = distinct
    ? [{ claim: "# <= 1", said: distinct }]
    : amountsIn(clause).map(({ write, start, end }) => ({
        claim: write("#"),
        said: clause.between(start, end),
      }));
  for (const { claim: stated, said } of claims) {
    const isDenied = unnamed?.[0].key === "no";
    if (isDenied && !stated.includes(">")) continue;
    const claim = isDenied ? stated.replace(/>=?/, (sign) => (sign === ">" ? "<=" : "<")) : stated;
    const isOnce = claim === "# = 1" && !excepted;
    // With no range, "each value appears twice" may be said only of those that appear.
    if (
      (!listed && !/<|%/.test(claim)) ||
      (excepted && first === least) ||
      (!isOnce && lines.parts.length > 0)
    )
      continue;
    const rules = isOnce
      ? [`${least} <= ${list.name} <= ${most}`, ...everywhere((region) => `distinct(${region})`)]
      : everywhere(
          (region) => `for v in ${first}..${most}: ${claim.replace("#", `count(${region}, v)`)}`,
        );
    // Two lists may be counted together.
    const doubt = tables.length > 1 && !/\beach of [A-Z]|\bboth\b/i.test(clause.text) && "hunch";
    const cue = [...said, ...spelt, ...(unnamed ?? []), ...lines.words];
    yield { rules, about: tables, cue, also: `${CONCEPTS} ${letter}`, doubt };
  }
}
