// "The sum of n·m over all test cases does not exceed 10^6", and the total of one array.

import { CASES, EXPRESSION, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { RELATION, relationOf } from "./bounds-in-words.ts";
import { isMany } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const SUM = phrase.gi`(?:^(${EXPRESSION}) ?([≤<]) ?(?:the )?)?\b(?:sums?|total|combined)\b(.{1,140}?) ?(${RELATION}|[≤<]|(?:is |are )?(?:equal to|exactly)|equals|(?<=[})] ?)=) ?([A-Z] [A-Z]$|${EXPRESSION})(?:,? and (?:is )?(${RELATION}) (${EXPRESSION}))?`;
const SUM_PARITY = /\bsum\b(.{1,140}?) is (odd|even)\b/g;
const OVER_CASES = phrase.i`\b(?:(?:over(?:all)?|across|in|for|among|of|on) (?:all|the|every)|(?:over|across)(?= test)) (?:the |of the |\w )?(?:${CASES}|input data|queries|rounds)|\b(?:in|of|for|within) (?:a single|one|each|an?|the(?= test| input\b.*exceed)) (?:input(?: file)?|test(?! ?case)|file)|\bper test\b`;
const BETWEEN_SUMS = phrase.gi` (?:${OVER_CASES.source})(?=,? and the sum)`;
const LEAD = /^(?: (?:of|the|all|values?|sum|total)\b| ?∑)* ?/;
const TAIL = /(?:,? (?:values?|is|are|will|be|each|both|also|guaranteed to)\b|[ ,])*$/;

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
  const strings = scope.fields.filter(({ sizes }) => sizes.length === 1 && sizes[0] === "?");
  const string = strings.find(({ repeated }) => repeated) ?? strings[0];
  return string && /\blengths?\b/.test(text) ? [string.sides[0] ?? ""] : undefined;
}

export function readSums(sentence: Sentence): void {
  const { scope } = sentence;
  const isOverCases = OVER_CASES.test(sentence.text);
  // Otherwise `∑` is part of a formula, and is read with it.
  sentence.rest = sentence.rest.replace(
    isOverCases ? /(?<!sum of )∑ /g : /∑ (?=[^≤<=≥>]* (?:is|does) )/g,
    "the sum of ",
  );
  sentence.take(SUM_PARITY, ([what, kind]) => {
    const table = scope.behind(addends(what, sentence)?.join() ?? "");
    return table && isMany(table)
      ? [`total(${table.name}) % 2 = ${Number(kind === "odd")}`]
      : undefined;
  });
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
  if (sentence.rules.length > 0) sentence.take(new RegExp(OVER_CASES, "gi"), () => []);
}
