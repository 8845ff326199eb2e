import { listed, oneLine } from "@gridsmith/io";
import { isSourceFile } from "@gridsmith/workbench/languages";
import { UsageError } from "../system/errors.ts";
import { statsOf } from "../system/inputs.ts";
import { warn } from "../system/terminal.ts";

/** The words of each program after `--`. Source files alone are a program each; all else is one command. */
export function programsIn(words: readonly string[] = []): string[][] {
  if (words.length > 1 && words.every(isSourceFile)) return words.map((word) => [word]);
  // A wrapper and the program that it starts look just like two programs, so both are let through.
  const [, second] =
    [isSourceFile, isOwnBinary]
      .map((isProgram) => words.filter(isProgram))
      .find((alike) => alike.length > 1) ?? [];
  if (second) warn(`${oneLine(second)} is only an argument of the command, not a second program`);
  return [[...words]];
}

export function requireOneProgram(words: readonly string[] | undefined): void {
  const names = programsIn(words).map(([name = ""]) => oneLine(name));
  if (names.length === 1) return;
  throw new UsageError(
    `${listed(names, "and")} are ${names.length} programs, and this command takes one: run it for each, or name the trusted one with --reference`,
  );
}

function isOwnBinary(word: string): boolean {
  return /^\.[/\\]([^.]+|.*\.(out|exe))$/i.test(word) && statsOf(word)?.isFile() === true;
}
