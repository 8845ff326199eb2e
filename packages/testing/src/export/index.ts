// Validators and checkers that stand alone, written from a format.
import type { FormatTree } from "@gridsmith/io";
import { exporterOf, RULE_CODE } from "@gridsmith/io/rules";
import { writeLines, writeRepeat } from "./lines.ts";
import { ValidatorProgram } from "./program.ts";
import { python } from "./python.ts";
import { writerFor } from "./rules.ts";
import { testlib } from "./testlib.ts";

export { writeChecker } from "./checker.ts";

export const VALIDATOR_LANGUAGES = ["python", "testlib"] as const;
export type ValidatorLanguage = (typeof VALIDATOR_LANGUAGES)[number];

/**
 * The source of a validator that is as strict as `validate`. It reads standard input. The Python one
 * exits 42 or 43, as Kattis wants, and the testlib one 0 or 3.
 */
export function writeValidator(format: FormatTree, name: ValidatorLanguage): string {
  const language = { python, testlib }[name];
  const program = new ValidatorProgram(format, language);
  for (const rule of format.rules)
    if (!program.isCheckedOnReading(rule)) exporterOf(rule)(writerFor(rule, program));
  const main = [
    ...program.codeAt("start"),
    ...writeLines(format.head, program),
    ...(format.cases ? writeRepeat(program.cases, program) : writeLines(format.body, program)),
    language.statement("end_file()"),
    ...program.codeAt("end"),
  ];
  // In quotes, a sentence cannot end its comment, or continue it with a backslash.
  const notes = [
    ...[...format.doubts.unstated, ...format.doubts.asserted].map(
      (sentence) => `Not checked: ${JSON.stringify(sentence)}`,
    ),
    ...format.doubts.guessed.map((line) => `Only a guess: ${JSON.stringify(line)}`),
  ];
  const files = Object.values(RULE_CODE[name]).map((file) => file.default);
  return language.file({ notes, main, files, largest: program.expressions.largest });
}
