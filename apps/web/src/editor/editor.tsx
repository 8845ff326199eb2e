import { inputCells, timesOf } from "@gridsmith/io";
import { MAX_DRAWN_CELLS } from "@gridsmith/picture";
import type { VNode } from "preact";
import { NothingDrawn } from "../board/nothing-drawn.tsx";
import { Pager } from "../controls/pager.tsx";
import { change, listedProblem, redo, samples, selectCase, undo, work } from "../state/document.ts";
import { withPart } from "../state/notice.ts";
import { caseIndex, type InputReading, lastReading, problem, reading } from "../state/reading.ts";
import { freshInput } from "../state/work.ts";
import { removeCase } from "./edits.ts";
import { FaultNote } from "./fault.tsx";
import { LinesView } from "./lines.tsx";

function nextSample(): void {
  const all = samples.value;
  const shown = all.findIndex(({ input }) => input === work.text.value);
  change(freshInput(all[(shown + 1) % all.length].input));
}

/** An edit that needs the generator, which is fetched first. */
const randomEdit = (name: keyof typeof import("./random-edits.ts")) => () => {
  const asked = problem.value;
  withPart(
    import("./random-edits.ts"),
    (edits) => asked && asked === problem.value && edits[name](asked),
  );
};

/** Not `disabled`, which would drop the keyboard's focus. */
const button = (label: string, usable: unknown, act: () => void, name?: string) => (
  <button type="button" aria-label={name} aria-disabled={!usable} onClick={() => usable && act()}>
    {label}
  </button>
);

export function Editor(): VNode {
  const drawn = lastReading.value;
  const outdated = drawn && !reading.value;
  return (
    <section class="card editor" aria-labelledby="editor">
      <div class="card-head">
        <h2 id="editor">Draw</h2>
        <div class="actions quiet">
          {button("Sample", samples.value.length, nextSample)}
          {listedProblem.value
            ? button("Random", reading.value, randomEdit("randomiseCase"))
            : button("Random", problem.value, randomEdit("freshExample"))}
          {button("Undo", work.past.value.length, undo)}
          {button("Redo", work.future.value.length, redo)}
        </div>
      </div>
      {outdated && (
        <div class="message warn">
          <p>
            This is the last input that could be read. It is locked until the{" "}
            {problem.value ? "input" : "format"} is mended.
          </p>
          {!listedProblem.value &&
            problem.value &&
            button("Draw a new example", true, randomEdit("freshExample"))}
        </div>
      )}
      {drawn ? (
        <div class="panel drawing" inert={outdated}>
          <Cases {...drawn} />
        </div>
      ) : (
        <NothingDrawn />
      )}
    </section>
  );
}

function Cases({ problem, cases, fault }: InputReading): VNode {
  const { format } = problem;
  const [count, testCase] = [cases.length, cases[caseIndex.value]];
  const changeable = format.counter || !timesOf(format.cases);
  const drawable = testCase && inputCells(testCase) <= MAX_DRAWN_CELLS;
  const { variable } = fault ?? {};
  const hasControl =
    variable && variable !== format.counter && !variable.implicit?.match(/index|turn/);
  const inPlace = hasControl && drawable && (variable.shared || fault?.case === caseIndex.value);
  const view = { problem, testCase, drawable, fault: inPlace ? fault : undefined };
  return (
    <>
      {testCase && <LinesView lines={format.head} view={view} turns={[]} />}
      {format.cases && (
        <div class="toolbar">
          <Pager noun="case" index={caseIndex.value} count={count} onChange={selectCase} />
          {changeable && (
            <div class="actions quiet">
              {button("Add", true, randomEdit("addCase"), "Add case")}
              {button("Remove", count > 1, removeCase, "Remove case")}
            </div>
          )}
        </div>
      )}
      {testCase && <LinesView lines={format.body} view={view} turns={[]} />}
      {!drawable && <NothingDrawn />}
      {!inPlace && <FaultNote fault={fault} />}
    </>
  );
}
