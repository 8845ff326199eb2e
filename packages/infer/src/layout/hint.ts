/** What a statement says that one line holds. Any of it may be missing, and the samples decide. */
export interface RowHint {
  /** What may be single values, in the order in which they are mentioned. Some belong to other lines. */
  readonly names: readonly string[];
  /** Names that are set out side by side, as in "integers u and v". They may have been used before. */
  readonly lists: readonly (readonly string[])[];
  /** What may be an array, a string or a grid, the likeliest first. */
  readonly tables: readonly string[];
  /** How many single values there are said to be. */
  readonly count?: number;
  /** Readings of the length of an array or string on the line, the likeliest first. */
  readonly widths: readonly string[];
  readonly holds?: "numbers" | "symbols";
  /** Whether it is "in the same format" as an earlier line, and so has that line's name. */
  readonly isAlike?: boolean;
  /** The forms of a line that starts with its type, such as `1 x y` and `2 k`. */
  readonly forms?: readonly (readonly string[])[];
}

export interface Hint {
  /** Readings of how many such lines there are. A single line has none. */
  readonly counts?: readonly string[];
  readonly row: RowHint;
  readonly sentences: readonly string[];
  /** If set, it is no line: it repeats so many of the items before it. */
  readonly closes?: number;
  /** Whether the words may describe no line at all. */
  readonly isSoft?: boolean;
  /** Whether it is part of another reading of a hint, which is pointless without it. */
  readonly isPart?: boolean;
  /** The ways to read the same words as two hints. */
  readonly splits?: () => readonly (readonly Hint[])[];
  /** Its words and the next hint's as one. */
  readonly joined?: () => Hint;
}

export type Framing = "single" | "counted" | "until" | "to end";

/** The layout as the statement tells it. */
export interface ToldLayout {
  readonly hints: readonly Hint[];
  /** The ways of holding test cases that agree with the statement. */
  readonly framings: readonly Framing[];
  /** The closing line, if the statement spells it out. */
  readonly closing?: string;
  /** Rows and columns, wherever the statement gives a grid's size. */
  readonly sides: readonly (readonly [string, string])[];
  /** Names that stand in a comparison, and so are likely to be in the input. */
  readonly bounded: readonly string[];
  /** Those that no hint mentions, for the lines that have no names. */
  readonly spare: RowHint;
  /** Every name that the statement may use. */
  readonly allNames: readonly string[];
  /** Names that stand for characters or strings, with readings of their lengths. */
  readonly strings: ReadonlyMap<string, readonly string[]>;
  /** Constraints, Input and story, for what is said of a line far from it. */
  readonly sentences: readonly string[];
  /** The sizes by which the Input section counts anything. */
  readonly amounts: readonly string[];
  /** The digits after the point, if one number of them is stated. */
  readonly decimals?: number;
  /** Whether the statement counts the places of its arrays from 0. */
  readonly fromZero: boolean;
}

export const EMPTY_ROW: RowHint = { names: [], lists: [], tables: [], widths: [] };

export const NOTHING_TOLD: ToldLayout = {
  hints: [],
  framings: [],
  sides: [],
  bounded: [],
  spare: EMPTY_ROW,
  allNames: [],
  strings: new Map(),
  sentences: [],
  amounts: [],
  fromZero: false,
};

export const namesOf = ({ names, lists, tables }: RowHint): string[] => [
  ...new Set([...lists.flat(), ...names, ...tables]),
];
