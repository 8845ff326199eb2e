import type { Programs } from "./programs.ts";

/** Stands for any problem of the user's own, beside the ids of the catalogue. */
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

/** Find my bug's report is kept whole, as plain data. This much of it is read outside that tab. */
export interface KeptReport {
  readonly task: {
    readonly subject: { readonly id: string } | { readonly format: string };
    readonly input?: string;
  };
  readonly found?: { readonly shown?: { readonly input: string } };
}

/** The end of a search, and the input that was on the board when it began. */
export interface KeptSearch {
  readonly report: KeptReport;
  readonly board: string;
}

/** All that the user has done in one document. It is stored as it is, at version 2. */
export interface Work {
  /** Empty while the problem's title serves. */
  readonly name: string;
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
  readonly finding: KeptSearch | undefined;

  // The rest is for the user's own problem.
  readonly statement: string;
  readonly samples: readonly OwnSample[];
  /** The samples that the statement holds. */
  readonly found: readonly OwnSample[];
  readonly format: string;
  /** The format and the input as the page last wrote them. It replaces neither once it is edited. */
  readonly inferred: string;
  readonly example: string;
  /** The statement's format, while one that the user has edited stands in its way. */
  readonly offered: string;
}

export type Changes = Partial<Work>;

/** Each entry of `past` and `future` holds only the fields that one step changed. */
export interface WorkWithHistory extends Work {
  readonly past: readonly Changes[];
  readonly future: readonly Changes[];
}

export const NO_WORK: WorkWithHistory = {
  name: "",
  text: "",
  file: undefined,
  selected: 0,
  attempts: [],
  output: "",
  strict: false,
  tab: "",
  programs: undefined,
  finding: undefined,
  statement: "",
  samples: [],
  found: [],
  format: "",
  inferred: "",
  example: "",
  offered: "",
  past: [],
  future: [],
};

/** Another input altogether, to which nothing drawn for the last one applies. */
export function freshInput(input: string | File): Changes {
  const content = typeof input === "string" ? { text: input, file: undefined } : { file: input };
  return { ...content, selected: 0, attempts: NO_WORK.attempts };
}

export function asFileIfLong(text: string, name: string): string | File {
  return text.length > LONGEST_TEXT ? new File([text], name) : text;
}

/** What a document is called in the list. Inference puts the title in the format's first line. */
export function nameInList({ name, format, statement }: Changes, title?: string): string {
  const inferred = /^\/\/ (?!guessed|unstated)(.+)/.exec(format ?? "")?.[1];
  const opening = /^\s*([^\s<].*)/.exec(statement ?? "")?.[1];
  return (name?.trim() || title || inferred || opening || "Your own problem").slice(0, 60);
}
