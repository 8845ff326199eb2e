// "N is odd", "an even integer n", "(R - L) is a multiple of D", "p is prime".

import { AND, EXPRESSION, NAME, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { forEvery } from "./indices.ts";
import { READ, type Sentence } from "./sentence.ts";

const KIND = `(odd|even|prime|(?:a multiple of|divisible by) ${EXPRESSION})`;
const SAID = phrase.g`(?<![\w{])(${EXPRESSION}(?:${AND}${NAME})*) (?:is|are|will be|must be|is guaranteed to be) (?:always |both |all )?(?:an? (?!multiple))?(?:positive )?${KIND}(?!\w)`;
const INTRODUCED = phrase.g`\b(odd|even|prime) (?:positive )?(?:integers?|numbers?),? (${NAME}(?:${AND}${NAME})*)`;

function rulesOf(list: string, kind: string, sentence: Sentence): string[] | undefined {
  const divisor = /^(?:odd|even|prime)$/.test(kind)
    ? "2"
    : sentence.term(kind.replace(/^.*?(?:of|by) /, ""), true);
  const terms = list
    .split(/,? and |, ?(?![^{]*\})/)
    .flatMap((text) => sentence.term(text, true) ?? [])
    .filter((term) => /[A-Za-z]/.test(term.replace(/@\w/g, "")));
  if (!divisor || terms.length === 0) return undefined;
  const rest = kind === "odd" ? 1 : 0;
  const rules = terms.map((term) =>
    forEvery(
      kind === "prime" ? `prime(${term})` : `${bracketed(term)} % ${bracketed(divisor)} = ${rest}`,
      sentence.scope,
    ),
  );
  return rules.every((rule) => rule !== undefined) ? rules : undefined;
}

/** The names stay in the sentence, as they may be the subject of a bound that follows. */
export function readDivisibility(sentence: Sentence): void {
  const read = (all: string, list: string, kind: string, at: number): string => {
    const before = sentence.rest.slice(0, at);
    if (/\b(?:if|or|either|one of|number of) $/i.test(before)) return all;
    // In "k ≤ n and k is even", the first name ends a formula.
    const [, ending = "", own = list] =
      (/[≤<≥>=] ?$/.test(before) && /^(.*?(?:,? and |, ))(.*)$/.exec(list)) || [];
    const rules = rulesOf(own, kind, sentence);
    for (const rule of rules ?? []) sentence.add(rule);
    return rules ? `${ending}${/[-+]/.test(own) ? "" : own} is ${READ}` : all;
  };
  sentence.rest = sentence.rest.replace(SAID, read);
  sentence.rest = sentence.rest.replace(INTRODUCED, (all, kind, list, at) =>
    read(all, list, kind, at) === all ? all : all.replace(kind, READ),
  );
}
