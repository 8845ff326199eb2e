import { directory } from "@gridsmith/problems/directory";
import type { Options } from "yargs";
import type { OptionsOf } from "../options.ts";

export interface Verb {
  readonly usage: string;
  readonly summary: string;
  /** Whether what follows `--` is a program to judge. */
  readonly takesProgram?: boolean;
  /** What each name in `usage` stands for. */
  readonly positionals?: Record<string, string>;
  readonly options: Record<string, Options>;
  readonly epilogue?: string;
  /** Each command line, without the program's name, and what it does. */
  readonly examples: Record<string, string>;
}

type PositionalsOf<Usage> = Usage extends `${infer Word} ${infer Rest}`
  ? PositionalsOf<Word> & PositionalsOf<Rest>
  : Usage extends `<${infer Name}>`
    ? Record<Name, string>
    : Usage extends `[${infer Name}..]`
      ? Partial<Record<Name, string[]>>
      : Usage extends `[${infer Name}]`
        ? Partial<Record<Name, string>>
        : unknown;

/** What a verb's command is called with. */
export type ArgsOf<V extends Verb> = PositionalsOf<V["usage"]> &
  OptionsOf<V["options"]> &
  (V extends { takesProgram: true } ? { readonly program?: string[] } : unknown);

/** The problem that the help's examples use. */
export const id: string = directory[0].id;

export const PROBLEM = 'An id or an alias from "list", a format file or a folder';
export const PATHS = "Files, or folders of .in files; - or none is standard input";

export const ABOUT_PROGRAMS =
  "After -- comes a command, run without a shell, or one source file (.cpp .c .py .js .java .kt .rs .go). It runs with all your rights: this is no sandbox.";
