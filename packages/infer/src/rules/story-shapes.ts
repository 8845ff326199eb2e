// What a story says in passing of a list of edges or points. The samples have to bear it out.
import { phrase } from "../formula/phrases.ts";
import { readSentence, type Understanding } from "./read-sentence.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Scope } from "./scope.ts";

const ALL_REACHED =
  /\b(?:from|to|between|reach) (?:any|every|each)\b.*\b(?:other|another|two|pair)\b/;
const OF_EDGES = phrase`\b(?:[Nn]o|not|n['’]t|without)\b.*(?:cycle|loop|itself|multiple|than one)|\bat most one\b|${ALL_REACHED.source}`;
export const ASKS: RegExp =
  /\b(?:if|whether|when|after|find|task|determine|goal|wants?|needs?|should|must|decided?|choos\w+|called|defined?|necessarily|impossible)\b|\?$|^An? /i;
const GRAPH_RULE = /^(?:connected|simple|acyclic|forest)\(\w+, [^"]*$|^\w+ != \w+$/;

/** "N distinct points", where N counts the lines of a list. */
const countsPoints = (sentence: string, { fields }: Scope): boolean =>
  [...sentence.matchAll(/\b(\w)(?: \([^()]*\))? (?:distinct|different|unique) (?!quer)/g)].some(
    ([, size]) => fields.some(({ turns, said }) => turns === size && /^[xy]/i.test(said)),
  );

const asGuess = ({ sentence, rules }: Understanding): Understanding => ({
  sentence,
  rules: rules.map((rule) => ({ ...rule, guessed: true })),
  isUnstated: false,
});

/** `isFormal` says that the statement lists every promise among its constraints. */
export function* readShapes(
  story: readonly string[],
  scope: Scope,
  book: RuleBook,
  isFormal: boolean,
): Generator<Understanding> {
  // Pairs that are a tree in every sample need only the word. If there are n - 1 of them, a way between any two will do.
  const edges = scope.fields.find(({ turns = "" }) => turns.endsWith(" - 1"));
  const ofTree = story.find((text) => /\btree\b/.test(text) || (edges && ALL_REACHED.test(text)));
  const tree = (ofTree || edges) && readSentence("tree", scope, book, "constraints");
  if (tree && !tree.isUnstated && ofTree) yield { ...tree, sentence: ofTree };
  if (isFormal || book.mentions(/^tree/)) return;
  if (tree && !tree.isUnstated && edges)
    yield asGuess({ ...tree, sentence: edges.line.sentences[0] });

  for (const sentence of story.filter((text) => !ASKS.test(text))) {
    const kind = countsPoints(sentence, scope)
      ? /^distinct/
      : OF_EDGES.test(sentence) && GRAPH_RULE;
    if (!kind) continue;
    const one = readSentence(sentence, scope, book, "story", true);
    const rules = one.rules.filter(({ text }) => kind.test(text) && book.allows(text));
    yield asGuess({ ...one, rules });
  }
}
