// "If t_i = 1, then 1 ≤ x_i ≤ H". The notation has no "if", so for any other t the range is widened by 10^9.
import { findChains } from "../formula/chains.ts";
import { NAME, phrase } from "../formula/phrases.ts";
import { bare } from "./indices.ts";
import { isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const CONDITIONAL = phrase`^(?:If|When|For) (${NAME}) ?(?:=|is) ?(\d+)[,:]?(?: then)? (.+?)\.?$`;
const FAR = "10^9";

export function readConditions(sentence: Sentence): void {
  const { scope } = sentence;
  sentence.take(CONDITIONAL, ([word, value, claim]) => {
    const type = scope.behind(sentence.term(word, true) ?? "");
    const chains = findChains(claim, scope);
    const unread = chains.reduceRight(
      (text, { start, end }) => text.slice(0, start) + text.slice(end),
      claim,
    );
    if (!type || type.sizes.length > 0 || isSymbolic(type) || !/^(?:[ ,;]|and)*$/.test(unread))
      return undefined;
    const slack = `${FAR}*abs(${type.name} - ${value})`;
    const rules = chains.map(({ lists, relations, doubtful }) => {
      const [least, names, most] = lists.map((list) => list.map(bare).join(", "));
      if (doubtful) sentence.doubt();
      const isRange = relations.join() === "<=,<=" && !(least + names + most).includes("@");
      return isRange ? `${least} - ${slack} <= ${names} <= ${most} + ${slack}` : undefined;
    });
    return rules.every((rule) => rule !== undefined) ? rules : undefined;
  });
}
