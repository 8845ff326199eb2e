// Reads the statement's sentences into the rule book, and keeps those that it could not.
import { closesInput } from "../layout/framing.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { offDiagonal } from "./comparisons.ts";
import { copiesOf } from "./copies.ts";
import { PROMISE, readSentence, type Understanding } from "./read-sentence.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Scope } from "./scope.ts";
import type { ReadRule } from "./sentence.ts";
import { reachingDown, withFewLargeCases } from "./test-sets.ts";

export interface Stated {
  readonly unstated: readonly string[];
  /** Bounds from outside the Input and Constraints sections, for the names that have no other. */
  readonly spare: readonly ReadRule[];
}

const MAY_TELL =
  /[≤<≥>]|\b(?:exactly|only|least|most|between|range|from \d|exceed\w*|positive|negative|unique\w*|always|border|boundary|perimeter|surrounded|connected|once)\b/i;
const OPENS_LIMITS = /^(?:Additional constraints?\b[\w ]*|It is (?:also )?guaranteed that):$/i;
const NOT_DENIED = /\bnot guaranteed\b/;
const DESCRIBES_INPUT = /^(?:count|border|connected)\(/;
const TELLS_OF_INPUT =
  /\b(?:there (?:is|are|was|were)|has|have|contains?) (?:\w+ )?(?:exactly|at least|only) (?:one|two|three|\d)|(?<!(?:shown|proved?n?|show) that .*)\b(?:answer|solution)s? (?:is unique|always exist)/i;
const HYPOTHETICAL =
  /\b(?:if|such that|so that|must|should|wants?|needs?|after|choose|chosen|example|find|determine|move|operation|destroys?|when|each|every|will)\b/i;

/** Each comparison of a chain on its own, so that one that is wrong does not take the others with it. */
function linksOf(text: string): string[] {
  const parts = text.startsWith("for ") ? [] : text.split(/ (<=|>=|<|>) /);
  const list = (side: string): string[] => side.split(/, (?![^(]*\))/);
  return parts.flatMap((sign, at) =>
    at % 2 === 1
      ? list(parts[at - 1]).flatMap((left) =>
          list(parts[at + 1]).map((right) => `${left} ${sign} ${right}`),
        )
      : [],
  );
}

/** Roughly how far a bound reaches, to find the widest subtask. */
function magnitudeOf({ text }: ReadRule): number {
  const [, factor = "1", exponent, plain] = /(?:(?:(\d+)\*)?10\^(\d+)|(\d+))$/.exec(text) ?? [];
  return exponent ? Number(factor) * 10 ** Number(exponent) : Number(plain ?? 0);
}

export function readStated(statement: Statement, scope: Scope, book: RuleBook): Stated {
  const unstated: string[] = [];
  const spare: ReadRule[] = [];
  const read = (sentences: readonly string[], isLimit: boolean): Understanding[] =>
    sentences.map((text) => readSentence(text, scope, isLimit));

  function enter({ sentence, rules, isUnstated }: Understanding): void {
    let isKept = !isUnstated;
    for (const rule of rules) {
      const all = copiesOf(rule.text, sentence, scope).map((text) => ({
        ...rule,
        text,
      }));
      if (rule.spare) spare.push(...all);
      else if (!all.map((one) => book.add(one)).includes(true)) {
        const mended = offDiagonal([rule.text], scope).reverse();
        if (mended.length > 1 && mended.every((text) => book.add({ text, guessed: true })))
          continue;
        // Code Jam's samples have fewer cases than the number that its limits fix.
        const fewer = rule.text.replace(/^(\w+) = (\d+)$/, "1 <= $1 <= $2");
        if (
          rule.text.startsWith(`${scope.counter} = `) &&
          book.add({ text: fewer, guessed: false })
        )
          continue;
        isKept = false;
        for (const text of all.flatMap((one) => linksOf(one.text)))
          book.add({ text, guessed: true });
      }
    }
    if (!isKept) unstated.push(sentence);
  }

  const told = sentencesOf(statement, "input");
  // What follows "Additional constraints on the input:" is a list of rules.
  const lead = told.findIndex((sentence) => OPENS_LIMITS.test(sentence));
  const [prose, listed] = lead < 0 ? [told, []] : [told.slice(0, lead), told.slice(lead + 1)];
  const input = read(prose, false).map((one) =>
    closesInput(one.sentence)
      ? {
          ...one,
          isUnstated: false,
          rules: one.rules.filter(({ text }) => /^\d+ <=? .* <=? /.test(text)),
        }
      : one,
  );
  for (const one of [
    ...input,
    ...read([...listed, ...sentencesOf(statement, "constraints")], true),
  ])
    enter(one);

  const sets = statement.sections
    .filter(({ kind }) => kind === "test set")
    .map(({ sentences }) => read(sentences, true));
  const earlier = sets
    .slice(0, -1)
    .flat()
    .flatMap(({ rules }) => rules);
  for (const one of withFewLargeCases(sets.at(-1) ?? [], scope))
    enter({ ...one, rules: one.rules.flatMap((rule) => reachingDown(rule, earlier)) });
  spare.push(...earlier.reverse().map((rule) => ({ ...rule, guessed: true })));

  const legend = sentencesOf(statement, "legend").filter(
    (sentence) => PROMISE.test(sentence) || (MAY_TELL.test(sentence) && !sentence.endsWith("?")),
  );
  const promised = sentencesOf(statement, "output").filter((sentence) => PROMISE.test(sentence));
  for (const one of read([...legend, ...promised], false)) {
    const promise = one.sentence.search(PROMISE);
    if (promise >= 0 && !NOT_DENIED.test(one.sentence)) enter(one);
    else {
      spare.push(
        ...one.rules.map((rule) => ({
          ...rule,
          guessed: rule.guessed || !/\([^)]*[≤<]/.test(one.sentence),
        })),
      );
      if (HYPOTHETICAL.test(one.sentence)) continue;
      if (one.isUnstated && TELLS_OF_INPUT.test(one.sentence)) unstated.push(one.sentence);
      if (one.isUnstated) continue;
      for (const { text, guessed } of one.rules)
        if (DESCRIBES_INPUT.test(text) && !guessed) book.add({ text, guessed: true });
    }
  }
  const scoring = read(sentencesOf(statement, "scoring"), true).flatMap(({ rules }) => rules);
  spare.push(
    ...scoring
      .sort((a, b) => magnitudeOf(b) - magnitudeOf(a))
      .map((rule) => ({ ...rule, guessed: true })),
  );
  return { unstated, spare };
}
