import { counted, InputError } from "@gridsmith/io";
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { Exports } from "../controls/exports.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { CodeEditor, type Mark } from "../find-bug/code-editor.tsx";
import { change, keep, samples, work } from "../state/document.ts";
import { readForBox } from "../state/files.ts";
import { layoutOf, ownFormat, problem } from "../state/reading.ts";
import { LONGEST_TEXT } from "../state/work.ts";
import { openFormat, setFormat, takeOffer } from "./following.ts";
import { Reasons } from "./reasons.tsx";

const EXAMPLE = `n m q
S[n][m] of ".#S"
repeat q
  r c

1 <= n, m <= 1000
1 <= q <= 10^5
1 <= r <= n
1 <= c <= m
count(S, "S") = 1
S[r][c] != "#"
`;

const DOUBT = /\/\/\s*(guessed\b|unstated:)/;

const marks = computed((): Mark[] => {
  const error = ownFormat.value;
  const doubts = work.format.value
    .split("\n")
    .flatMap((text, at): Mark[] => (DOUBT.test(text) ? [{ line: at + 1, kind: "highlight" }] : []));
  if (!(error instanceof InputError)) return doubts;
  const { line, column, reason } = error;
  const others = doubts.filter((doubt) => doubt.line !== line);
  return [...others, { line, column, kind: "error", message: reason }];
});

/** What the format makes of each sample that it refuses. */
const misfits = computed(() =>
  samples.value.flatMap(({ input }, at) => {
    const read = problem.value && layoutOf(problem.value, input, { rules: "all" });
    return read instanceof InputError ? [`Sample ${at + 1} does not fit: ${read.message}`] : [];
  }),
);

const openFile = (file: File) => readForBox(file, LONGEST_TEXT, openFormat);

function drop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  openFile(file);
}

/** The button goes away with its tab, and on a phone it is a long way below the next one. */
function goToFinding(): void {
  keep({ tab: "Find my bug" });
  const tab = document.querySelector<HTMLElement>("[role=tab]:last-child");
  tab?.scrollIntoView({ block: "nearest" });
  tab?.focus();
}

export function FormatPane(): VNode {
  const text = work.format.value;
  return (
    <div class="panel format" onDropCapture={drop}>
      <div class="toolbar">
        <h2>Format</h2>
        <div class="actions quiet">
          <a href="notation.html" target="_blank" rel="noopener">
            Notation
          </a>
          <FileButton what="format" onFile={openFile} />
          {text && <Exports what="format" fileName="problem.format" content={() => text} />}
        </div>
      </div>
      {work.offered.value && (
        <div class="message warn">
          <p>The statement now reads differently, but you have edited this format.</p>
          <button type="button" onClick={takeOffer}>
            Use the new reading
          </button>
        </div>
      )}
      <CodeEditor
        label="Format"
        language="format"
        value={text}
        marks={marks.value}
        placeholder="It appears here. Or write it yourself."
        onChange={(format) => setFormat(format, keep)}
      />
      {text.trim() ? (
        <Standing />
      ) : (
        <button type="button" onClick={() => setFormat(EXAMPLE, change, { inferred: EXAMPLE })}>
          Start from an example
        </button>
      )}
      <Reasons />
    </div>
  );
}

/** How far the format can be trusted. */
function Standing(): VNode | null {
  const format = ownFormat.value;
  if (!format) return null;
  if (format instanceof InputError) {
    return (
      <p class="unseen" role="alert">
        {format.message}
      </p>
    );
  }
  const { guessed, unstated } = format.doubts;
  const count = samples.value.length;
  const doubts = [
    guessed.length > 0 && `${counted(guessed.length, "line is a guess", "lines are guesses")}`,
    unstated.length > 0 &&
      `${counted(unstated.length, "promise")} of the statement could not be made a rule`,
  ].filter(Boolean);
  return (
    <>
      {misfits.value.map((misfit) => (
        <p key={misfit} class="message bad">
          {misfit}
        </p>
      ))}
      {doubts.length > 0 && (
        <p class="message warn">
          {doubts.join(", and ")}. Check the shaded lines: inputs made from this format may be
          illegal.
        </p>
      )}
      <div class="toolbar">
        <p class="hint">
          {count === 0 && "No sample has checked this format."}
          {count > 0 && `It reads ${count - misfits.value.length} of ${counted(count, "sample")}.`}
        </p>
        <button type="button" class="primary" onClick={goToFinding}>
          Next: find my bug
        </button>
      </div>
    </>
  );
}
