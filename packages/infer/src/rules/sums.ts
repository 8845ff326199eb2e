// "The sum of n·m over all test cases does not exceed 10^6", and the total of one array.

import { CASES, EXPRESSION, phrase } from "../formula/phrases.ts";
import { addends } from "./addends.ts";
import { RELATION, relationOf } from "./bounds-in-words.ts";
import { isMany, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const SUM = phrase.gi`(?:^(${EXPRESSION}) ?([≤<]) ?(?:the )?)?\b(?:sums?|total|combined)\b(.{1,140}?) ?(${RELATION}|[≤<]|(?:is |are )?(?:equal to|exactly)|equals|(?<=[})] ?)=) ?([A-Z] [A-Z]$|${EXPRESSION})(?:,? and (?:is )?(${RELATION}) (${EXPRESSION}))?`;
/** What else is said of a sum is said of it as of any other term. */
const SUBJECT = /\b[Tt]he (?:sum|total)\b(.{1,60}?)(?: over all i)?(?= is )/g;
const OVER_CASES = phrase.i`\b(?:(?:specified|given) )?(?:(?:over(?:all)?|across|in|for|among|of|on|from) (?:all|the|every)|(?:over|across)(?= test)) (?:the |of the |\w |given |input )?(?:${CASES}|input data|inputs|queries|rounds)|(?:given )?\b(?:in|of|for|within) (?:a single|one|each|an?|the(?= test| input\b.*exceed)) (?:input(?: file)?|test(?! ?case)|file)|\bper test\b`;
const BETWEEN_SUMS = phrase.gi` (?:${OVER_CASES.source})(?=,? and the sum)`;
const EACH_SUM = /\bsums\b|sum\b.*sum\b|\beach\b/;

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
    // Unless it is over the cases, "the sum of a and b" adds the two. Of lists, it is not clear what is added.
    if (terms.length > 1 && !isOverCases && !EACH_SUM.test(sentence.text)) {
      const isOfLists = scope
        .namedIn(what)
        .some((one) => (isSymbolic(one) ? one.repeated : isMany(one)));
      const isClear = !floor && !scope.hasCases && !isOfLists;
      return isClear ? claims.map((claim) => `${terms.join(" + ")} ${claim}`) : undefined;
    }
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
