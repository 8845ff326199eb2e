import type { VNode } from "preact";
import { FindBug } from "../find-bug/find-bug.tsx";
import type { Report } from "../find-bug/search/session.ts";
import { change, documentId, keep, listed, samples, work } from "../state/document.ts";
import { currentReport } from "../state/finding.ts";
import { inputError, problem } from "../state/reading.ts";
import { asFileIfLong, freshInput } from "../state/work.ts";

function putOnBoard(text: string): void {
  change(freshInput(asFileIfLong(text, "counterexample.in")));
  const board = document.querySelector(".card.editor") as HTMLElement;
  // The board has yet to be drawn at its new size, so its top is what is brought into view.
  const { top } = board.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) board.scrollIntoView();
}

/** Find my bug, on the document in view. */
export function Finding(): VNode {
  if (!problem.value) {
    return (
      <p class="placeholder">The search needs a format. Paste a statement, or mend the format.</p>
    );
  }
  const [id, board] = [documentId.value, work.text.value];
  const own = {
    format: work.format.value,
    statement: work.statement.value || undefined,
    samples: samples.value.map(({ input, output }) => ({ input, output: output || undefined })),
  };
  return (
    <>
      {work.offered.value && (
        <p class="message warn">
          The statement has changed since you edited the format. Check the format first: inputs made
          from it may be illegal.
        </p>
      )}
      <FindBug
        document={id}
        subject={listed.value ? { id: listed.value.id } : own}
        programs={work.programs.value}
        onPrograms={(programs) => keep({ programs }, id)}
        input={work.file.value || inputError.value ? undefined : board}
        onInput={putOnBoard}
        report={currentReport.value as Report | undefined}
        onReport={(report) => keep({ finding: { report, board } }, id)}
      />
    </>
  );
}
