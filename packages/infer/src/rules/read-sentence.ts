import { phrase } from "../formula/phrases.ts";
import { readBoundsInWords } from "./bounds-in-words.ts";
import { PROMISE } from "./claims.ts";
import { readComparisons } from "./comparisons.ts";
import { readConditions, TWO_CLAUSES } from "./conditions.ts";
import { readDivisibility } from "./divisibility.ts";
import { readByEvidence } from "./evidence/weigh.ts";
import { type StatementPart, saysMore } from "./leftover.ts";
import { wordingsOf } from "./references.ts";
import { readRestatements } from "./restatements.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Scope } from "./scope.ts";
import { type ReadRule, Sentence } from "./sentence.ts";
import { readSums } from "./sums.ts";
import { readValueSets } from "./value-sets.ts";

export interface Understanding {
  readonly sentence: string;
  readonly rules: readonly ReadRule[];
  /** Whether some of it is neither read nor known to be harmless. */
  readonly isUnstated: boolean;
}

/** A rule about cells or lists, and not a bound. */
const OF_CONTENTS = /[a-z]\(|"/;

const OF_TREE =
  /(?<=\b(?:edges? of|describ\w+) )(?:the|a) tree(?=[.:]?$|: one| — one| in (?:the )?form)/;
const GLOSSED = /^(.*?)(?:[,;] | ?\()(?:i\. ?e\.|that is,|in other words)[,:]? ?(.*?)\)?\.?$/;
/** A half that says two things, permits or defines is not settled by the other. */
const SAYS_MORE = /\b(?:and|but|also|if|when|may|might|can|some|necessarily|lines?)\b|[≤<]|\) /i;

const CONDITIONAL = /^(?:If|When) ([^,]+),(?: then)? (.+)$/;
const CONDITION_LAST = phrase`^(?!.*(?:${TWO_CLAUSES.source}|\bonly\b))(.+?),? (?:if|when) ([^,]+)$`;

/** The rule for the pairs that are a tree in every sample. */
function treeIn(scope: Scope, book: RuleBook): string[] | undefined {
  const { rules, isUnstated } = readSentence("tree", scope, book, "constraints");
  return isUnstated || rules.some(({ guessed }) => guessed)
    ? undefined
    : rules.map(({ text }) => text);
}

/** Says whether the sentence is left open. */
function readWording(
  sentence: Sentence,
  book: RuleBook,
  part: StatementPart,
  mayGuess: boolean,
): boolean {
  const isOpen = (): boolean => saysMore(sentence, part);
  readRestatements(sentence);
  if (part === "input" && !PROMISE.test(sentence.text))
    sentence.take(OF_TREE, () => treeIn(sentence.scope, book));
  readConditions(sentence);
  readSums(sentence);
  readDivisibility(sentence);
  readComparisons(sentence, part === "constraints");
  // "At most 5" may bound a count of cells or a value, and a bound in words may stand beside a promise.
  if (part === "story" || isOpen()) readByEvidence(sentence, book);
  const { rest } = sentence;
  readBoundsInWords(sentence, book);
  readValueSets(sentence);
  if (sentence.rest !== rest && isOpen()) readByEvidence(sentence, book);
  const isUnstated = isOpen();
  if (isUnstated && mayGuess) readByEvidence(sentence, book, true);
  return isUnstated;
}

/** A gloss says the same as its clause, so it is enough to read the one that is a formula. */
function readByGloss(text: string, scope: Scope, book: RuleBook): readonly ReadRule[] | undefined {
  const [, clause, gloss] = GLOSSED.exec(text) ?? [];
  if (!gloss) return undefined;
  const settledBy = (half: string, other: string): readonly ReadRule[] | undefined => {
    if (!/[≤≥≠<>=]/.test(half) || SAYS_MORE.test(other)) return undefined;
    const one = readSentence(half, scope, book, "constraints");
    return one.isUnstated || one.rules.length === 0 ? undefined : one.rules;
  };
  return settledBy(gloss, clause) ?? settledBy(clause, gloss);
}

/** Each half of "if N is even, K is at most 5" is read as a sentence of its own. */
function readByHalves(text: string, scope: Scope, book: RuleBook): ReadRule[] | undefined {
  const halves = CONDITIONAL.exec(text)?.slice(1) ?? CONDITION_LAST.exec(text)?.slice(1).reverse();
  // A rule's premise is about one element at a time, and not about all.
  if (!halves || /\b(?:all|each|every|no)\b/i.test(halves[0])) return undefined;
  if (halves.some((half) => /\b(?:if|when)\b/i.test(half))) return undefined;
  const read = halves.map((half) => readSentence(half, scope, book, "constraints"));
  const isComparison = ({ text, guessed, isFallback }: ReadRule): boolean =>
    !guessed && !isFallback && /[<=>]/.test(text) && !/^(?:for|if) | or |sum\(/.test(text);
  const [when, then] = read.map(({ isUnstated, rules }) =>
    isUnstated || !rules.every(isComparison) ? [] : rules,
  );
  if (when.length === 0 || then.length === 0) return undefined;
  const premise = when.map(({ text }) => text).join(" and ");
  return then.map((rule) => ({ ...rule, text: `if ${premise} then ${rule.text}` }));
}

export function readSentence(
  text: string,
  scope: Scope,
  book: RuleBook,
  part: StatementPart,
  isSuspect = false,
): Understanding {
  const wordings = wordingsOf(text, scope);
  const all = wordings.map((wording) => new Sentence(text, wording, scope));
  const mayGuess = part !== "story" || isSuspect || PROMISE.test(text);
  const isUnstated = all
    .map((sentence) => readWording(sentence, book, part, mayGuess))
    .includes(true);
  if (isUnstated && part !== "story") {
    const settled =
      readByGloss(text, scope, book) ??
      (wordings.length === 1 && readByHalves(wordings[0], scope, book));
    if (settled) return { sentence: text, rules: settled, isUnstated: false };
  }
  // The words that were not understood may qualify those that were. Only a name's first bounds are trusted.
  const isFirstBound = (rule: string): boolean => !OF_CONTENTS.test(rule) && !book.isBounded(rule);
  const rules = all
    .flatMap(({ rules }) => rules)
    .map((rule) => (isUnstated && !isFirstBound(rule.text) ? { ...rule, guessed: true } : rule));
  return { sentence: text, rules, isUnstated };
}
