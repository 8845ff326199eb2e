import type { Programs } from "./programs.ts";

/** The id of the user's own problem, beside those of the catalogue. */
export const OWN = "own";

/** Longer input would make the text box, and the address, too slow to work with. */
export const LONGEST_TEXT: number = 1 << 18;

/** An answer drawn for one case. */
export interface Attempt {
  /** A board, as rows of symbols. It is cropped or padded to the case only when it is shown. */
  readonly rows?: readonly string[];
  /** The board's width, where the answer chooses it. */
  readonly cols?: number;
  /** A path, as the letters of its steps. */
  readonly steps?: string;
  readonly saysNone?: boolean;
}

export interface OwnSample {
  readonly input: string;
  readonly output: string;
}

/** All that the user has done on one problem. Each field is stored as it is, at version 1. */
export interface Work {
  /** The input. The text is the truth: boards and answers are read from it. */
  readonly text: string;
  /** An input too long for the text box, which then stands in for `text`. */
  readonly file: File | undefined;
  /** The case on show, from 0. */
  readonly selected: number;
  /** By case. */
  readonly attempts: readonly (Attempt | undefined)[];
  readonly output: string;
  readonly strict: boolean;
  readonly tab: string;
  readonly programs: Programs | undefined;
  /** Names the entries of the browser's history that this input grew out of. */
  readonly origin: number;

  // The rest is for the user's own problem.
  readonly statement: string;
  readonly samples: readonly OwnSample[];
  /** The samples that the statement holds. */
  readonly found: readonly OwnSample[];
  readonly format: string;
  /** The format and the input as the page last wrote them. It replaces neither once it is edited. */
  readonly inferred: string;
  readonly example: string;
}

export type Changes = Partial<Work>;

/** Each entry of `past` and `future` holds only the fields that one step changed. */
export interface WorkWithHistory extends Work {
  readonly past: readonly Changes[];
  readonly future: readonly Changes[];
}

export const NO_WORK: WorkWithHistory = {
  text: "",
  file: undefined,
  selected: 0,
  attempts: [],
  output: "",
  strict: false,
  tab: "",
  programs: undefined,
  origin: 0,
  statement: "",
  samples: [],
  found: [],
  format: "",
  inferred: "",
  example: "",
  past: [],
  future: [],
};

/** Another input altogether, to which nothing drawn for the last one applies. */
export function freshInput(input: string | File): Changes {
  const content = typeof input === "string" ? { text: input, file: undefined } : { file: input };
  return { ...content, selected: 0, attempts: NO_WORK.attempts };
}
