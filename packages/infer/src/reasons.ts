import { grouped, printable } from "@gridsmith/io";
import type { Written } from "./layout/write.ts";
import { unmarked } from "./text/quotes.ts";

/** Why a line of the layout, or a rule, was written. It has a sentence, evidence or both. */
export interface Reason {
  /** In the format, from 1. */
  readonly line: number;
  readonly text: string;
  readonly sentence?: string;
  readonly evidence?: string;
}

function evidenceFor({ sentence, chance = 1 }: Written): string | undefined {
  const odds = Math.min(Math.round(1 / chance), 10_000);
  if (odds > 1) return `Every sample obeys it; by chance that happens once in ${grouped(odds)}.`;
  return sentence ? undefined : "It fits every sample.";
}

/** `lines` stand in the notation in this order, after any title. */
export function reasonsFor(lines: readonly Written[], notation: string): Reason[] {
  const all = notation.split("\n").map((line) => line.replace(/ \/\/ guessed$/, ""));
  let line = 0;
  return lines.map((written) => {
    line = all.indexOf(written.text, line) + 1;
    const sentence = written.sentence && printable(unmarked(written.sentence));
    return { line, text: written.text.trim(), sentence, evidence: evidenceFor(written) };
  });
}
