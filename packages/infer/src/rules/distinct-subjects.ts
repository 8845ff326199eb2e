// Which values, lines or places a sentence means when it calls them distinct.

import { EXPRESSION, phrase } from "../formula/phrases.ts";
import { writeSymbols } from "../symbols/alphabet.ts";
import {
  allApart,
  coordinatePairs,
  differ,
  names,
  oneToALine,
  type Pair,
  placesBefore,
} from "./coordinates.ts";
import { couples } from "./couples.ts";
import { type InputField, isMany, isSymbolic, type Scope } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const EACH_LINE = /\b(?:each|every|any|same) (row|line|column)\b(?: (?:and|or) (row|column)\b)?/g;
const ONLY_SOME = /\b(?:except|other than|non-?zero|adjacent|neighbou?ring)\b/i;
const PLACES = /\b(?:cells?|points?|positions?|pairs?|squares?|coordinates|locations?)\b/;

const COUNT = phrase.g`(?<![\w{])(${EXPRESSION})(?= (?:(?!and |or |are )[a-z]{3,} )?(?!does\b)[a-z]{3,}s\b)`;

/** In "all n × m numbers", `n` and `m` only count what is distinct. */
function withoutCounts(what: string, scope: Scope): { what: string; counts: InputField[] } {
  const counts: InputField[] = [];
  const rest = what.replace(COUNT, (count) => {
    const named = scope.namedIn(count);
    if (named.length === 0 || named.some(isMany)) return count;
    counts.push(...named);
    return "";
  });
  return { what: rest, counts };
}

/** "All cells are distinct" is sure for the only list of cells, and a guess for any other cells. */
function distinctPlaces(
  lists: readonly Pair[],
  counts: readonly InputField[],
  said: string,
  sentence: Sentence,
): string[] {
  const { scope, text } = sentence;
  const places = placesBefore(text, scope);
  const isSum = counts.length > 1 || (counts.length > 0 && /\+|\band\b/.test(said));
  if (lists.length > 1 && !(isSum && counts.length === lists.length)) sentence.doubt();
  if (lists.length > 1) return allApart(places);
  const own = allApart(lists);
  if (isSum || counts.length === 0)
    for (const rule of allApart(places)) if (!own.includes(rule)) sentence.add(rule, true);
  return own;
}

export function distinctRules(said: string, sentence: Sentence): string[] | undefined {
  const { scope, text } = sentence;
  const { what, counts } = withoutCounts(said, scope);
  if (ONLY_SOME.test(text)) sentence.isHalfRead = true;
  const named = scope.namedIn(what.replace(/\b(?:from|between) \S+ (?:to|and) .*/, ""));
  const described = scope.fields.filter(({ line }) => line.sentences.includes(text));
  const pairs = coordinatePairs(scope);
  const single = pairs.filter(([row]) => !row.repeated);
  const several = (fields: readonly InputField[]): InputField[] => fields.filter(isMany);

  const tuples = [...what.matchAll(/\([^()]+,[^()]+\)/g)].flatMap(
    ([tuple]) => sentence.term(tuple) ?? [],
  );
  if (tuples.length === 2) return [tuples.join(" != ")];
  const namedPairs = pairs.filter((pair) => pair.every((one) => named.includes(one)));
  if (namedPairs.length > 1 && what.split("(").length > 2) return allApart(namedPairs);
  if (named.length > 1 && several(named).length === 0 && !what.includes("("))
    return couples(named).map((two) => two.map(({ name }) => name).join(" != "));
  if (/\b(?:start|initial|source)/i.test(what) && single.length === 2) return [differ(single)];
  const word = scope.fields.find(
    (one) => one.repeated && one.sizes.length === 1 && isSymbolic(one),
  );
  if (word && (named.includes(word) || /\b(?:words?|strings?)\b/.test(what)))
    return [`distinct(rows(${word.name}))`];
  const [table] = scope.tablesOf(text);
  const isGrid = table?.sizes.length === 2;
  const lines = [...text.matchAll(EACH_LINE)]
    .flatMap(([, ...kinds]) => kinds.filter(Boolean))
    .map((kind) => (kind === "column" ? "[*][i]" : "[i][*]"));
  if (isGrid && lines.length > 0)
    return [...new Set(lines)].map((part) => `for i: distinct(${table.name}${part})`);
  const wholes = [
    ...(/\b(?:rows|lines|strings)\b/.test(what) ? ["rows"] : []),
    ...(/\bcolumns\b/.test(what) ? ["columns"] : []),
  ];
  if (isGrid && wholes.length > 0) return wholes.map((kind) => `distinct(${kind}(${table.name}))`);
  const own = several(named);
  if (own.length > 0) {
    if (own.every(({ sizes }) => sizes.length === 0) && (what.includes("(") || own.length === 1))
      return [`distinct(${names(own)})`];
    // "All x_i and y_i" may be one pool of values, or two.
    if (own.length > 1) sentence.doubt();
    // For arrays, or values on one line, `x != y` does not compare each x with every y.
    sentence.isHalfRead ||= couples(own).some(
      ([one, other]) => one.line === other.line || one.sizes.length + other.sizes.length > 0,
    );
    for (const [one, other] of couples(own.filter(({ sizes }) => sizes.length === 0)))
      sentence.add(`${one.name} != ${other.name}`, true);
    return own.map(({ name, sizes }) =>
      sizes.length === 2 && !/_\{[^}]*(?:,|ij)/.test(what) && /_\{/.test(what)
        ? `distinct(rows(${name}))`
        : `distinct(${name})`,
    );
  }
  const repeated = pairs.filter(([row]) => row.repeated);
  const areLists = repeated.length > 0 && oneToALine(repeated);
  if (PLACES.test(what) && !/\b(?:numbers|values|integers)\b/.test(what) && areLists) {
    const rules = distinctPlaces(repeated, counts, said, sentence);
    if (rules.length > 0) return rules;
  }
  const meant = table && isSymbolic(table) ? table.meanings?.of(what) : undefined;
  if (table && meant && /\bof (?:each|every)\b/.test(what)) return undefined;
  if (table && meant)
    return [...meant.symbols].map((symbol) => `count(${table.name}, ${writeSymbols(symbol)}) <= 1`);
  const isOfTable = /\b(?:matrix|table|grid|array|board)\b/.test(what) || described.length === 0;
  const [field] = [
    ...(isOfTable ? [] : several(described)),
    ...(table ? [table] : []),
    ...several(described),
  ];
  if (!field) return undefined;
  if (/\b(?:integers?|numbers?|values?|elements?|entries)\b|^ ?$/.test(what) && !isSymbolic(field))
    return [`distinct(${field.name})`];
  sentence.doubt();
  sentence.isHalfRead = true;
  if (field.sizes.length === 2) return [`distinct(rows(${field.name}))`];
  const pair = repeated.find(([row]) => row.line === field.line);
  return field.sizes.length === 0 ? [`distinct(${names(pair ?? [field])})`] : undefined;
}
