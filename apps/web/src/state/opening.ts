import { InputError, quoted } from "@gridsmith/io";
import { openCases, type Problem } from "@gridsmith/testing";
import { pick } from "./address.ts";
import { change, documentId, isUntouched, undo, work } from "./document.ts";
import { readStart } from "./files.ts";
import { notice } from "./notice.ts";
import { problem } from "./reading.ts";
import { freshInput, LONGEST_TEXT } from "./work.ts";

/** An input that came from outside, and may be meant for another problem than the one in view. */
interface Arrival {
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
  const start = await readStart(file, LONGEST_TEXT);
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
export async function pickProblem(id: string): Promise<void> {
  const waiting = inView() === leftAt ? arrival : undefined;
  arrival = waiting;
  if (!(await pick(id)) || !waiting) return;
  // Arrow keys in the picker pass through other problems, so it waits until something is edited.
  leftAt = inView();
  if (waiting.input === inView() || !reads(problem.value, waiting)) return;
  const take = () => {
    arrival = undefined;
    change(freshInput(waiting.input));
  };
  if (!isUntouched()) {
    const action = { label: "Use it here", run: take };
    notice.value = { text: `${waiting.name} fits this problem.`, action };
    return;
  }
  take();
  notice.value = {
    text: `Brought ${waiting.name} along, as it fits this problem.`,
    action: { label: "Leave it", run: undo },
  };
}

function reads(problem: Problem | undefined, { input, start }: Arrival) {
  if (!problem) return false;
  try {
    for (const cases = openCases(problem, start, {}); cases.next(); );
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The start of a long file is bound to stop short.
    return input !== start && error.line >= start.split("\n").length - 1;
  }
}
