// Reads what the grammar left open. Each kind of rule proposes instances, the samples rule some out, and the
// rest are ranked by the words that they account for and then by how rare they are among random inputs.
// A clause is read only if no word is left over. Otherwise its best instances are guesses, and it stays open.
import { PROMISE } from "../claims.ts";
import type { RuleBook } from "../rule-book.ts";
import type { Sentence } from "../sentence.ts";
import { type Ranked, ranked, remainder } from "./accounting.ts";
import { SentenceClause, type Word } from "./clause.ts";
import { balances, counts } from "./counts.ts";
import { DISTINCT_KINDS } from "./distinct.ts";
import { graphs } from "./graphs.ts";
import { GRID_KINDS } from "./grids.ts";
import type { Instance, Kind } from "./instance.ts";
import { LIST_KINDS } from "./lists.ts";
import { NEIGHBOUR_KINDS } from "./neighbours.ts";
import { occurrences } from "./occurrences.ts";

const KINDS: readonly Kind[] = [
  graphs,
  ...DISTINCT_KINDS,
  ...LIST_KINDS,
  ...GRID_KINDS,
  ...NEIGHBOUR_KINDS,
  counts,
  balances,
  occurrences,
];

/** A pattern that no word calls for must be at least this rare, or as much less as its prior says. */
const STRIKING = 1 / 30;

const CLAUSE_END =
  /(;(?![^(]*\))| — | ?\((?=[Ii]t is guaranteed)|(?<=§), (?=all )|, (?=each of which |\w+(?:_\{i\})? — )|,? but |(?<=§\)?),? (?=where |the |in which |giving )| - (?=[a-z]{3})|,? (?=(?:which|that) (?:denote|represent|describe)|(?<!lines )(?:denot|represent|describ|indicat)ing )|(?<!\b(?:each|every) (?:row|column|line)), (?=there (?:is|are|can))|(?<=\b(?:is|are|has|have|forms?|contain)\b(?! guaranteed)[^;]*)(?:,? and |, (?=the ))(?=(?:[^\s,‹]+ ){1,4}(?:is|are|forms?|has|have|does(?:n['’]t)?)\b))/;
/** A gloss repeats its clause. */
const ASIDE =
  /\((?:that is|neither edges|i\. ?e|in other words|including|defined in)(?:[^()]|\([^()]*\))*\)|\((?<=simple .)without[^()]*\)|(?:,? (?:that is,|i\. ?e\.)|, so ).*/g;
const PERMITS =
  /\b(?:may|might|can|could) (?!(?:safely |always )?(?:be )?(?:assume|reach|go|get|travel)|[^,]*\b(?:at most|no more than) one\b)|\bit is possible that\b/;

/** The instances that cover the clause, in its order. */
function cover(clause: SentenceClause, withHunches: boolean): (Ranked & { chance: number })[] {
  const { book } = clause;
  const isHeld = ({ rules }: Instance): boolean => rules.every((rule) => book.has(rule));
  let open = KINDS.flatMap((kind) => [...kind(clause)])
    .map((one) => (isHeld(one) ? { ...one, doubt: false as const } : one))
    .filter(({ cue, doubt }) => cue.length > 0 || doubt)
    .filter(({ rules, doubt }) => rules.length > 0 && (withHunches || doubt !== "hunch"))
    .map((instance) => ranked(instance, clause))
    .sort((a, b) => b.score - a.score);
  const taken: (Ranked & { chance: number })[] = [];
  const used = new Set<Word>();
  while (open.length > 0) {
    const [best] = open;
    const fresh = (one: Ranked): string =>
      one.cue.map((word) => (used.has(word) ? "" : word.start)).join();
    const isRival = (one: Ranked): boolean =>
      one === best ||
      (best.cue.length > 0 && one.score === best.score && fresh(one) === fresh(best));
    const obeyed = open
      .filter((one) => isRival(one) && one.rules.every((rule) => book.allows(rule)))
      .map((one) => Object.assign(one, { chance: book.chance(one.rules, one.about) }))
      .sort((a, b) => a.chance - b.chance);
    const implies = (one: Instance, other: Instance): boolean =>
      other.rules.every((rule) => one.rules.includes(rule) || book.has(rule));
    const rarest = obeyed.find((one) => obeyed.every((other) => implies(one, other))) ?? obeyed[0];
    if (rarest && (rarest.cue.length > 0 || rarest.chance * (1 - rarest.score) < STRIKING)) {
      // Instances for other names are no rivals: "P and Q are permutations".
      const rivals = obeyed.filter(({ own }) => own.every((word) => rarest.own.includes(word)));
      const doubt = rivals.every((one) => implies(rarest, one))
        ? rarest.doubt || (rivals.some((one) => !implies(one, rarest)) && "guess")
        : "hunch";
      taken.push({ ...rarest, doubt });
      for (const word of rarest.cue.length > 0 ? rarest.own : []) used.add(word);
      open = open.filter((one) => one !== rarest);
    } else open = open.filter((one) => !isRival(one));
    open = open.filter(({ own, cue }) => cue.length === 0 || own.some((word) => !used.has(word)));
  }
  const place = ({ cue }: Ranked): number => Math.min(...cue.map(({ start }) => start), 1e6);
  return taken.sort((a, b) => place(a) - place(b));
}

/** Reads the clauses that instances account for. With `guessing`, it adds the best instances of the others as guesses. */
export function readByEvidence(sentence: Sentence, book: RuleBook, guessing = false): void {
  const read = (text: string): string => {
    if ((PERMITS.test(text) && !PROMISE.test(text)) || (guessing && book.cases === 0)) return text;
    const clause = new SentenceClause(guessing ? text : text.replace(ASIDE, ""), sentence, book);
    const taken = cover(clause, guessing);
    const isSure = taken.length > 0 && taken.every(({ doubt }) => doubt !== "hunch");
    const left = isSure && !guessing ? remainder(clause, taken) : undefined;
    for (const { rules, doubt, chance } of left || guessing ? taken : [])
      for (const rule of rules) sentence.add(rule, guessing || !!doubt, chance);
    return left ?? text;
  };
  sentence.rest = sentence.rest
    .split(CLAUSE_END)
    .map((part, at) => (at % 2 === 0 ? read(part) : part))
    .join("");
}
