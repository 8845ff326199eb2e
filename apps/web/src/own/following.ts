import { InputError, parseFormatFile, showNotation } from "@gridsmith/io";
import { batch, type Signal, signal } from "@preact/signals";
import { exampleText } from "../editor/example.ts";
import { change, documentId, keep, samples, work } from "../state/document.ts";
import { complain, complainOfLoading } from "../state/notice.ts";
import { layoutOf, problem } from "../state/reading.ts";
import { type Changes, freshInput, LONGEST_TEXT, NO_WORK, OWN } from "../state/work.ts";

// The format follows the statement, and the example follows the format, until the user edits them.

const PAUSE_MS = 200;

/** Why the statement and the samples gave no format. */
export const inferenceFailure: Signal<string | undefined> = signal();
/** What they gave, while a format that the user has edited stands in its way. */
export const offered: Signal<string | undefined> = signal();

let timer: ReturnType<typeof setTimeout> | undefined;

export function setSource(changes: Pick<Changes, "statement" | "samples">): void {
  keep(changes);
  clearTimeout(timer);
  timer = setTimeout(infer, PAUSE_MS);
}

export async function infer(): Promise<void> {
  const module = await import("@gridsmith/infer").catch(() => complainOfLoading("Inference"));
  if (!module || documentId.value !== OWN) return;
  const statement = work.statement.value.trim() ? work.statement.value : undefined;
  const typed = work.samples.value.filter(({ input }) => input.trim());
  const given = typed.map(({ input, output }) => ({ input, answer: output || undefined }));
  const note = (found: readonly { input: string; answer?: string }[]) =>
    keep({ found: found.map(({ input, answer = "" }) => ({ input, output: answer })) });
  const edited = work.format.value.trim() && work.format.value !== work.inferred.value;
  inferenceFailure.value = offered.value = undefined;
  try {
    if (!statement && given.length === 0) return note([]);
    const { notation, samples } = module.inferFormat({ statement, samples: given });
    note(samples);
    if (!edited) setFormat(notation, keep, { inferred: notation });
    else if (notation !== work.inferred.value) offered.value = notation;
    else followWithExample();
  } catch (error) {
    if (!(error instanceof module.InferenceError)) throw error;
    note(error.found.samples);
    inferenceFailure.value = error.message;
    // The format of the statement before would test this one's programs on illegal inputs.
    if (!edited) keep({ format: "", inferred: "" });
  }
}

export function takeOffer(): void {
  if (offered.value) setFormat(offered.value, change, { inferred: offered.value });
  offered.value = undefined;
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
  const edited =
    work.file.value || (work.text.value.trim() && work.text.value !== work.example.value);
  if (!own || edited) return;
  const fitting = samples.value.find(
    ({ input }) =>
      input.length <= LONGEST_TEXT &&
      !(layoutOf(own, input, { rules: "all" }) instanceof InputError),
  );
  const example = fitting?.input ?? exampleText(own, 1) ?? "";
  if (example !== work.text.value) keep({ ...freshInput(example), example });
}

/** One step that Undo takes back. The programs stay. */
export function startAfresh(): void {
  const { statement, samples, found, format, inferred, example } = NO_WORK;
  inferenceFailure.value = offered.value = undefined;
  change({ ...freshInput(""), statement, samples, found, format, inferred, example });
}
