// Why no layout was found, in words that say what to do next.
import { printable } from "@gridsmith/io";
import { InferenceError } from "./inference-error.ts";
import type { Hint, ToldLayout } from "./layout/hint.ts";
import type { SampleText } from "./layout/search.ts";
import type { Statement } from "./text/statement.ts";

const MOST_NOTES = 8;

function noteOn({ counts, row: { names, count, widths, holds } }: Hint): string {
  const content =
    widths.length > 0 && count === undefined
      ? `${widths[0]} ${holds ?? "values"}`
      : names.slice(0, count).join(" ");
  return `${counts ? `${counts[0]} lines` : "a line"} of ${content || "something that was not understood"}`;
}

export function likelyCause(
  statement: Statement,
  told: ToldLayout,
  samples: readonly SampleText[],
): string {
  if (samples.length > 0)
    return "no layout fits every sample; check that the samples are whole inputs of this problem";
  if (statement.hasArguments)
    return "the problem gives its data as a function's arguments, and a format describes standard input; write an example as the text that your program reads, and give it as a sample";
  if (statement.isForeign)
    return "the statement is not in English, and no sample was found in it; give a sample as well";
  if (told.hints.length > 0) return "the Input section was not understood; give a sample as well";
  const hasInput = statement.sections.some(({ kind }) => kind === "input");
  return hasInput
    ? "the Input section describes no line, and there is no sample"
    : "there is neither an Input section nor a sample";
}

export function failure(cause: string, statement: Statement, told: ToldLayout): InferenceError {
  const headings = statement.sections.flatMap(({ heading }) => printable(heading) || []);
  return new InferenceError(`cannot read the input's layout: ${cause}`, {
    title: statement.title,
    samples: statement.samples.filter(({ runsOn }) => !runsOn),
    sections: [...new Set(headings)].slice(0, MOST_NOTES),
    notes: told.hints
      .filter(({ closes, isSoft }) => !closes && !isSoft)
      .slice(0, MOST_NOTES)
      .map(noteOn),
  });
}
