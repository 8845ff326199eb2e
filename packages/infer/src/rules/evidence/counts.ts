// How often a kind of cell occurs. An amount may stand before its kind ("exactly one S") or after it ("S occurs once").
import { EXPRESSION, NUMBER_WORD, phrase } from "../../formula/phrases.ts";
import { bracketed } from "../../formula/term.ts";
import { RELATION, relationOf } from "../bounds-in-words.ts";
import { kindsOf, marksOf, writtenSymbols } from "../cell-values.ts";
import { type InputField, isSymbolic } from "../scope.ts";
import type { SentenceClause, Thing, Word } from "./clause.ts";
import { eachLine, type Instance } from "./instance.ts";

const HOW = `(?:one and only|exactly|precisely|only|just|${RELATION}|(?<=number of .*)(?:(?:is )?equal to|equals|is the same as|is(?= \\d| [A-Zb-z]\\b)))`;
const NUMBER = `(?:once|twice|a single|a unique|the number of|${NUMBER_WORD}|${EXPRESSION})`;
const OPENS = String.raw`(?<=\b(?:there (?:is|are|exists?|will be)|contains?|has|have|and|appears?|occurs?),? (?:always |also )?|, |(?=a single|a unique))`;
const AMOUNT = phrase.gi`${[
  `(?<=number of .*|there (?:are|will be) |contains? |has )between (${NUMBER}) and (${NUMBER})`,
  String.raw`\b(${HOW}) (${NUMBER})(?![\w{])`,
  String.raw`${OPENS}(no|once|twice|a single|a unique|${NUMBER_WORD}|\d+(?= [‹a-z])(?! and| or(?! more))|[b-z](?= ‹| [a-z]+s\b))\b( or more)?`,
  String.raw`\b(not all)\b|(?<=\b(?:there (?:is|exists)|(?<!not )contains?|has|and(?= an? ‹)) )(?:an?|all|both|each)\b|\bfor some\b|(?<=^Each .*)(?:appears|occurs)(?!.* (?:exactly|at|only|once|twice|times|no)\b)|(?<=there exists )(?=[ij§] such)\S|\b(?:is|are) (?:not |non-?)empty\b(?=\W*$)(?<!(?:cell|\)|\}).*)`,
].join("|")}`;
const VALUES = phrase.i`\b(?:each|every|all|the)(?: of)?(?: the)? (?:[a-z]+(?: \w)? ?)?(?:from |between |= ?)?\{?(\d)(?: to | and | through |, ?(?:\d, ?)*… ?, ?)(${EXPRESSION})`;
const OF_NO_CELL =
  /^ (?:[\w-]+ )?(?:answer|solution|way|valid|path|route|sequence|move|line|quer(?!\w+ (?:with|such)))/;
const CONCEPTS =
  "cell value place grid string list time such equal english latin plus satisfy index indice occurrence query";

interface Amount {
  readonly start: number;
  readonly end: number;
  /** The rule for a count. `other` is a second count that it is compared with. */
  readonly write: (count: string, other?: string) => string;
  readonly isNumberOf: boolean;
  readonly isDenied: boolean;
}

function amountsIn({ text, sentence }: SentenceClause): Amount[] {
  const value = (said: string): string | undefined =>
    /^(?:no|once|a \w+|twice)$/i.test(said)
      ? String(/no/i.test(said) ? 0 : /twice/.test(said) ? 2 : 1)
      : sentence.term(said);
  let sign = "=";
  return [...text.matchAll(AMOUNT)].flatMap(({ 0: all, index: start, ...groups }) => {
    const { 1: low, 2: high, 3: how, 4: number, 5: bare, 6: orMore, 7: notAll } = groups;
    const isNumberOf = number === "the number of";
    // In "at least one wall and one exit", the second amount is a least one too.
    if (how || !bare || orMore) sign = how ? relationOf(how) : ">=";
    const limits = (low ? [low, high] : [number ?? bare ?? "1"]).map(value);
    if (limits.includes(undefined) && !isNumberOf) return [];
    if (OF_NO_CELL.test(text.slice(start + all.length))) return [];
    const own = bare === "no" ? "=" : sign;
    const write = (count: string, other = limits[0]): string =>
      low ? `${limits[0]} <= ${count} <= ${limits[1]}` : `${count} ${own} ${other}`;
    return [{ start, end: start + all.length, write, isNumberOf, isDenied: notAll !== undefined }];
  });
}

function countOf(table: InputField, part: string, symbols: string, isDenied: boolean): string {
  const { name, sides, symbols: all = "" } = table;
  if (isDenied && !isSymbolic(table))
    return `${sides.map(bracketed).join("*")} - count(${name}${part}, ${writtenSymbols(symbols, table)})`;
  const meant = isDenied ? [...all].filter((one) => !symbols.includes(one)).join("") : symbols;
  return `count(${name}${part}, ${writtenSymbols(meant, table)})`;
}

