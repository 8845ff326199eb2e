// Comparisons that hold at times: "if t_i = 1, then 1 ≤ x_i ≤ H", "A_i = -1 or 1 ≤ A_i ≤ N".
import { findChains, isConstant } from "../formula/chains.ts";
import { NAME, phrase } from "../formula/phrases.ts";
import { PROMISE } from "./claims.ts";
import { isQuantifier } from "./comparisons.ts";
import { forEvery, notAllEqual, typed } from "./indices.ts";
import { READ, type Sentence } from "./sentence.ts";

// In these shapes a digit stands for the sentence's comparison of that number.
const ALL = String.raw`\d(?: (?:and )?\d)*`;
const WHEN = String.raw`\d(?: (?:and|or) \d)*`;
const IF = phrase.i`^(?:if|when|for(?: each| all| every)?) (${WHEN})(?: then)? (${ALL})$|^(${WHEN}) ⇒ (${ALL})$`;
const IF_AFTER = phrase`^(${ALL}) (?:if|when|for(?: each| all| every)?|such that) (${WHEN})$`;
const OR = phrase.i`^(?:either )?(${ALL}(?: or ${ALL})+)$`;
const DENIED = /^(\d) does not hold(?: for any)?$/;
/** A claim may also stand in brackets, or after "i.e.". */
const INSET = /\(([^()]* or [^()]*)\)|\bi\. ?e\.,? (.* or .*)/g;
const IS_VALUE = phrase.g`(${NAME}) is (-?\d+|‹.›)(?!,? or [\d‹-])`;
/** A condition at the end may hold for the last clause alone. */
export const TWO_CLAUSES: RegExp = /(?:,|\b(?:is|are) (?!between).*) and |; /;
const RANGE_ASIDE = / \((\d ?[≤<] ?i ?[≤<][^()]*)\)\.?$/;

/** Reads a text that is one such claim and nothing else. */
function readClaim(wording: string, sentence: Sentence): boolean {
  const { scope } = sentence;
  const text = wording.replace(IS_VALUE, "$1 = $2").replace(RANGE_ASIDE, " for $1");
  const chains = findChains(text, scope);
  if (chains.length > 9 || /\bi ?≠ ?j\b/.test(text)) return false;
  const shape = chains
    .reduceRight((left, chain, at) => {
      const mark =
        chain.relations.length > 1 && isQuantifier(chain, text, scope) ? " " : ` \0${at} `;
      return left.slice(0, chain.start) + mark + left.slice(chain.end);
    }, text)
    .replace(/(?<!\0)\d/g, "?")
    .replace(phrase.i`^(?:it is )?${PROMISE.source}(?: that)?`, "")
    .replace(/[\s\0§,.:;()]+/g, " ")
    .replace(/ for $/, "")
    .trim();
  const written = (part = ""): string =>
    part.replace(/(?<=\d) (?=\d)/g, " and ").replace(/\d/g, (at) => {
      const { lists, relations } = chains[Number(at)];
      const sides = lists.map((list) =>
        list.map((one) => typed(one, lists[0][0], scope)).join(", "),
      );
      if (
        sides.length > 2 &&
        relations.every((sign) => sign === "=") &&
        isConstant(sides.at(-1) ?? "")
      )
        return `${sides.slice(0, -1).join(", ")} = ${sides.at(-1)}`;
      return sides
        .map((side, place) => (place ? `${relations[place - 1]} ${side}` : side))
        .join(" ");
    });
  const parts =
    IF.exec(shape)?.slice(1).filter(Boolean) ??
    (TWO_CLAUSES.test(text) ? undefined : IF_AFTER.exec(shape)?.slice(1).reverse());
  const [when, then] = parts?.map((part) => written(part)) ?? [];
  const denied = chains[Number(DENIED.exec(shape)?.[1])];
  const unequal = denied?.relations.every((sign) => sign === "=") ? denied.lists.flat() : [];
  const claim = when
    ? `if ${when} then ${then}`
    : written(OR.exec(shape)?.[1]) || notAllEqual(unequal);
  // Two turns of one list, `x_i` and `x_j`, cannot be told apart in a rule.
  const rule = claim && !/\w\[@j\]/.test(claim) && forEvery(claim, scope);
  const isDoubtful = chains.some(({ doubtful }) => doubtful);
  if (rule) sentence.add(rule, isDoubtful);
  return !!rule;
}

export function readConditions(sentence: Sentence): void {
  if (readClaim(sentence.rest, sentence)) sentence.rest = READ;
  else
    sentence.take(INSET, ([aside, gloss]) =>
      readClaim(aside || gloss, sentence) ? [] : undefined,
    );
}
