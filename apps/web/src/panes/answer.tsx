import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { onDemand } from "../controls/on-demand.tsx";
import { selectCase } from "../state/document.ts";
import { caseIndex, largeInput, reading } from "../state/reading.ts";
import { AnswerCard, Preview } from "./answer-card.tsx";
import { activeTab } from "./workbench-tabs.tsx";

const LONGEST_SHOWN = 50_000;

const LargeAnswer = onDemand(async () => (await import("./large-answer.tsx")).LargeAnswer);

export function Answer(): VNode {
  const answers = reading.value?.answers;
  const [peekedAt, setPeekedAt] = useState<unknown>();
  if (largeInput.value !== undefined) return <LargeAnswer />;
  const hidden = activeTab.value.hidesAnswer && answers && peekedAt !== answers;
  return (
    <AnswerCard whole={answers?.join("")}>
      {answers && !hidden && <Answers answers={answers} />}
      {hidden && (
        <div class="placeholder">
          <p>Hidden while you try.</p>
          <button type="button" onClick={() => setPeekedAt(answers)}>
            Show the answer
          </button>
        </div>
      )}
      {!answers && <p class="placeholder">Mend the input to see it.</p>}
    </AnswerCard>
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
      onLine={(line) => selectCase(starts.findLastIndex((start) => start <= line))}
    />
  );
}
