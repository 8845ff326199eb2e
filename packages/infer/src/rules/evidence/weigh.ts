// Reads what the grammar left open. Each kind of rule proposes instances, the samples rule some out, and the
// rest are ranked by the words that they account for and then by how rare they are among random inputs.
// A clause is read only if no word is left over. Otherwise its best instances are guesses, and it stays open.
import { CASES, phrase } from "../../formula/phrases.ts";
import { contentWords } from "../../symbols/words.ts";
import { PROMISE } from "../claims.ts";
import type { RuleBook } from "../rule-book.ts";
import { READ, type Sentence } from "../sentence.ts";
import { conceptOf, SentenceClause, type Word } from "./clause.ts";
import { counts } from "./counts.ts";
import { graphs } from "./graphs.ts";
import { GRID_KINDS } from "./grids.ts";
import type { Instance, Kind } from "./instance.ts";
import { LIST_KINDS } from "./lists.ts";
import { NEIGHBOUR_KINDS } from "./neighbours.ts";

const KINDS: readonly Kind[] = [graphs, ...LIST_KINDS, ...GRID_KINDS, ...NEIGHBOUR_KINDS, counts];

/** A pattern that no word calls for must be at least this rare, or as much less as its prior says. */
const STRIKING = 1 / 30;

const CLAUSE_END =
  /(;(?![^(]*\))| — | ?\((?=[Ii]t is guaranteed)|(?<=§), (?=all )|,? but |(?<=§\)?), (?=where |the )|,? (?=(?:which|that) (?:denote|represent|describe)|(?<!lines )(?:denot|represent|describ|indicat)ing )|, (?=there (?:is|are|can))|(?<=\b(?:is|are|has|have|forms?|contain)\b(?! guaranteed)[^;]*)(?:,? and |, (?=the ))(?=(?:[^\s,‹]+ ){1,4}(?:is|are|forms?|has|have|does(?:n['’]t)?)\b))/;
const IDLE = phrase.gi`${PROMISE.source}|\b(?:each|every|any|an?|one|all|the|per) (?:the )?(?:${CASES}|test\b)(?! are)|\bin th(?:is|e) list|\btest(?= data)|(?<=graph |tree )[GT]\b|\b[GT](?= is| does| has)`;
/** A gloss repeats its clause. */
const ASIDE =
  /\((?:that is|neither edges|i\. ?e|including|defined in)[^()]*\)|\((?<=simple .)without[^()]*\)|(?:,? (?:that is,|i\. ?e\.)|, so ).*/g;
const QUALIFIES =
  /^(?:first|second|third|last|next|row|column|lin|no|not|two|three|most|least|left|right|top|bottom|some|other|same|corner|border|bound|edge|side|cent|middle|diagonal|inter|inside|outside|path|way|route|answer)/;
const PERMITS =
  /\b(?:may|might|can|could) (?!(?:safely |always )?(?:be )?(?:assume|reach|go|get))|\bit is possible that\b/;
const SMALL_WORDS = new Set(
  `a an the this that these those it its they them their there is will shall has do does of in on at to by as with for from among
  and both each all such which whose where satisfying always also still given input data file you we note additionally addition moreover however
  furthermore here appear initial initially space separated inclusive i j whole entire already represented denoted marked painted colored written
  please indeed resulting itself definitely well unordered describe denote denoting represent representing describing description`
    .split(/\s+/)
    .map(conceptOf),
);

interface Ranked extends Instance {
  /** The words that it accounts for, and those of them that no other instance should be taken for again. */
  readonly words: readonly Word[];
  readonly own: readonly Word[];
  readonly score: number;
}

function ranked(instance: Instance, clause: SentenceClause): Ranked {
  const { about, cue, also = "", prior = 0 } = instance;
  const sizes = about.flatMap(({ sides, turns = "" }) => [...sides, turns].join().match(/\w+/g));
  const concepts = [
    ...also.split(/\s+/),
    ...about.flatMap((field) => clause.scope.nounsOf(field, clause.text)).map(conceptOf),
  ];
  // The words that brought in a line with one name may name it again: "the heights" are `h`.
  const {
    fields,
    sentences: [told = ""],
  } = about[0]?.line ?? { fields: [], sentences: [] };
  if (fields.length === 1 && told !== clause.sentence.text)
    concepts.push(
      ...contentWords(told).filter((word) => !QUALIFIES.test(word) && !about[0].meanings?.of(word)),
    );
  const names = clause.words.filter(({ field }) => field && about.includes(field));
  // `a_1` is not all of `a`, unless the others are there too.
  const picked = names.filter(
    ({ text, field }) => /_\{(?![ijk, ]*\})/.test(text) && field?.said === text.split("_")[0],
  );
  const isWhole = clause.text.includes("…") || String(picked.length) === about[0].sides[0];
  const own = [...cue, ...names.filter((word) => isWhole || !picked.includes(word))];
  const words = clause.words.filter(
    (word) =>
      own.includes(word) ||
      concepts.includes(word.key) ||
      concepts.includes(contentWords(word.text)[0]) ||
      sizes.includes(word.isCount ? (word.field?.name ?? "") : word.field ? "" : word.text),
  );
  const score = (cue.length && words.filter(({ key }) => !SMALL_WORDS.has(key)).length) + prior;
  return { ...instance, words, own, score };
}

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
      .map((one) => ({ ...one, chance: book.chance(one.rules, one.about) }))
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
      open = open.filter(({ rules }) => rules !== rarest.rules);
    } else open = open.filter((one) => !isRival(one));
    open = open.filter(({ own, cue }) => cue.length === 0 || own.some((word) => !used.has(word)));
  }
  const place = ({ cue }: Ranked): number => Math.min(...cue.map(({ start }) => start), 1e6);
  return taken.sort((a, b) => place(a) - place(b));
}

/** The clause without what these instances account for, if that is all of it. */
function remainder(clause: SentenceClause, taken: readonly Ranked[]): string | undefined {
  const { text, words, scope } = clause;
  const first = Math.min(...taken.flatMap(({ cue }) => cue.map((word) => words.indexOf(word))));
  // In "the next line has n distinct values", the words up to the promise describe the layout.
  const isLayout =
    /\b(?:first|second|third|last|final|single|only|next|following|-th) (?:\S+ ){0,3}lines?\b/i.test(
      text.slice(0, words[first].start),
    );
  const from = isLayout ? words[first - 1].start : 0;
  const idle = [...text.matchAll(IDLE)].flatMap(({ 0: all, index }) =>
    clause.between(index, index + all.length),
  );
  const left = clause
    .between(from)
    .filter((word) => !taken.some((one) => one.words.includes(word)));
  const listed = scope.fields.flatMap((field) =>
    field.sides.length ? clause.spelling(field) : [],
  );
  // "Both" is not met by one of two grids.
  const about = new Set(taken.flatMap((one) => one.about));
  if (
    /\bboth\b/i.test(text) &&
    scope.grids.length > 1 &&
    scope.grids.filter((one) => about.has(one)).length === 1
  )
    return undefined;
  // A grid goes by many names: "at least one actor in the plan".
  const [, place] =
    (scope.grids.some((one) => about.has(one)) && /\b[io]n the ([a-z]+)\W*$/.exec(text)) || [];
  if (place && !QUALIFIES.test(place) && !scope.grids.some(({ meanings }) => meanings?.of(place)))
    idle.push(...words.slice(-1));
  const isProperName = (word: Word): boolean => word.start > 1 && /^[A-Z][a-z]{2}/.test(word.text);
  if (
    !left.every(
      (word) =>
        SMALL_WORDS.has(word.key) || isProperName(word) || [...idle, ...listed].includes(word),
    )
  )
    return undefined;
  // Names may be the subject of a later clause, and a list of symbols is yet to be judged.
  const kept = clause
    .between(from)
    .filter((word) => word.field || word.key === "value" || left.includes(word))
    .filter(
      (word) =>
        !idle.includes(word) &&
        !isProperName(word) &&
        (!SMALL_WORDS.has(word.key) || listed.includes(word)),
    );
  return `${text.slice(0, from)}${READ} ${kept.map((word) => word.text).join(", ")} `;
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
