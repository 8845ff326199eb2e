import { computed, type ReadonlySignal } from "@preact/signals";
import { work } from "./document.ts";
import type { KeptReport } from "./work.ts";

const isSameBoard = () => !work.file.value && work.finding.value?.board === work.text.value;

/** The last search's report, unless it is about another format, or a board that has changed. */
export const currentReport: ReadonlySignal<KeptReport | undefined> = computed(() => {
  const report = work.finding.value?.report;
  if (!report) return undefined;
  const { subject, input } = report.task;
  if ("format" in subject && subject.format !== work.format.value) return undefined;
  // A counterexample shows its own input. Any other word on "this input" means the board's.
  return input === undefined || report.found?.shown || isSameBoard() ? report : undefined;
});

/** The counterexample on show, until the user turns to another input on the board. */
export const foundInput: ReadonlySignal<string | undefined> = computed(() =>
  work.tab.value === "Find my bug" && work.finding.value?.board === work.text.value
    ? currentReport.value?.found?.shown?.input
    : undefined,
);
