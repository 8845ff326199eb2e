// "N is odd", "an even integer n", "(R - L) is a multiple of D", "p is prime".

import { AND, EXPRESSION, NAME, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { forEvery } from "./indices.ts";
import { READ, type Sentence } from "./sentence.ts";

const KIND = `(odd|even|prime|power of (?:2|two)|(?:multiple of|divisible by) ${EXPRESSION})`;
const SAID = phrase.g`(?<![\w{])(${EXPRESSION}(?:${AND}${NAME})*) (?:is|are|will be|must be|is guaranteed to be) (?:always |both |all |not )?(?:an? )?(?:positive |non-negative )?(?:integer )?${KIND}(?!\w)`;
const INTRODUCED = phrase.g`\b(odd|even|prime) (?:positive )?(?:integers?|numbers?),? (${NAME}(?:${AND}${NAME})*)`;

/** The powers of two up to this are its divisors. */
const LARGEST_POWER = "2^62";

function claimOf(
  term: string,
  kind: string,
  isDenied: boolean,
  sentence: Sentence,
): string | undefined {
  const sign = isDenied ? "!=" : "=";
  if (kind === "prime") return isDenied ? undefined : `prime(${term})`;
  if (kind.startsWith("power")) return `${LARGEST_POWER} % ${bracketed(term)} ${sign} 0`;
  if (/^(?:odd|even)$/.test(kind))
    return `${bracketed(term)} % 2 = ${Number((kind === "odd") !== isDenied)}`;
  const divisor = sentence.term(kind.replace(/^.*?(?:of|by) /, ""), true);
  return divisor && `${bracketed(term)} % ${bracketed(divisor)} ${sign} 0`;
}

/** The names stay in the sentence, as they may be the subject of a bound that follows. */
export function readDivisibility(sentence: Sentence): void {
  const read = (all: string, list: string, kind: string, at: number): string => {
    const before = sentence.rest.slice(0, at);
    if (/\b(?:if|or|either|one of|number of(?: .* in)?) $/i.test(before)) return all;
    // In "k ≤ n and k is even", the first name ends a formula.
    const [, ending = "", own = list] =
      (/[≤<≥>=] ?$/.test(before) && /^(.*?(?:,? and |, ))(.*)$/.exec(list)) || [];
    const claims = own
      .split(/,? and |, ?(?![^{]*\})/)
      .flatMap((text) => sentence.term(text, true) ?? [])
      .filter((term) => /[A-Za-z]/.test(term.replace(/@\w/g, "")))
      // `sum` takes no part in arithmetic.
      .map((term) => (sentence.scope.hasCases ? term : term.replace(/^sum\((?=\w+\)$)/, "total(")))
      .map((term) => claimOf(term, kind, / not /.test(all), sentence))
      .map((claim) => claim && forEvery(claim, sentence.scope));
    if (claims.length === 0 || !claims.every((claim) => claim !== undefined)) return all;
    for (const rule of claims) sentence.add(rule);
    return `${ending}${/[-+∑]/.test(own) ? "" : own} is ${READ}`;
  };
  sentence.rest = sentence.rest.replace(SAID, read);
  sentence.rest = sentence.rest.replace(INTRODUCED, (all, kind, list, at) =>
    read(all, list, kind, at) === all ? all : all.replace(kind, READ),
  );
}
