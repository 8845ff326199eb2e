// Reads the statement's sentences into the rule book, and keeps those that it could not.
import { closesInput } from "../layout/framing.ts";
import { isDrawnLine } from "../layout/template.ts";
import type { Written } from "../layout/write.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { PROMISE, PROVED } from "./claims.ts";
import { offDiagonal } from "./comparisons.ts";
import { copiesOf } from "./copies.ts";
import type { StatementPart } from "./leftover.ts";
import { readSentence, type Understanding } from "./read-sentence.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Scope } from "./scope.ts";
import type { ReadRule } from "./sentence.ts";
import { readStory } from "./story.ts";
import { OF_SOME_TESTS, widestFirst } from "./subtasks.ts";
import { reachingDown, withFewLargeCases } from "./test-sets.ts";

export interface Stated {
  readonly unstated: readonly string[];
  /** Bounds that are implied, or stated only in the story or a subtask, for names that have no other. */
  readonly fallbacks: readonly Written[];
}

const GLOSS = /^(?:In other words|That is),/;
/** After a plain bound, these may as well say something new. */
const MAY_GLOSS = /^(?:Th(?:at|is) means|(?:More f|F)ormally)\b|^\((?!Note|It is)[A-Z][a-z]+ .*\)$/;
/** A theorem is passed over only if the sentence says nothing beside it. */
const ONLY_EXISTS =
  /^(?!.*(?:\b(?:and|so|but|[Ss]ince|with the|it is at)\b|[;≤<]))(?=.*\b(?:answer|solution|such|possible|always exists)\b)(?=.*\b(?:exist|always|there is))/;
const OPENS_LIMITS = /^(?:Additional constraints?\b[\w ]*|It is (?:also )?guaranteed that):$/i;

/** Whether a sentence only says again the rules that were read just before it. */
const glosses = (sentence: string, rules: readonly ReadRule[]): boolean =>
  (GLOSS.test(sentence) && rules.length > 0) ||
  (MAY_GLOSS.test(sentence) && rules.some(({ text }) => /^\w+\(| != /.test(text)));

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

export function readStated(statement: Statement, scope: Scope, book: RuleBook): Stated {
  const unstated: string[] = [];
  const fallbacks: Written[] = [];
  const read = (sentences: readonly string[], part: StatementPart): Understanding[] =>
    sentences.map((text) => readSentence(text, scope, book, part));

  function enter({ sentence, rules, isUnstated }: Understanding): void {
    let isKept = !isUnstated;
    for (const rule of rules) {
      const all = copiesOf(rule.text, sentence, scope).map((text) => ({ ...rule, text, sentence }));
      const add = (text: string, guessed = true): boolean => book.add({ text, guessed, sentence });
      if (rule.isFallback) fallbacks.push(...all);
      else if (!all.map((one) => book.add(one)).includes(true)) {
        const mended = offDiagonal([rule.text], scope).reverse();
        if (mended.length > 1 && mended.every((text) => add(text))) continue;
        // Code Jam's samples have fewer cases than the number that its limits fix.
        const fewer = rule.text.replace(/^(\w+) = (\d+)$/, "1 <= $1 <= $2");
        if (rule.text.startsWith(`${scope.counter} = `) && add(fewer, false)) continue;
        isKept = false;
        for (const text of all.flatMap((one) => linksOf(one.text))) add(text);
      }
    }
    if (!isKept) unstated.push(sentence);
  }

  const told = sentencesOf(statement, "input");
  // What follows "Additional constraints on the input:" is a list of rules.
  const lead = told.findIndex((sentence) => OPENS_LIMITS.test(sentence));
  const [prose, listed] = lead < 0 ? [told, []] : [told.slice(0, lead), told.slice(lead + 1)];
  const names = scope.fields.map(({ said }) => said);
  const stating = [
    ...prose
      .filter((sentence) => !isDrawnLine(sentence, names))
      .filter((sentence) => !(PROVED.test(sentence) && ONLY_EXISTS.test(sentence)))
      .map((text) => [text, "input"] as const),
    ...[...listed, ...sentencesOf(statement, "constraints")].map(
      (text) => [text, "constraints"] as const,
    ),
  ];
  let before: readonly ReadRule[] = [];
  const subtasks = stating.flatMap(([text]) => (OF_SOME_TESTS.test(text) ? text : []));
  for (const [text, part] of stating.filter(([text]) => !subtasks.includes(text))) {
    const one = readSentence(text, scope, book, part);
    // The line that closes the input is no case, so only the plain ranges beside it are rules.
    if (part === "input" && scope.hasCases && closesInput(text) && !PROMISE.test(text)) {
      const rules = one.rules.filter((rule) => /^\d+ <=? .* <=? /.test(rule.text));
      enter({ ...one, isUnstated: false, rules });
    } else if (!one.isUnstated || !glosses(text, before)) enter(one);
    before = one.isUnstated ? [] : one.rules;
  }

  const sets = statement.sections
    .filter(({ kind }) => kind === "test set")
    .map(({ sentences }) => read(sentences, "constraints"));
  const earlier = sets
    .slice(0, -1)
    .flat()
    .flatMap(({ rules }) => rules);
  for (const one of withFewLargeCases(sets.at(-1) ?? [], (text) => read([text], "constraints")[0]))
    enter({ ...one, rules: one.rules.flatMap((rule) => reachingDown(rule, earlier)) });
  fallbacks.push(...earlier.reverse().map((rule) => ({ ...rule, guessed: true })));

  for (const one of readStory(statement, scope, book, unstated)) enter(one);
  const scoring = read([...subtasks, ...sentencesOf(statement, "scoring")], "constraints");
  fallbacks.push(...widestFirst(scoring.flatMap(({ rules }) => rules)));
  return { unstated, fallbacks };
}
