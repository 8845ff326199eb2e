// The story mostly sets the task. Its plain facts are read, and quoted if they sound like promises about the input.
import { isTemplate } from "../layout/template.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { OF_ITEMS, PROMISE, PROPERTY, PROVED, predicateOn, RULE_LIKE } from "./claims.ts";
import { conceptOf } from "./evidence/clause.ts";
import { readSentence, type Understanding } from "./read-sentence.ts";
import type { RuleBook } from "./rule-book.ts";
import { isMany, isSymbolic, type Scope } from "./scope.ts";
import type { ReadRule } from "./sentence.ts";
import { ASKS, readShapes } from "./story-shapes.ts";

const MAY_BOUND = /[≤<≥>≠]|\b(?:least|most|between|range|from \d|exceed\w*|positive|negative)\b/i;
const COUNTS_CELLS =
  /^(?!.*\b(?:each|every)\b).*\b(?<!which |that )(?:there (?:is|are|was|were)|has|have|contains?) (?:\w+ )?(?:only one|(?:exactly|at least) (?:one|two|three|\d))/i;
const QUANTIFIES =
  /^(?:[^,]*, |We know that )?(?:no|none|(?:there (?:is|are) )?(?:exactly|at least|at most) one|the (?:first|last) \w+ (?:\w+ly )?(?:is|has)|there (?:is|are) no|from any|one can)\b|\b(?:(?:occurs|appears|present)(?: \w+){0,2} once|(?:is|are) zero|never (?:touch|next to|adjacent)|(?:enclosed|bordered|bounded) by|the same (?:number|amount)|(?<=^Some .*)(?:of the given|inside the)|contains? no|(?:not|n['’]t|never) (?:lead|leave|go) .*(?:outside|out of|off))\b/i;
/** A short sentence about all the items is taken for a promise, unless it names, numbers or lists their kinds. */
const SWEEPING = /^(?:(?:The|All|Every|Each) |[A-Z][a-z]+s )(?:\S+ ){1,7}\S+\.$/;
const INTRODUCES =
  /‹|_\{|\d|\b[b-zB-Z]\b|\b(?:either|or|some|rest|given|is an?|\w+ed|\w+ing an?|has an?|connects?|consists?|represents?|\w+-?directional|two-way|one-way|other)\b/;
/** "Cells of different colours" picks some, and says nothing of all. */
const IN_PASSING =
  /\b(?:of|to|from|that|by|into a) (?:different|distinct|non-\w+)|\([^()]*\)|\bchronological/g;
const GLOSS = /(?<=\(i\. ?e\.,? )all \w+_\{i\} are [^()]*/g;
/** These are said of the input even in a sentence that goes on to tell what can be done. */
const SETS_SCENE =
  /^(?!.*\b(?:if|such|must|should|choos\w+|find|wants?|need|so that)\b).*\b(?:(?:at(?: an?)?|are all) (?:distinct|unique)|(?:is|are|standing|located) at (?:a )?different|is distinct from|from any \w+ to any other)\b/i;
/** With no condition on it, that something can be reached is said of the input and not of the moves. */
const REACHES =
  /^(?!.*\b(?:proved|such|only|in one|(?:that|which) can|number of|how)\b).*\b(?:is (?:always )?reachable|(?:every|each|all|any)\b.* (?:can be reached|are reachable)|can always (?:get|reach)|can \w+ between any two)\b/i;
const LIMITS_EDGES = /\bat most (?:an|one|two) (?:\w+ )?edges?\b/;
const GRID_WORDS = ["cell", "grid", "row", "column", "corner", "wall"];
const OF_ANSWER =
  /\b(?:answer|solution)s? (?:is unique\b|always exist)|\bthere is always (?:an? )?(?:way|path|solution|answer|exactly|at least)\b(?!.*\d)/i;
const GIVEN_SHAPE =
  /(?:\b(?:are|is) given|^Given(?: is| are)?|\b(?:[Tt]here is|ha(?:s|ve))|that given) (?:an?|two|[A-Z]) ((?:[\w-]+,? ){0,4}?(?:tree|graph|permutation|polygon|cactus)|connected \w+)/;
const SHAPE =
  /tree|simple polygon|simple|connected|acyclic|convex|permutation|cactus|bipartite|planar/;
/** What is asked, defined, proved or done promises nothing of the input. */
const NO_FACT =
  /^(?:[^,]*, )?an? |\beach cell (?:of the \w+ )?contains (?!an? (?:distinct|different|unique))|\b(?:if|whether|while|such|so that|must|should|wants?|wanted|would|could|needs?|after|choos\w+|chosen|example|find|determine|calculat\w+|count|task|how|moves?|operations?|when|will|you.ll|might|possible|print|help|once (?=an? |you|they|the )|remind|denotes|can(?!.*\bany other)|may|let|call(?:s|ed)?|defin\w+|recall|means|consider\w*|shown?|proo?[fv]\w*|make|to be|cannot|goal|problem|numbered|typically|usually|lexicographical\w*|because|in other words)\b|:$/i;
const OPENS_LIST = /\b(?:following|conditions?|rules|follows)\b[^.]*[:.]$|:$/;
const REFERS_TO_STORY =
  /\b(?:good|valid|correct|legal|beautiful|(?:described|given) (?:above|in the)|statement|requirements)\b/i;
const EXISTS = /\bexists?\b|\bat least one (?:arrangement|answer|solution|way)\b|\bfinite\b/;
const CONSEQUENCE = /^If [^,]*=[^,]*(, .*)/;
const OF_SAMPLE = /\b(?:first|second|third|last|this) (?:sample|example|test|case)|\bwhether\b|\?$/;
/** A rule about cells or lists. "Rated 0" is too common in a story to be taken for a count of zeros. */
const OF_CONTENTS = /^(?!count\(\w+, \d).*(?:[a-z]\(|")/;

const propertiesIn = (sentences: readonly string[]): string[] =>
  sentences.flatMap((text) => PROPERTY.exec(text.replace("≠", "distinct"))?.map(conceptOf) ?? []);

/** Whether the first words of a sentence name a list or a grid of the input, or its items. */
function isAboutInput(sentence: string, scope: Scope): boolean {
  const words = sentence.replace(/^.*?\b(?:known?|(?:can|may) assume) that /, "").split(" ");
  const opening = words.slice(0, 9).join(" ");
  const nouns = scope.fields
    .filter(isMany)
    .flatMap(({ turns, sides }) => scope.countedBy(turns ?? sides[0]));
  const subjects = [...nouns.map(conceptOf), ...(scope.grids.length > 0 ? GRID_WORDS : [])];
  // "The i-th tower has height a_i" names the values too.
  const values = scope.story.match(/[a-z]{4,}(?= [a-z]_\{i\})/g) ?? [];
  return (
    scope.namedIn(opening).some(isMany) ||
    // "The exit", where a symbol stands for it.
    scope.grids.some(({ meanings }) => meanings?.of(words.slice(0, 3).join(" "))?.sure) ||
    opening.split(/\W+/).some((word) => [...subjects, ...values].includes(conceptOf(word)))
  );
}

/** `quoted` are the sentences that have been quoted so far. */
export function* readStory(
  statement: Statement,
  scope: Scope,
  book: RuleBook,
  quoted: readonly string[],
): Generator<Understanding> {
  // What a sentence says again in brackets may be all that can be read of it.
  const story = sentencesOf(statement, "legend")
    .filter((text) => !text.startsWith("# "))
    .flatMap((text) => [text, ...(text.match(GLOSS) ?? [])]);
  // A statement that draws its input lists every promise among its constraints.
  const constraints = sentencesOf(statement, "constraints");
  const isFormal =
    constraints.length > 0 &&
    statement.sections.some(({ kind, lines }) => kind === "input" && isTemplate(lines));
  // With so few values, there is little room for a promise that the constraints would leave out.
  const isProved = (text: string): boolean =>
    PROVED.test(text) ||
    /\bis (?:always )?an integer\b/.test(text) ||
    (isFormal && !scope.fields.some(isMany) && EXISTS.test(text));
  const isLore = (text: string): boolean =>
    /is known that|assume/.test(text) &&
    !/guarantee|assume that no (?!matter)/.test(text) &&
    ![isFormal ? PROPERTY : RULE_LIKE, EXISTS, /\bfits? in/].some((sign) => sign.test(text)) &&
    (isFormal || !isAboutInput(text, scope));
  const isPromise = (text: string): boolean =>
    PROMISE.test(text) && !OF_SAMPLE.test(text) && !isProved(text) && !isLore(text);
  // Its story may say again, in other words, what a constraint has said.
  const isEcho = ({ sentence, rules }: Understanding): boolean =>
    isFormal &&
    (rules.length > 0
      ? rules.every(({ text }) => book.has(text))
      : propertiesIn([sentence]).some((one) => propertiesIn(constraints).includes(one)));
  for (const sentence of sentencesOf(statement, "legend", "output", "notes").filter(isPromise)) {
    const one = readSentence(sentence, scope, book, "story");
    if (!isEcho(one)) yield one;
  }
  for (const sentence of [
    ...story,
    ...sentencesOf(statement, "output").filter((one) => /exactly/.test(one)),
  ])
    if (OF_ANSWER.test(sentence) && !NO_FACT.test(sentence) && !isPromise(sentence))
      yield { sentence, rules: [], isUnstated: true };

  yield* readShapes(story, scope, book, isFormal);

  const predicate = predicateOn(scope);
  // After "the map is good", the conditions that the story sets may be those on the input.
  const isReferredTo = quoted.some((quote) => REFERS_TO_STORY.test(quote));
  for (const [at, sentence] of story.entries()) {
    if (isPromise(sentence) || sentence.endsWith("?")) continue;
    const isCondition = story.slice(Math.max(0, at - 3), at).some((one) => OPENS_LIST.test(one));
    const isFact = !isCondition && !NO_FACT.test(sentence);
    // "You are given a tree" is a promise too.
    const isGiven = /given/i.test(sentence);
    const given =
      (scope.fields.some(isMany) && (isGiven || isFact) && GIVEN_SHAPE.exec(sentence)?.[1]) || "";
    const shape = SHAPE.exec(given)?.[0];
    if (shape && !quoted.some((quote) => quote.includes(shape))) {
      const one = readSentence(given, scope, book, "constraints");
      const isStated = isFormal && book.mentions(/^distinct/) && shape === "permutation";
      if (!isStated && ((isGiven && shape !== "simple") || one.rules.length > 0))
        yield { ...one, sentence };
    }
    const isOfInput = isFact && !isFormal && !shape && isAboutInput(sentence, scope);
    const isScene =
      !isFormal && !isCondition && scope.fields.some(isMany) && SETS_SCENE.test(sentence);
    const isSuspect =
      isScene ||
      (!isFormal &&
        !isCondition &&
        scope.fields.some(isMany) &&
        REACHES.test(sentence) &&
        !ASKS.test(sentence)) ||
      (isFact && !isFormal && scope.grids.length === 0 && LIMITS_EDGES.test(sentence)) ||
      predicate.test(isFact && !isFormal ? sentence : (CONSEQUENCE.exec(sentence)?.[1] ?? "")) ||
      (isFact && scope.grids.some(isSymbolic) && COUNTS_CELLS.test(sentence)) ||
      (isOfInput &&
        [PROPERTY, OF_ITEMS, QUANTIFIES].some((sign) =>
          sign.test(sentence.replace(IN_PASSING, "")),
        )) ||
      (isOfInput && SWEEPING.test(sentence) && !INTRODUCES.test(sentence));
    const mayHold = isFact || isScene || isReferredTo;
    const isTelling = mayHold && (isReferredTo || !isFormal) && !shape;
    if (!isSuspect && !isTelling && !MAY_BOUND.test(sentence)) continue;
    const { rules, isUnstated } = readSentence(sentence, scope, book, "story", isSuspect);
    const isAside = /\([^)]*[≤<≠]/.test(sentence);
    const isKept = ({ text, guessed }: ReadRule): boolean =>
      ((mayHold && (isSuspect || !guessed) && OF_CONTENTS.test(text)) ||
        (isAside && !isFormal && /^prime\(| % |^\w+ != \w+$/.test(text) && !book.has(text))) &&
      book.allows(text);
    const isHeld = rules.length > 0 && rules.every(({ text }) => book.has(text));
    yield {
      sentence,
      isUnstated: isSuspect && !isHeld && (isUnstated || !rules.some(isKept)),
      rules: rules.map((rule) =>
        isKept(rule)
          ? { ...rule, guessed: true }
          : { ...rule, guessed: rule.guessed || !isAside, isFallback: true },
      ),
    };
  }
}
