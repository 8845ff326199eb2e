// How often a kind of cell occurs. An amount may stand before its kind ("exactly one S") or after it ("S occurs once").
import { bracketed } from "../../formula/term.ts";
import { kindsOf, marksOf, writtenSymbols } from "../cell-values.ts";
import { type InputField, isSymbolic } from "../scope.ts";
import { amountsIn } from "./amounts.ts";
import type { SentenceClause, Thing, Word } from "./clause.ts";
import { eachLine, type Instance } from "./instance.ts";
import { isOfEachValue } from "./occurrences.ts";

const CONCEPTS =
  "cell value place grid string list time such equal english latin plus satisfy index indice occurrence query";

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
  const amounts = table && (isSymbolic(table) || !isOfEachValue(clause)) ? amountsIn(clause) : [];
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
  const also = `${CONCEPTS} ${table?.sizes.length ? "" : "edge"} ${/\b(?:first|second) (?:grid|table|matrix)/.test(text) ? "first second" : ""} ${text.includes("one of the") ? "one" : ""} ${tables.length === 1 && parts.length === 0 ? "total" : ""}`;

  for (const [at, amount] of amounts.entries()) {
    const said = [
      ...clause.between(amount.start, amount.end),
      ...(parts.length ? lines.words : []),
    ];
    const after = clause.between(amount.end, amounts[at + 1]?.start);
    const before = clause.between(amounts[at - 1]?.end ?? 0, amount.start);
    const common = { about: tables, also };
    const isAfter = !amount.isNumberOf && !/once|twice/.test(said.map(({ key }) => key).join());
    const side = (words: readonly Word[]) => words.filter((word) => !said.includes(word));
    const mayPrecede =
      !isAfter ||
      /number of|n[o'’]t (?:appear|occur)|times?\b|for (?:some|exactly|at)|^At/.test(text);
    const own = side((isAfter && clause.thing(side(after), table)) || !mayPrecede ? after : before);
    // In "contains a string of letters", the article counts no cell.
    if (/^an?$/.test(said[0]?.text) && !after.slice(0, 3).every(isOf)) continue;
    // "Has n values, each 0 or 1" gives the layout.
    if ((parts.length > 0 || table.sides.length === 1) && table.sides.includes(said[0]?.text))
      continue;
    // So does "each line has a single number, 0 or 1".
    if (table.sizes.length === 0 && table.line.sentences[0] === sentence.text) continue;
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
      !/ = 0$/.test(amount.write("")) &&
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

/** "As many ‹a› as ‹b›", "S and T have the same number of ‹1›", "half of them are ‹(›". */
export function* balances(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/((?:same|equal) value of|as many|half)/);
  const tables = clause.tables.filter(isSymbolic);
  if (!cue || tables.length === 0) return;
  const words = clause.words.filter((word) => !cue.includes(word));
  const thing = clause.thing(words, tables[0]);
  if (!thing?.isSure || thing.isDenied) return;
  const counted = tables.flatMap((table) =>
    [...thing.symbols].map((one) => countOf(table, "", one, false)),
  );
  const isHalf = cue[0].key === "half" && tables[0].sides.length === 1;
  const sides = isHalf && counted.length === 1 ? [`2*${counted[0]}`, tables[0].sides[0]] : counted;
  if (sides.length === 2)
    yield {
      rules: [sides.join(" = ")],
      about: tables,
      cue: [...cue, ...thing.words],
      also: `${CONCEPTS} other`,
    };
}
