import type { Count } from "./count.ts";
import type { Block, Line, Outline, Variable } from "./tree.ts";

/** One line of the input: fixed words, numbers, characters, arrays and strings, side by side. */
export interface Row {
  readonly kind: "row";
  readonly parts: readonly (string | Variable)[];
}

/** Rows of numbers or of characters. */
export interface Matrix {
  readonly kind: "matrix";
  readonly variable: Variable;
  /** Its rows run to an empty line, which no `blank` stands for. None ends the file. */
  readonly endsWithGap?: boolean;
}

/** An empty line. */
export interface Blank {
  readonly kind: "blank";
}

/** Lines that come several times. Each name in them holds a list, with an entry a turn. */
export interface Repeat extends Block {
  readonly kind: "repeat";
  readonly count: Count;
  /** The name after `as`. */
  readonly turn?: Variable;
  /** Present if its turns are the words of one line. Its body is then one row, of this name. */
  readonly word?: Variable;
}

/** Opens the body of `repeat n as i`, so that `i` is one of its names. It stands for no text. */
export interface Turn {
  readonly kind: "turn";
  readonly variable: Variable;
}

export interface Branch extends Block {
  /** The fixed word that its first line starts with. In an output, "" takes whatever the others do not. */
  readonly word: string;
  /** Present if the word is not enough, and the branch is taken only where this ends the line. */
  readonly wholeLine?: string;
}

/** One of several blocks. The names of the others have no value. */
export interface Either {
  readonly kind: "either";
  /** Holds the branch that was taken, from 0. After `either as` it is a symbol, which rules may name. */
  readonly choice: Variable;
  readonly branches: readonly Branch[];
}

/** The lists of lines directly inside a line. */
export function bodiesOf(line: Line): (readonly Line[])[] {
  if (line.kind === "repeat") return [line.body];
  return line.kind === "either" ? line.branches.map(({ body }) => body) : [];
}

/** Every line of a format, those inside others too. */
export function allLines({ head, body }: Pick<Outline, "head" | "body">): Line[] {
  const within = (lines: readonly Line[]): Line[] =>
    lines.flatMap((line) => [line, ...bodiesOf(line).flatMap(within)]);
  return within([...head, ...body]);
}

/** How many branches the `either` has whose choice this is. */
export function branchesOf(format: Outline, choice: Variable): number {
  const line = allLines(format).find((line) => line.kind === "either" && line.choice === choice);
  return line ? bodiesOf(line).length : 0;
}

/** The sizes that a table takes from its own text. They are declared just before it. */
export function takenSizes({ shape, origin }: Pick<Variable, "shape" | "origin">): Variable[] {
  const taken: Variable[] = [];
  for (const size of shape) {
    const name = size.kind === "name" ? size.variable : undefined;
    if (name?.implicit === "size" && name.origin === origin && !taken.includes(name))
      taken.push(name);
  }
  return taken;
}
