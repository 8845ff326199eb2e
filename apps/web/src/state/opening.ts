import { quoted } from "@gridsmith/io";
import { pick } from "./address.ts";
import { change, documentId, work } from "./document.ts";
import { withPart } from "./notice.ts";
import { freshInput, LONGEST_TEXT } from "./work.ts";

/** An input that came from outside, and may be meant for another problem than the one in view. */
export interface Arrival {
  readonly name: string;
  readonly input: string | File;
  /** The text, or the start of a long file. */
  readonly start: string;
}

let arrival: Arrival | undefined;
let leftAt: string | File | undefined;

const inView = () => work.file.value ?? work.text.value;

/** A short file goes into the text box. A long one is only solved. */
export async function openFile(file: File): Promise<void> {
  const id = documentId.value;
  const start = await withPart(import("./files.ts"), ({ readStart }) =>
    readStart(file, LONGEST_TEXT),
  );
  if (start === undefined || id !== documentId.value) return;
  const input = file.size > LONGEST_TEXT ? file : start;
  change(freshInput(input));
  noteArrival(quoted(file.name), input, start);
}

export function openLongText(text: string): Promise<void> {
  return openFile(new File([text], "pasted.in"));
}

export function noteArrival(name: string, input: string | File, start: string): void {
  arrival = { name, input, start };
  leftAt = input;
}

/** Goes to a document. An input that was just opened and fits it comes along, if it replaces no work. */
export async function pickProblem(wanted: string): Promise<void> {
  const waiting = inView() === leftAt ? arrival : undefined;
  arrival = waiting;
  if (!(await pick(wanted)) || !waiting) return;
  // Arrow keys in the picker pass through other problems, so it waits until something is edited.
  leftAt = inView();
  const id = documentId.value;
  const taken = () => {
    arrival = undefined;
  };
  if (waiting.input !== inView())
    withPart(
      import("./taking-along.ts"),
      ({ takeAlong }) => id === documentId.value && takeAlong(waiting, taken),
    );
}