export function* counts(clause: SentenceClause): Generator<Instance> {
  const { tables, text, sentence } = clause;
  const [table] = tables;
  const isOf = ({ text }: Word): boolean => !/^(?:string|line|sequence|row)$/.test(text);
  const amounts = table ? amountsIn(clause) : [];
  const lines = eachLine(clause);
  const isRow =
    !text.includes("one of the") &&
    clause.words.some((word) => word.field === table && /_\{i\}/.test(word.text));
  const index = /^For (?:every|each|all)\b[^,]*\b([ij])\b/.exec(sentence.text)?.[1];
  const picked = index === "j" ? ["[*][i]"] : index || isRow ? ["[i][*]"] : lines.parts;
  const parts = table?.sizes.length === 2 ? picked : [];
  const everywhere = (write: (table: InputField, part: string) => string[]): string[] =>
    tables.flatMap((one) =>
      (parts.length > 0 ? parts : [""]).flatMap((part) =>
        write(one, part).map((rule) => (part ? `for i: ${rule}` : rule)),
      ),
    );
  const also = `${CONCEPTS} ${/\b(?:first|second) (?:grid|table|matrix)/.test(text) ? "first second" : ""} ${text.includes("one of the") ? "one" : ""} ${tables.length === 1 && parts.length === 0 ? "total" : ""}`;

  for (const [at, amount] of amounts.entries()) {
    const said = [
      ...clause.between(amount.start, amount.end),
      ...(parts.length ? lines.words : []),
    ];
    const after = clause.between(amount.end, amounts[at + 1]?.start);
    const before = clause.between(amounts[at - 1]?.end ?? 0, amount.start);
    const common = { about: tables, also };
    const values = isSymbolic(table) ? null : VALUES.exec(sentence.text);
    if (values) {
      const [least, most] = [values[1], sentence.term(values[2])];
      const apart = everywhere(({ name }, part) => [`distinct(${name}${part})`]);
      const rule = amount.write(`count(${table.name}, v)`);
      const rules = / = 1$/.test(rule)
        ? [`${least} <= ${table.name} <= ${most}`, ...apart]
        : [`for v in ${least}..${most}: ${rule}`];
      const from = text.indexOf(values[0]);
      const spelt = from < 0 ? [] : clause.between(from, from + values[0].length);
      yield { ...common, rules, cue: [...said, ...spelt] };
      continue;
    }
    const isAfter = !amount.isNumberOf && !/once|twice/.test(said.map(({ key }) => key).join());
    const side = (words: readonly Word[]) => words.filter((word) => !said.includes(word));
    const mayPrecede = !isAfter || /number of|times?\b|for (?:some|exactly|at)|^At/.test(text);
    const own = side((isAfter && clause.thing(side(after), table)) || !mayPrecede ? after : before);
    // In "contains a string of letters", the article counts no cell.
    if (/^an?$/.test(said[0]?.text) && !after.slice(0, 3).every(isOf)) continue;
    // "Has n values, each 0 or 1" gives the layout.
    if ((parts.length > 0 || table.sides.length === 1) && table.sides.includes(said[0]?.text))
      continue;
    const whole = clause.thing(own, table);
    // In words that are not known, it may be said of any kind of cell.
    const marks = /\bun[a-z]+ed\b/.test(text) ? kindsOf(table).slice(0, 1) : marksOf(table);
    const possible = (isSymbolic(table) ? marks : [])
      .flatMap((mark) => everywhere((one, part) => [amount.write(countOf(one, part, mark, false))]))
      .filter((rule) => clause.book.allows(rule));
    if (!whole?.isSure) yield { ...common, rules: possible, cue: said, doubt: "hunch" };
    if (!whole) continue;
    // "One K and Q" counts each of them, and "one K or Q" both together.
    const isEach =
      !whole.isDenied &&
      own.some(
        ({ key, start }) =>
          key === (start > whole.words[0].start ? "and" : !isAfter && !parts.length && "each"),
      );
    // "Has n characters ‹.› and ‹#›" only lists the symbols.
    const isAll = whole.symbols.length === table.symbols?.length;
    if (isAll && !(isEach && /\b(?:all|both|each|least|once)\b/i.test(text))) continue;
    const things = isEach ? [...whole.symbols].map((symbols) => ({ ...whole, symbols })) : [whole];
    const other = amount.isNumberOf ? clause.thing(after, table) : undefined;
    const write = (one: InputField, part: string, { symbols, isDenied }: Thing): string =>
      amount.write(
        countOf(one, part, symbols, isDenied || amount.isDenied),
        other && countOf(one, part, other.symbols, other.isDenied),
      );
    yield {
      ...common,
      rules: [
        ...new Set(everywhere((one, part) => things.map((thing) => write(one, part, thing)))),
      ],
      cue: [...said, ...whole.words, ...(other?.words ?? [])],
      doubt: !whole.isSure && !isEach && "hunch",
    };
  }
}
