import type { Reason } from "@gridsmith/infer";
import { InputError, parseFormatFile, showNotation } from "@gridsmith/io";
import { batch, type Signal, signal } from "@preact/signals";
import { exampleText } from "../editor/example.ts";
import { change, documentId, keep, samples, work } from "../state/document.ts";
import { complain, complainOfLoading } from "../state/notice.ts";
import { layoutOf, problem } from "../state/reading.ts";
import { type Changes, freshInput, LONGEST_TEXT } from "../state/work.ts";
import { isFormatEdited, isInputEdited } from "./edited.ts";
import { isAnotherProblem, noteStatement, openAsNew } from "./new-statement.ts";

// The format follows the statement, and the example follows the format, until the user edits them.

const PAUSE_MS = 200;

/** Why the statement and the samples of a document gave no format. */
export const inferenceFailure: Signal<{ id: string; message: string } | undefined> = signal();

export const inferredReasons: Signal<{ id: string; reasons: Reason[] } | undefined> = signal();

let timer: ReturnType<typeof setTimeout> | undefined;

export function setSource(changes: Pick<Changes, "statement" | "samples">): void {
  if (changes.statement !== undefined) noteStatement();
  keep(changes);
  clearTimeout(timer);
  timer = setTimeout(inferFromStatement, PAUSE_MS, documentId.value);
}

export async function inferFromStatement(id: string): Promise<void> {
  const module = await import("@gridsmith/infer").catch(() => complainOfLoading("Inference"));
  if (!module || documentId.value !== id) return;
  if (isAnotherProblem()) return openAsNew();
  const statement = work.statement.value.trim() ? work.statement.value : undefined;
  const typed = work.samples.value.filter(({ input }) => input.trim());
  const given = typed.map(({ input, output }) => ({ input, answer: output || undefined }));
  inferenceFailure.value = undefined;
  inferredReasons.value = undefined;
  try {
    if (!statement && given.length === 0) {
      keep({ offered: "" });
      return noteSamples([]);
    }
    const { notation, samples, reasons } = module.inferFormat({ statement, samples: given });
    inferredReasons.value = { id, reasons };
    noteSamples(samples);
    if (!isFormatEdited()) return setFormat(notation, keep, { inferred: notation, offered: "" });
    const isNews = notation !== work.inferred.value && notation !== work.format.value;
    keep({ offered: isNews ? notation : "" });
    if (!isNews) followWithExample();
  } catch (error) {
    if (!(error instanceof module.InferenceError)) throw error;
    noteSamples(error.found.samples);
    inferenceFailure.value = { id, message: error.message };
    keep({ offered: "" });
    // What the statement before gave would test this one's programs on illegal inputs.
    if (isFormatEdited()) return;
    keep({ format: "", inferred: "", ...(!isInputEdited() && { text: "", example: "" }) });
  }
}

function noteSamples(samples: readonly { input: string; answer?: string }[]): void {
  const found = samples.map(({ input, answer = "" }) => ({ input, output: answer }));
  if (JSON.stringify(found) !== JSON.stringify(work.found.value)) keep({ found });
}

export function takeOffer(): void {
  setFormat(work.offered.value, change, { inferred: work.offered.value, offered: "" });
}

export function setFormat(format: string, apply: (changes: Changes) => void, more?: Changes): void {
  batch(() => {
    apply({ format, ...more });
    followWithExample();
  });
}

/** Takes a format file of either version. */
export async function openFormat(text: string): Promise<void> {
  try {
    setFormat(showNotation(await parseFormatFile(text)), change);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (text.trimStart().startsWith("{"))
      complain(`That format file has a mistake: ${error.message}`);
    else setFormat(text, change);
  }
}

function followWithExample(): void {
  const own = problem.value;
  if (!own || isInputEdited()) return;
  const fitting = samples.value.find(
    ({ input }) =>
      input.length <= LONGEST_TEXT &&
      !(layoutOf(own, input, { rules: "all" }) instanceof InputError),
  );
  const example = fitting?.input ?? exampleText(own, 1) ?? "";
  if (example !== work.text.value) keep({ ...freshInput(example), example });
}
