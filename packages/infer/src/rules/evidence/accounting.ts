// Which words of a clause its instances account for. One word that is left over may change the promise, so it keeps the clause open.
import { CASES, phrase } from "../../formula/phrases.ts";
import { contentWords } from "../../symbols/words.ts";
import { PROMISE } from "../claims.ts";
import { sizeWords } from "../scope.ts";
import { READ } from "../sentence.ts";
import { conceptOf, QUALIFIES, type SentenceClause, type Word } from "./clause.ts";
import type { Instance } from "./instance.ts";

const IDLE = phrase.gi`${PROMISE.source}|\b(?:each|every|any|an?|one|all|the|per) (?:the )?(?:${CASES}|test(?:case)?\b)(?! are)|\bin th(?:is|e) list|\b(?:or )?in other words|\bone or more|\btest(?= data)|(?<=graph |tree )[GT]\b|\b[GT](?= is| does| has)`;
const SMALL_WORDS = new Set(
  `a an the this that these those it its they them their there is will shall has do does of in on at to by as with for from among
  and both each all such which whose where satisfying always also still given input data file you we note additionally addition moreover however
  furthermore here appear initial initially space separated inclusive i j whole entire already represented denoted marked painted colored written
  provided presented know existing please indeed resulting itself definitely well unordered describe denote denoting represent representing describing description`
    .split(/\s+/)
    .map(conceptOf),
);
const LAYOUT_LEAD =
  /\b(?:first|second|third|last|final|single|only|next|following|-th) (?:\S+ ){0,3}lines?\b|^each line/i;
/** In "the places of the n towns, (x_i, y_i), are", the names say what the words before them do. */
const APPOSITION =
  /^(?:The|All) [^,]*?(?<! of| and| or),?(?= \(?\w+_\{[ij]\}(?:, ?\w+_\{[ij]\})*\)?,? are\b)/;
/** A grid goes by many names ("an actor in the plan"), and a way by many means ("by changing trains"). */
const GRID_NAME =
  /(?<=\b[io]n the )[a-z]+(?=\W*$)|(?<=\b(?:cell|square) (?:of|in|on) the (?:given )?)[a-z]+(?= is\b)|(?<=\b\w ?× ?\w )[a-z]+/;
/** What a pair is of, and what a graph is made of, are its vertices and edges under any name. */
const ENDS =
  /(?<=\bpairs? of (?:the )?)[a-z]+|\b(?:collection|formed by(?: adding)?)\b|(?<=\bnetwork of )[a-z]+/;
const MEANS = /\b(?:by|using|via|through|along) [a-z ,]*\W*$/;

export interface Ranked extends Instance {
  /** The words that it accounts for, and those of them that no other instance should be taken for again. */
  readonly words: readonly Word[];
  readonly own: readonly Word[];
  readonly score: number;
}

/** The words that only name what an instance is about, or say how its way is gone. */
function namingWords({ about, rules }: Instance, clause: SentenceClause): Word[] {
  const [first] = about;
  const within = (pattern: RegExp): Word[] => {
    const found = pattern.exec(clause.text);
    return found ? clause.between(found.index, found.index + found[0].length) : [];
  };
  const isPair = /^(?:simple|tree|connected)\([^"]*$/.test(rules[0]);
  const isNoun = (text: string): boolean =>
    !QUALIFIES.test(text) && (isPair || !first?.meanings?.of(text));
  const phrases = [
    about.every((one) => clause.named.includes(one)) ? within(APPOSITION) : [],
    first?.sizes.length ? within(GRID_NAME) : [],
    isPair ? within(ENDS) : [],
    /^(?:tree|connected|reaches|joined)\([^"]*$/.test(rules[0]) ? within(MEANS) : [],
  ].filter((words) => words.every(({ text, field, isCount }) => (field ? isCount : isNoun(text))));
  // The words that brought in a line with one name, or one pair, may name it again: "the heights" are `h`.
  const isAlone = clause.scope.fields.every((one) => !one.repeated || about.includes(one));
  const isWhole = first?.line.fields.length === (about.length === 2 && isAlone ? 2 : 1);
  const [told = ""] = isWhole ? first.line.sentences : [];
  const nouns = told === clause.sentence.text ? [] : contentWords(told).filter(isNoun);
  return [
    ...phrases.flat(),
    ...clause.words.filter(({ text }) => nouns.includes(contentWords(text)[0])),
  ];
}

export function ranked(instance: Instance, clause: SentenceClause): Ranked {
  const { about, cue, also = "", prior = 0 } = instance;
  const sizes = sizeWords(about);
  const concepts = [
    ...also.split(/\s+/),
    ...about.flatMap((field) => clause.scope.nounsOf(field, clause.text)).map(conceptOf),
  ];
  const names = clause.words.filter(({ field }) => field && about.includes(field));
  // `a_1` is not all of `a`, unless the others are there too.
  const picked = names.filter(
    ({ text, field }) => /_\{(?![ijk, ]*\})/.test(text) && field?.said === text.split("_")[0],
  );
  const isWhole = clause.text.includes("…") || String(picked.length) === about[0].sides[0];
  const own = [...cue, ...names.filter((word) => isWhole || !picked.includes(word))];
  const naming = namingWords(instance, clause);
  const words = clause.words.filter(
    (word) =>
      own.includes(word) ||
      naming.includes(word) ||
      concepts.includes(word.key) ||
      sizes.includes(word.isCount ? (word.field?.name ?? "") : word.field ? "" : word.text),
  );
  const score = (cue.length && words.filter(({ key }) => !SMALL_WORDS.has(key)).length) + prior;
  return { ...instance, words, own, score };
}

/** The clause without what these instances account for, if that is all of it. */
export function remainder(clause: SentenceClause, taken: readonly Ranked[]): string | undefined {
  const { text, words, scope } = clause;
  const grids = scope.grids.filter((grid) => taken.some(({ about }) => about.includes(grid)));
  if (/\bboth\b/i.test(text) && scope.grids.length > 1 && grids.length === 1) return undefined;
  if (/n[o'’]t both\b/.test(text)) return undefined;
  const first = Math.min(...taken.flatMap(({ cue }) => cue.map((word) => words.indexOf(word))));
  // In "the next line has n distinct values", the words up to the promise describe the layout.
  const from = LAYOUT_LEAD.test(text.slice(0, words[first].start)) ? words[first - 1].start : 0;
  const idle = [...text.matchAll(IDLE)].flatMap(({ 0: all, index }) =>
    clause.between(index, index + all.length),
  );
  const isProperName = (word: Word): boolean => word.start > 1 && /^[A-Z][a-z]{2}/.test(word.text);
  const telling = clause
    .between(from)
    .filter((word) => !idle.includes(word) && !isProperName(word));
  const listed = scope.fields.flatMap((field) =>
    field.sides.length ? clause.spelling(field) : [],
  );
  const left = telling.filter((word) => !taken.some((one) => one.words.includes(word)));
  if (!left.every((word) => SMALL_WORDS.has(word.key) || listed.includes(word))) return undefined;
  // Names may be the subject of a later clause, and a list of symbols is yet to be judged.
  const kept = telling.filter(
    (word) => word.field || word.key === "value" || (left.includes(word) && listed.includes(word)),
  );
  return `${text.slice(0, from)}${READ} ${kept.map((word) => word.text).join(", ")} `;
}
