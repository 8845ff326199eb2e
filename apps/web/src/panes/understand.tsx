import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Figure } from "../board/figure.tsx";
import { NothingDrawn } from "../board/nothing-drawn.tsx";
import { Exports } from "../controls/exports.tsx";
import { Pager } from "../controls/pager.tsx";
import { listed } from "../state/document.ts";
import { caseIndex, drawnCase } from "../state/reading.ts";

const explanation = computed(() => drawnCase.value && listed.value?.explain(drawnCase.value));

/** The steps of the case on show, from the first. A picture stands only under its own sentence. */
export function Understand(): VNode {
  const [chosen, choose] = useState(0);
  useLayoutEffect(() => choose(0), [caseIndex.value]);
  const [problem, testCase, steps] = [listed.value, drawnCase.value, explanation.value];
  if (!problem || !testCase || !steps) return <NothingDrawn />;
  const number = caseIndex.value + 1;
  const last = steps.length - 1;
  const index = Math.min(chosen, last);
  // Whoever has come to the last step stays at it, however many steps an edit adds.
  const go = (to: number) => choose(to === last ? Number.POSITIVE_INFINITY : to);
  const { text, picture } = steps[index];
  return (
    <>
      <div class="toolbar">
        <Pager noun="step" index={index} count={steps.length} onChange={go} />
        <Exports
          what="SVG"
          named
          type="image/svg+xml"
          fileName={`${problem.id}-${number}.svg`}
          content={async () => (await import("./to-svg.ts")).toSvg(problem, testCase, number)}
        />
      </div>
      <p class="sentence" aria-live="polite">
        {text}
      </p>
      {picture && <Figure picture={picture} label="Picture of this step" />}
      <ol class="steps" aria-label="All steps">
        {steps.map(({ text }, at) => (
          <li key={at}>
            <button type="button" aria-current={at === index && "step"} onClick={() => go(at)}>
              {text}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
