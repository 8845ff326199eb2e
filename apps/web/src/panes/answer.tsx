import { counted, grouped } from "@gridsmith/io";
import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { Exports } from "../controls/exports.tsx";
import { TextBlock } from "../controls/text-block.tsx";
import { type Background, background, cancel, restart } from "../state/background.ts";
import { problemId, select } from "../state/document.ts";
import { caseIndex, reading } from "../state/reading.ts";
import { Warnings } from "./input-text.tsx";
import { activeTab } from "./workbench-tabs.tsx";

const LONGEST_SHOWN = 50_000;

export function Answer(): VNode {
  const work = background.value;
  const answers = reading.value?.answers;
  const whole = work?.state === "done" ? work.answer : answers?.join("");
  const [peekedAt, setPeekedAt] = useState<unknown>();
  const hidden = activeTab.value.hidesAnswer && answers && peekedAt !== answers;
  return (
    <section class="card answer" aria-labelledby="answer">
      <div class="card-head">
        <h2 id="answer">Answer</h2>
        {whole !== undefined && (
          <Exports what="answer" fileName={`${problemId.value}.ans`} content={() => whole} />
        )}
      </div>
      {work && <LargeAnswer work={work} />}
      {answers && !hidden && <Answers answers={answers} />}
      {hidden && (
        <div class="placeholder">
          <p>Hidden while you try.</p>
          <button type="button" onClick={() => setPeekedAt(answers)}>
            Show the answer
          </button>
        </div>
      )}
      {!work && !answers && <p class="placeholder">Mend the input to see it.</p>}
    </section>
  );
}

/** The whole output, with the case on show shaded. */
function Answers({ answers }: { answers: readonly string[] }): VNode {
  const text = answers.join("");
  const starts = [0];
  for (const answer of answers)
    starts.push(starts[starts.length - 1] + answer.split("\n").length - 1);
  const at = caseIndex.value;
  const first = starts[at] + (answers[at]?.startsWith("\n") ? 1 : 0);
  return (
    <Preview
      text={text.slice(0, LONGEST_SHOWN)}
      bytes={text.length}
      shaded={answers.length > 1 ? { first, count: starts[at + 1] - first } : undefined}
      onLine={(line) => select(starts.findLastIndex((start) => start <= line))}
    />
  );
}

type PreviewProps = Omit<ComponentProps<typeof TextBlock>, "label"> & { bytes: number };

function Preview({ text, bytes, ...rest }: PreviewProps): VNode {
  const cut = text.length < bytes;
  // Half of a number would read as a wrong answer.
  const shown = cut ? `${text.replace(/\n.{1,80}$/, "\n")}…` : text;
  return (
    <>
      <TextBlock label="Answer text" text={shown} mostRows={8} {...rest} />
      {cut && (
        <p class="hint">This is the start of {grouped(bytes)} bytes. Download has them all.</p>
      )}
    </>
  );
}

function LargeAnswer({ work }: { work: Background }): VNode {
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
