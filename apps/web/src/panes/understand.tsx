import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Figure } from "../board/figure.tsx";
import { NothingDrawn } from "../board/nothing-drawn.tsx";
import { Exports } from "../controls/exports.tsx";
import { Pager } from "../controls/pager.tsx";
import { listedProblem } from "../state/document.ts";
import { caseIndex, drawnCase } from "../state/reading.ts";

/** The steps of the case on show, from the first. A picture stands only under its own sentence. */
export function Understand(): VNode {
  const [chosen, choose] = useState(0);
  useLayoutEffect(() => choose(0), [caseIndex.value]);
  const [wantedQuery, chooseQuery] = useState(0);
  const [problem, testCase] = [listedProblem.value, drawnCase.value];
  const queries = testCase && problem?.solver.answer.queries?.(testCase);
  const query = queries ? Math.min(wantedQuery, queries - 1) : undefined;
  const steps = useMemo(
    () => testCase && problem?.explain(testCase, query),
    [problem, testCase, query],
  );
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
        {query !== undefined && (
          <select
            aria-label="Query"
            value={query}
            onChange={({ currentTarget }) => chooseQuery(currentTarget.selectedIndex)}
          >
            {Array.from({ length: queries ?? 0 }, (_, at) => (
              <option key={at} value={at}>
                Query {at + 1}
              </option>
            ))}
          </select>
        )}
        <Exports
          what="SVG"
          named
          type="image/svg+xml"
          fileName={`${problem.id}-${number}.svg`}
          content={async () =>
            (await import("./to-svg.ts")).toSvg(problem, testCase, number, query)
          }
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
