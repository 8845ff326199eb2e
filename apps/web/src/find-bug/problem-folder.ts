import type { GivenProblem } from "@gridsmith/workbench/open";
import { strToU8, zipSync } from "fflate";
import type { Program } from "../state/programs.ts";
import { compiledLanguageOf, PAGE_LANGUAGES } from "./languages.ts";

export const FOLDER = "problem";

/** What the command line needs for the search that the page would do. */
export interface ProblemFolder {
  readonly files: Readonly<Record<string, string | undefined>>;
  /** To be run in the folder, in order. */
  readonly commands: readonly string[];
}

/** A box that is still empty stands for a C++ file of the user's. */
function fileName(role: string, { language, source }: Program): string {
  const { extensions } = compiledLanguageOf(source) ?? PAGE_LANGUAGES[language];
  return `${role}.${source.trim() ? extensions[0] : "cpp"}`;
}

/** The command line builds every other language by itself. */
const isCSharp = (file?: string): file is string => file?.endsWith(".cs") === true;
const underMono = (file: string) => `mono ${file.replace(/cs$/, "exe")}`;

export function problemFolder(
  subject: GivenProblem,
  solution: Program,
  reference?: Program,
  checker?: Program,
): ProblemFolder {
  const solutionFile = fileName("solution", solution);
  const referenceFile = reference && fileName("reference", reference);
  const files: Record<string, string | undefined> = { [solutionFile]: solution.source };
  if (referenceFile) files[referenceFile] = reference.source;
  if (checker) files["checker.py"] = checker.source;
  if ("format" in subject) {
    files["problem.format"] = subject.format;
    // The file is UTF-8, and a byte order mark overrules the charset that a pasted page declares.
    files["statement.txt"] = subject.statement?.replace(/^(?=.{0,1024}charset=)/is, "\ufeff");
    for (const [at, { input, output }] of (subject.samples ?? []).entries()) {
      files[`test/sample-${at + 1}.in`] = input;
      files[`test/sample-${at + 1}.out`] = output;
    }
  }
  const builds = [solutionFile, referenceFile].filter(isCSharp).map((file) => `mcs ${file}`);
  const problem = "id" in subject ? subject.id : ".";
  const flags = isCSharp(referenceFile) ? ` --reference "${underMono(referenceFile)}"` : "";
  const program = isCSharp(solutionFile) ? underMono(solutionFile) : solutionFile;
  return { files, commands: [...builds, `gridsmith stress ${problem}${flags} -- ${program}`] };
}

export function zipped({ files }: ProblemFolder): Blob {
  const entries = Object.entries(files).flatMap(([path, text]) =>
    text ? [[`${FOLDER}/${path}`, strToU8(text.replace(/(?<!\n)$/, "\n"))]] : [],
  );
  return new Blob([zipSync(Object.fromEntries(entries))]);
}
