import type { InputField } from "../scope.ts";
import type { SentenceClause, Word } from "./clause.ts";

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

/** `each row and column`, with one axis in each group. */
const EACH_LINE =
  /(?:each|same) (?:of )?(?:the |these )?(?:@ )?(row|line|column|string)(?: (?:and|or) (?:each )?(row|column))?/;

/** The rows or columns that a clause takes one by one, as regions for `for i:`. */
export function eachLine(clause: SentenceClause): { parts: string[]; words: Word[] } {
  const words = clause.find(EACH_LINE) ?? [];
  return { words, parts: words.map(({ key }) => (key === "column" ? "[*][i]" : "[i][*]")) };
}
