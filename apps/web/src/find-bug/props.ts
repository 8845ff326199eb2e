import type { Language, Program, Programs } from "../state/programs.ts";

export type { Language, Program, Programs };

export interface OwnProblem {
  /** The text of a format file, which must parse. */
  readonly format: string;
  readonly statement?: string;
  readonly samples?: readonly { readonly input: string; readonly output?: string }[];
}

/** A catalogue problem, or the user's own. */
export type Subject = { readonly id: string } | OwnProblem;
