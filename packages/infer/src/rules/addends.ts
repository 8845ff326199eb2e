// What a sum adds up, as terms: "n and m", "the number of towns", "the lengths of the words".
import { bracketed } from "../formula/term.ts";
import { FREE } from "../layout/shape.ts";
import { conceptOf } from "./evidence/clause.ts";
import { isMany, isSymbolic, type Scope } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const LEAD = /^(?: (?:of|the|all|values?|elements|sum|total)\b| ?∑)* ?/;
const TAIL = /(?:,? (?:values?|is|are|will|be|each|both|also|guaranteed to)\b|[ ,]|['’]s)*$/;

function lengthsIn(words: string, { fields }: Scope): string | undefined {
  const lists = fields.filter(({ sizes }) => sizes.length === 1);
  const strings = lists.filter(({ sizes }) => sizes[0] === FREE);
  const listed = strings.find(({ repeated }) => repeated);
  if (listed) return listed.sides[0];
  const meant = /\b(?:strings|words)$/.test(words) ? strings : strings.slice(0, 1);
  if (meant.length > 0) return meant.map(({ sides }) => sides[0]).join(" + ");
  // "The lengths of the planks" are a list's values, and not its length.
  const [list, other] = lists;
  const isOfList =
    list && (isSymbolic(list) || /\b(?:arrays|sets|words|lists|sequences)\b/.test(words));
  return isOfList && !other ? list.sides[0] : undefined;
}

function termInWords(words: string, scope: Scope): string | undefined {
  const [, counted = ""] = /^numbers? of (?:the |all )?([a-z]+)(?: in all \w+)?$/.exec(words) ?? [];
  const noun = conceptOf(counted);
  const size = scope.fields.find(
    ({ name }) => scope.sumOf(name) && scope.nounsOfSize(name).map(conceptOf).includes(noun),
  );
  if (size) return size.name;
  if (/\blengths?\b/.test(words) || /^(?:value|cell)$/.test(noun)) return lengthsIn(words, scope);
  const [list, other] = scope.fields.filter(isMany);
  return /^(?:numbers|integers)?$/.test(words) && list?.sizes.length === 1 && !other
    ? list.name
    : undefined;
}

export function addends(text: string, sentence: Sentence): string[] | undefined {
  const { scope } = sentence;
  const parts = text
    .replace(/ \((as well as [^()]*)\)/, " $1")
    .replace(LEAD, "")
    .replace(TAIL, "")
    .split(
      /,? (?:and|as well as) (?:(?:the )?sum (?:of )?(?:(?:the )?values of )?|(?:that )?of )?|, ?(?![^{(]*[})])/,
    );
  const terms = parts.map((part) => sentence.term(part, true));
  if (terms.every((term) => term !== undefined))
    return terms.map((term) => term.replace(/^\(([^()]*)\)$/, "$1"));
  const [rows, columns] = scope.grids[0]?.sides.map(bracketed) ?? [];
  if (rows && /\b(?:areas?|sizes?|number of (?:cells|squares|elements|characters))\b/.test(text))
    return [`${rows}*${columns}`];
  const counted = parts.map((part, at) => terms[at] ?? termInWords(part, scope));
  if (counted.every((term) => term !== undefined)) return counted;
  const length = /\blengths?\b/.test(text) && lengthsIn(text, scope);
  return length ? [length] : undefined;
}
