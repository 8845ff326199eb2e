// Comparisons that hold at times: "if t_i = 1, then 1 ≤ x_i ≤ H", "A_i = -1 or 1 ≤ A_i ≤ N".
import { findChains } from "../formula/chains.ts";
import { NAME, phrase } from "../formula/phrases.ts";
import { isQuantifier } from "./comparisons.ts";
import { forEvery, typed } from "./indices.ts";
import { PROMISE } from "./leftover.ts";
import { READ, type Sentence } from "./sentence.ts";

// In these shapes a digit stands for the sentence's comparison of that number.
const ALL = String.raw`\d(?: (?:and )?\d)*`;
const WHEN = String.raw`\d(?: (?:and|or) \d)*`;
const IF = phrase.i`^(?:if|when|for) (${WHEN})(?: then)? (${ALL})$|^(${WHEN}) ⇒ (${ALL})$`;
const IF_AFTER = phrase`^(${ALL}) (?:if|when|for|such that) (${WHEN})$`;
const OR = phrase.i`^(?:either )?(${ALL}(?: or ${ALL})+)$`;
const IS_VALUE = phrase.g`(${NAME}) is (-?\d+|‹.›)(?!,? or [\d‹-])`;
const FOR_TYPE = /^(?:For|In) [^,]*\btype[ -](\d)\b[^,]*,/;

export function readConditions(sentence: Sentence): void {
  const { scope } = sentence;
  const type = scope.fields.find(
    ({ said, repeated, line }) =>
      repeated && said === line.fields[0].said && /^(?:t|type)$/i.test(said),
  );
  const kind = type && FOR_TYPE.exec(sentence.text)?.[1];
  const text =
    (kind ? `If ${type.said} = ${kind} then ` : "") + sentence.rest.replace(IS_VALUE, "$1 = $2");
  const chains = findChains(text, scope);
  if (chains.length > 9 || /\bi ?≠ ?j\b/.test(text)) return;
  const shape = chains
    .reduceRight((left, chain, at) => {
      const mark =
        chain.relations.length > 1 && isQuantifier(chain, text, scope) ? " " : ` \0${at} `;
      return left.slice(0, chain.start) + mark + left.slice(chain.end);
    }, text)
    .replace(/(?<!\0)\d/g, "?")
    .replace(phrase.i`^(?:it is )?${PROMISE.source}(?: that)?`, "")
    .replace(/[\s\0§,.:()]+/g, " ")
    .trim();
  const written = (part = ""): string =>
    part.replace(/(?<=\d) (?=\d)/g, " and ").replace(/\d/g, (at) => {
      const { lists, relations } = chains[Number(at)];
      const sides = lists.map((list) =>
        list.map((one) => typed(one, lists[0][0], scope)).join(", "),
      );
      return sides
        .map((side, place) => (place ? `${relations[place - 1]} ${side}` : side))
        .join(" ");
    });
  const parts =
    IF.exec(shape)?.slice(1).filter(Boolean) ?? IF_AFTER.exec(shape)?.slice(1).reverse();
  const [when, then] = parts?.map((part) => written(part)) ?? [];
  const claim = when ? `if ${when} then ${then}` : written(OR.exec(shape)?.[1]);
  // Two turns of one list, `x_i` and `x_j`, cannot be told apart in a rule.
  const rule = claim && !/\w\[@j\]/.test(claim) && forEvery(claim, scope);
  if (!rule) return;
  sentence.add(
    rule,
    chains.some(({ doubtful }) => doubtful),
  );
  sentence.rest = READ;
}
