import type { Range } from "../whole.ts";
import type { Count } from "./count.ts";
import type { Expr } from "./expression.ts";
import type { Blank, Either, Matrix, Repeat, Row, Turn } from "./lines.ts";
import type { Rule } from "./rule.ts";

/** Where something stands in a format file, from 1. */
export interface Origin {
  readonly line: number;
  readonly column: number;
}

/** A `repeat`, or one branch of an `either`: lines that are read any number of times. */
export interface Block {
  readonly body: Line[];
  /** Absent for a branch. */
  readonly count?: Count;
}

/** A name that the layout reads. */
export interface Variable {
  readonly name: string;
  /** Its place in the format's `variables`, and in a frame's `slots`. */
  readonly slot: number;
  /** Nothing for one value; the length of an array or a string; a matrix's rows and columns. */
  readonly shape: readonly Expr[];
  /** Present if its values are characters. Each is held as its place here. */
  readonly symbols?: string;
  readonly spaced?: boolean;
  /** Present if its numbers have so many digits after a point. They are held without the point. */
  readonly decimals?: number;
  /** Present for words: 1 for a row of them, 2 for rows. It is one word, under a repeat for each side. */
  readonly wordSides?: number;
  /** The blocks around it, outermost first. `cases` is none. */
  readonly scope: readonly Block[];
  /** Read before the cases, and so the same in all of them. */
  readonly shared?: boolean;
  /** Read from the output. */
  readonly printed?: boolean;
  /**
   * Set if no word of the input holds it: a size that is taken from the text, the branch that an
   * `either` took (from 0), the index of a `for` or a slot for a list, or the turn of a `repeat` (from 1).
   */
  readonly implicit?: "size" | "branch" | "index" | "turn";
  /** Present for a list, which only rules name: the turns of this value, as an array. */
  readonly turnsOf?: Variable;
  /** For a list, where it stands among the slots in the order of the input: just after its repeat. */
  readonly place?: number;
  /** Present if it holds the length of this list. */
  readonly lengthOf?: Variable;
  readonly origin: Origin;
}

export type Line = Row | Matrix | Blank | Repeat | Turn | Either;

export interface Settings {
  /** Seconds. */
  readonly timeLimit?: number;
  /** MiB. */
  readonly memoryLimit?: number;
  readonly letterCase?: "any" | "exact";
  readonly tolerance?: number;
  readonly answers?: "many" | "one";
}

/** What a format file says that it is unsure of. An input that obeys it may still be illegal. */
export interface Doubts {
  /** The lines that end in `// guessed`. */
  readonly guessed: readonly string[];
  /** The sentences after `// unstated:`. */
  readonly unstated: readonly string[];
  /** The sentences after `// asserted:`. The reference crashes on an input that breaks one. */
  readonly asserted: readonly string[];
}

/** Points for solving the inputs that meet some more rules. */
export interface Subtask {
  readonly name: string;
  readonly points: number;
  /** Beyond the format's own. The indices of their `for`s are among its `variables`. */
  readonly rules: readonly Rule[];
  readonly origin: Origin;
}

/** A format as it is written. */
export interface Outline {
  /** The lines above `cases`. */
  readonly head: readonly Line[];
  /** Absent if the input is one case. */
  readonly cases?: Count;
  /** The lines of one case. */
  readonly body: readonly Line[];
  /** In the order of the input. The indices of `for` come last. */
  readonly variables: readonly Variable[];
  readonly rules: readonly Rule[];
  readonly settings: Settings;
  readonly doubts: Doubts;
  /** Where each of `doubts.guessed` stands. */
  readonly guessedLines?: readonly number[];
  /** The notation that it was read from, or that says the same as its JSON file. */
  readonly text?: string;
}

/** The one description of an input, which drives reading, printing, generating and shrinking. */
export interface FormatTree extends Outline {
  /** By slot: every value of a name, or of its elements, lies in its range. */
  readonly ranges: readonly Range[];
  /** The name that `cases` counts by, if it is a bare one. No case holds it. */
  readonly counter?: Variable;
  readonly output?: OutputTree;
  /** Never empty. */
  readonly subtasks?: readonly Subtask[];
}

/**
 * One case's answer, as a format of its own. Its `body`, `rules` and `guessedLines` are the
 * output's, and its `variables` start with those that the input reads.
 */
export type OutputTree = Omit<FormatTree, "output">;
