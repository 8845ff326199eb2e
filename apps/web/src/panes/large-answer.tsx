import { counted } from "@gridsmith/io";
import type { VNode } from "preact";
import { type Background, background, cancel, restart } from "../state/background.ts";
import { AnswerCard, Preview } from "./answer-card.tsx";
import { Warnings } from "./input-text.tsx";

/** The answer to an input that a worker solves. */
export function LargeAnswer(): VNode {
  const work = background.value;
  return (
    <AnswerCard whole={work?.state === "done" ? work.answer : undefined}>
      {work && <Solving work={work} />}
    </AnswerCard>
  );
}

function Solving({ work }: { work: Background }): VNode {
  if (work.state === "done") {
    return (
      <>
        <p role="status">Solved {counted(work.cases, "case")}.</p>
        <Preview text={work.preview} bytes={work.answer.size} />
        <Warnings warnings={work.warnings} />
      </>
    );
  }
  const solving = work.state === "solving";
  return (
    <div class="toolbar">
      {solving && <progress aria-label="Solving" max={100} value={work.percent} />}
      {work.state === "cancelled" && <p role="status">Cancelled.</p>}
      {work.state === "failed" && (
        <p class="message bad" role="alert">
          {work.message}
        </p>
      )}
      <button type="button" onClick={solving ? cancel : restart}>
        {solving ? "Cancel" : "Solve again"}
      </button>
    </div>
  );
}
