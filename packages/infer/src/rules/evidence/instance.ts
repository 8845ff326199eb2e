import { type InputField, isMany } from "../scope.ts";
import { conceptOf, type SentenceClause, type Word } from "./clause.ts";

/** A promise that a clause may be making. */
export interface Instance {
  readonly rules: readonly string[];
  /** The names whose values it constrains. */
  readonly about: readonly InputField[];
  /** The words that call for it. With none, only a striking pattern in the samples does. */
  readonly cue: readonly Word[];
  /** The other concepts that it accounts for. */
  readonly also?: string;
  /** Less than one word's worth, to choose between instances that account for the same words. */
  readonly prior?: number;
  /** A `guess` is marked. A `hunch` is marked, and leaves the sentence open too. */
  readonly doubt?: "guess" | "hunch" | false;
}

/** A kind of rule proposes all its instances that a clause could mean. The samples judge them. */
export type Kind = (clause: SentenceClause) => Iterable<Instance>;

/** The lists that a clause may mean: those that it names, or else any that stands alone on its line. */
export function listsOf({ named, scope }: SentenceClause): InputField[] {
  const own = named.filter(isMany);
  const isAlone = ({ line, sizes }: InputField) => line.fields.length === 1 || sizes.length > 0;
  return own.length > 0 ? own : scope.fields.filter((one) => isMany(one) && isAlone(one));
}

/** A sentence is likelier to be about the line that it describes, and else about the grid. */
export const priorOf = (list: InputField, clause: SentenceClause): number =>
  (list.line.sentences.includes(clause.sentence.text) || namesItems(clause, list) ? 0.4 : 0) +
  (list.sizes.length === 2 ? 0.1 : 0);

/** The values of the only list may also be called places, as on a line. */
export const nounsFor = (list: InputField, { scope }: SentenceClause): string =>
  list.sizes.length === 2
    ? "value grid cell"
    : `value list ${scope.fields.some((one) => one !== list && isMany(one)) ? "" : "place"}`;

export const namesItems = ({ scope, words, text }: SentenceClause, list: InputField): boolean =>
  scope.nounsOf(list, text).some((noun) => words.some(({ key }) => key === conceptOf(noun)));

/** `each row and column`, with one axis in each group. */
const EACH_LINE =
  /(?:each|same) (?:of )?(?:the |these )?(?:@ )?(row|line|column|string)(?: (?:and|or) (?:each )?(row|column))?/;

/** The rows or columns that a clause takes one by one, as regions for `for i:`. */
export function eachLine(clause: SentenceClause): { parts: string[]; words: Word[] } {
  const words = clause.find(EACH_LINE) ?? [];
  return { words, parts: words.map(({ key }) => (key === "column" ? "[*][i]" : "[i][*]")) };
}
