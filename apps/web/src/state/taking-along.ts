import { InputError } from "@gridsmith/io";
import { openCases, type Problem } from "@gridsmith/testing";
import { change, samples, undo, work } from "./document.ts";
import { notice } from "./notice.ts";
import type { Arrival } from "./opening.ts";
import { problem } from "./reading.ts";
import { freshInput } from "./work.ts";

/** Puts an input that fits into the document in view, or only offers it if it would replace work. */
export function takeAlong(arrival: Arrival, onTaken: () => void): void {
  if (!reads(problem.value, arrival)) return;
  function take(): void {
    onTaken();
    change(freshInput(arrival.input));
  }
  if (!showsSample()) {
    const action = { label: "Use it here", run: take };
    notice.value = { text: `${arrival.name} fits this problem.`, action };
    return;
  }
  take();
  notice.value = {
    text: `Brought ${arrival.name} along, as it fits this problem.`,
    action: { label: "Leave it", run: undo },
  };
}

function showsSample(): boolean {
  if (work.file.value || work.attempts.value.length > 0) return false;
  return samples.value.some(({ input }) => input === work.text.value);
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
