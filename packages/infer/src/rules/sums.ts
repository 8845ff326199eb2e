// "The sum of n·m over all test cases does not exceed 10^6", and the total of one array.

import { CASES, EXPRESSION, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { FREE } from "../layout/shape.ts";
import { RELATION, relationOf } from "./bounds-in-words.ts";
import { conceptOf } from "./evidence/clause.ts";
import { isMany, isSymbolic, type Scope } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const SUM = phrase.gi`(?:^(${EXPRESSION}) ?([≤<]) ?(?:the )?)?\b(?:sums?|total|combined)\b(.{1,140}?) ?(${RELATION}|[≤<]|(?:is |are )?(?:equal to|exactly)|equals|(?<=[})] ?)=) ?([A-Z] [A-Z]$|${EXPRESSION})(?:,? and (?:is )?(${RELATION}) (${EXPRESSION}))?`;
/** What else is said of a sum is said of it as of any other term. */
const SUBJECT = /\b[Tt]he (?:sum|total)\b(.{1,60}?)(?: over all i)?(?= is )/g;
const OVER_CASES = phrase.i`\b(?:(?:specified|given) )?(?:(?:over(?:all)?|across|in|for|among|of|on|from) (?:all|the|every)|(?:over|across)(?= test)) (?:the |of the |\w |given |input )?(?:${CASES}|input data|inputs|queries|rounds)|(?:given )?\b(?:in|of|for|within) (?:a single|one|each|an?|the(?= test| input\b.*exceed)) (?:input(?: file)?|test(?! ?case)|file)|\bper test\b`;
const BETWEEN_SUMS = phrase.gi` (?:${OVER_CASES.source})(?=,? and the sum)`;
const LEAD = /^(?: (?:of|the|all|values?|elements|sum|total)\b| ?∑)* ?/;
const TAIL = /(?:,? (?:values?|is|are|will|be|each|both|also|guaranteed to)\b|[ ,]|['’]s)*$/;

/** What "the number of towns", "the lengths of the words" or "the numbers" adds up. */
function countedIn(words: string, scope: Scope): string | undefined {
  const noun = conceptOf(
    /^numbers? of (?:the |all )?([a-z]+)(?: in all \w+)?$/.exec(words)?.[1] ?? "",
  );
  const size = scope.fields.find(
    ({ name }) => scope.sumOf(name) && scope.nounsOfSize(name).map(conceptOf).includes(noun),
  );
  if (size) return size.name;
  const lists = scope.fields.filter(({ sizes }) => sizes.length === 1);
  const only = scope.fields.filter(isMany).length === 1 ? lists[0] : undefined;
  if (/^(?:numbers|integers)?$/.test(words)) return only?.name;
  if (!/\blengths?\b/.test(words) && !/^(?:value|cell)$/.test(noun)) return undefined;
  const strings = lists.filter(({ sizes }) => sizes[0] === FREE);
  if (
    /\b(?:strings|words)$/.test(words) &&
    strings.length > 1 &&
    !strings.some(({ repeated }) => repeated)
  )
    return strings.map(({ sides }) => sides[0]).join(" + ");
  const isWhole =
    lists.length === 1 &&
    (isSymbolic(lists[0]) || /\b(?:arrays|sets|words|lists|sequences)\b/.test(words));
  return (
    strings.find(({ repeated }) => repeated) ??
    strings[0] ??
    (isWhole ? lists[0] : undefined)
  )?.sides[0];
}

function addends(text: string, sentence: Sentence): string[] | undefined {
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
  const counted = parts.map((part, at) => terms[at] ?? countedIn(part, scope));
  if (counted.every((term) => term !== undefined)) return counted;
  const length = /\blengths?\b/.test(text) && countedIn(text, scope);
  return length ? [length] : undefined;
}

export function readSums(sentence: Sentence): void {
  const { scope } = sentence;
  const isOverCases = OVER_CASES.test(sentence.text);
  // Otherwise `∑` is part of a formula, and is read with it.
  sentence.rest = sentence.rest.replace(
    isOverCases ? /(?<!sum of )∑ /g : /∑ (?=[^≤<=≥>]* (?:is|does) )/g,
    "the sum of ",
  );
  sentence.take(SUM, ([least, below, what, words, limit, ...more]) => {
    const listed = what.replace(BETWEEN_SUMS, "");
    const terms = addends(listed.split(OVER_CASES)[0] ?? "", sentence);
    const bound = sentence.term(limit);
    const floor = least && sentence.term(least);
    if (!terms || !bound || floor === undefined) return undefined;
    const claims = [`${relationOf(words)} ${bound}`];
    if (more[0]) claims.push(`${relationOf(more[0])} ${sentence.term(more[1])}`);
    const row = /^(\w+)\[@(\w)\]\[\d+\]$/.exec(terms[0] ?? "");
    if (row && terms.length > 1 && !floor)
      return claims.map((claim) => `for ${row[2]}: total(${row[1]}[${row[2]}][*]) ${claim}`);
    // Unless it is over the cases, "the sum of a and b" adds the two.
    if (terms.length > 1 && !isOverCases && !/\bsums\b|sum\b.*sum\b|\beach\b/.test(sentence.text))
      return !floor &&
        !scope.hasCases &&
        !scope
          .namedIn(what)
          .some(
            ({ repeated, holds, sizes }) => repeated || (holds === "numbers" && sizes.length > 0),
          )
        ? claims.map((claim) => `${terms.join(" + ")} ${claim}`)
        : undefined;
    const sums = terms.map((term) =>
      scope.sumOf(term)?.replace(/^total\((\w+)\)/, (all, name) => {
        if (!isOverCases) return all;
        return `sum(${scope.find(name)?.repeated ? name : all})`;
      }),
    );
    const lead = floor && `${floor} ${relationOf(below)} `;
    return sums.includes(undefined)
      ? undefined
      : sums.flatMap((sum) => claims.map((claim) => `${lead}${sum} ${claim}`));
  });
  sentence.rest = sentence.rest.replace(SUBJECT, (all, what) => {
    const list = scope.behind(addends(what, sentence)?.join() ?? "");
    return list && isMany(list) && !isOverCases ? `∑ ${list.said}_{i}` : all;
  });
  if (sentence.rules.length > 0) sentence.take(new RegExp(OVER_CASES, "gi"), () => []);
}
