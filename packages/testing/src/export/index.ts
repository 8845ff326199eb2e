// Validators that stand alone, written from a format.
import type { FormatTree } from "@gridsmith/io";
import { writeLines, writeRepeat } from "./lines.ts";
import { Plan } from "./plan.ts";
import { python } from "./python.ts";
import { planRule } from "./rules.ts";
import { testlib } from "./testlib.ts";

export const VALIDATOR_LANGUAGES = ["python", "testlib"] as const;
export type ValidatorLanguage = (typeof VALIDATOR_LANGUAGES)[number];

/**
 * The source of a validator that is as strict as `validate`. It reads standard input. The Python one
 * exits 42 or 43, as Kattis wants, and the testlib one 0 or 3.
 */
export function writeValidator(format: FormatTree, name: ValidatorLanguage): string {
  const language = { python, testlib }[name];
  const plan = new Plan(format, language);
  for (const rule of format.rules) if (!plan.isCheckedOnReading(rule)) planRule(rule, plan);
  const main = [
    ...plan.codeAt("start"),
    ...writeLines(format.head, plan),
    ...(format.cases ? writeRepeat(plan.cases, plan) : writeLines(format.body, plan)),
    language.statement("end_file()"),
    ...plan.codeAt("end"),
  ];
  // In quotes, a sentence cannot end its comment, or continue it with a backslash.
  const notes = [
    ...[...format.doubts.unstated, ...format.doubts.asserted].map(
      (sentence) => `Not checked: ${JSON.stringify(sentence)}`,
    ),
    ...format.doubts.guessed.map((line) => `Only a guess: ${JSON.stringify(line)}`),
  ];
  return language.file({ notes, main, largest: plan.expressions.largest });
}
