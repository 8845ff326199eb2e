import { CaseReader, grouped, InputError, parseNotation } from "@gridsmith/io";
import { failure, likelyCause } from "./failure.ts";
import { InferenceError } from "./inference-error.ts";
import { tellsOfInteraction } from "./interactive.ts";
import { NOTHING_TOLD } from "./layout/hint.ts";
import { matchItems, Observed, sampleLines } from "./layout/match.ts";
import { refined, settled } from "./layout/refine.ts";
import { findLayout, fits, startOf } from "./layout/search.ts";
import type { LayoutItem } from "./layout/shape.ts";
import { toldLayoutOf } from "./layout/told.ts";
import type { Reason } from "./reasons.ts";
import { withLongNumbers } from "./text/long-numbers.ts";
import { type FoundSample, type SampleTest, tidy } from "./text/samples.ts";
import { readStatement, sentencesOf } from "./text/statement.ts";
import { writeFormat } from "./write-format.ts";

export interface InferenceSources {
  /** A saved page, text with `$...$` formulas, or text pasted from a browser. */
  readonly statement?: string;
  /** Inputs of the problem, beside those that the statement holds. */
  readonly samples?: readonly SampleTest[];
}

export interface Inference {
  /** The text of a format file, which accepts every sample. */
  readonly notation: string;
  /** The samples that the statement holds. */
  readonly samples: SampleTest[];
  readonly title?: string;
  /** The lines that end in `// guessed`. */
  readonly guessed: string[];
  /** The sentences that may hold a rule and were not read whole. */
  readonly unstated: string[];
  /** The sentence or the evidence behind each line of the layout and each rule. */
  readonly reasons: Reason[];
}

const LONGEST_STATEMENT = 8_000_000;
const LONGEST_SAMPLES = 8_000_000;

function refuseUnreadable(statement: string, samples: readonly SampleTest[]): void {
  const length = samples.reduce((sum, { input }) => sum + input.length, 0);
  const cause =
    (statement.length > LONGEST_STATEMENT &&
      `a statement may have at most ${grouped(LONGEST_STATEMENT)} characters`) ||
    (length > LONGEST_SAMPLES &&
      `the samples may have at most ${grouped(LONGEST_SAMPLES)} characters in all`) ||
    (/^%PDF-/.test(statement) && "the statement is a PDF; copy its text into a text file") ||
    (/^Content-Type: multipart\/related/im.test(statement.slice(0, 2000)) &&
      'the statement is an MHTML archive (.mhtml); save the page as "HTML only", or copy its text') ||
    (statement.includes("\0") && "the statement is not a text file; save it as HTML or as text");
  if (cause) throw new InferenceError(cause, { samples: [], sections: [], notes: [] });
}

/** Follows the layout through a sample, and cuts off an answer that was pasted right after it. */
function follow(
  items: readonly LayoutItem[],
  { runsOn, ...sample }: FoundSample,
  seen: Observed,
): SampleTest {
  const cursor = startOf({ lines: sampleLines(sample.input), runsOn: false });
  matchItems(items, cursor, seen);
  if (!runsOn) return sample;
  const [lines, at] = [sample.input.split("\n"), cursor.lines[cursor.at].at];
  return { input: tidy(lines.slice(0, at).join("\n")), answer: tidy(lines.slice(at).join("\n")) };
}

/** Writes a format file from a statement, from samples, or from both. Throws an `InferenceError` if it finds no layout. */
export function inferFormat({
  statement: source = "",
  samples: given = [],
}: InferenceSources): Inference {
  refuseUnreadable(source, given);
  const statement = withLongNumbers(readStatement(source));
  const told = source.trim() === "" ? NOTHING_TOLD : toldLayoutOf(statement);
  if (tellsOfInteraction(statement)) {
    throw failure(
      "the problem is interactive, so the statement does not describe its hidden input; write a format for what its interactor reads",
      statement,
      told,
    );
  }
  const own = given
    .map(({ input, answer }) => ({ input: tidy(input.replace(/^\ufeff/, "")), answer }))
    .filter(({ input }) => input !== "\n");
  const all: FoundSample[] = [
    ...statement.samples,
    ...own.filter(({ input }) => !statement.samples.some((found) => found.input === input)),
  ];
  const texts = all.map(({ input, runsOn = false }) => ({ lines: sampleLines(input), runsOn }));
  const layout = findLayout(told, texts);
  if (!layout) throw failure(likelyCause(statement, told, texts), statement, told);

  const closer = refined(layout.items, sentencesOf(statement, "constraints", "input"));
  const items = texts.every((text) => fits(closer, text)) ? closer : layout.items;
  const seen = new Observed();
  const samples = all.map((sample) => follow(items, sample, seen));
  const inputs = samples.map(({ input }) => input);
  try {
    const { notation, reasons } = writeFormat(
      { items: settled(items, seen, told), skipped: layout.skipped },
      { statement, told, inputs, samples, seen },
    );
    const format = parseNotation(notation);
    for (const input of inputs) {
      const reader = new CaseReader({ format }, input, { rules: "all" });
      while (reader.next());
    }
    const { guessed, unstated } = format.doubts;
    // A sample that runs on into its answer is cut by the layout, so an unread line may have cut it wrongly.
    const isCutSure = !unstated.some((sentence) => /\blines?\b/.test(sentence));
    const found = samples
      .slice(0, statement.samples.length)
      .filter((_, at) => isCutSure || !all[at].runsOn);
    return {
      notation,
      samples: found,
      title: statement.title,
      guessed: [...guessed],
      unstated: [...unstated],
      reasons,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw failure(
      `the layout that fits is none that a format can state (${error.reason})`,
      statement,
      told,
    );
  }
}
