/** An inferred format ends with a comment that tells later runs whether it or its statement has changed. */
import { cleanText } from "@gridsmith/io";
import { sha256 } from "../system/cache.ts";
import { readWhole } from "../system/inputs.ts";
import type { Folder } from "./folder.ts";

export const INFERRED_FILE = "problem.format";

export interface Stamp {
  /** The statement is the one that the format was inferred from. */
  readonly isCurrent: boolean;
  /** Whether a notation is what was inferred then. */
  isOriginal(notation: string): boolean;
}

const STAMP = /^\/\/ inferred \(stamp 1\): statement (\w+), format (\w+)[ \t]*$/m;

const digest = (text: string): string => sha256(text.trimEnd()).slice(0, 12);

function statementDigest({ statements: [statement] }: Folder): string {
  return statement === undefined ? "none" : digest(cleanText(readWhole(statement)));
}

export function stamped(notation: string, folder: Folder): string {
  return `${notation}\n// inferred (stamp 1): statement ${statementDigest(folder)}, format ${digest(notation)}\n`;
}

export function stampIn(text: string, folder: Folder): Stamp | undefined {
  const [, statement, format] = STAMP.exec(text) ?? [];
  if (!statement) return undefined;
  return {
    isCurrent: statement === statementDigest(folder),
    isOriginal: (notation) => digest(notation.replace(STAMP, "")) === format,
  };
}
