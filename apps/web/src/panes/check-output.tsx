import { checkOutput, type ShownAnswer } from "@gridsmith/testing/judge";
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { Figure } from "../board/figure.tsx";
import { EditBox } from "../controls/edit-box.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { ReadOnlyText } from "../controls/text-block.tsx";
import { Tick } from "../controls/tick.tsx";
import { change, keep, listedProblem, selectCase, work } from "../state/document.ts";
import { readForBox } from "../state/files.ts";
import { caseIndex, reading } from "../state/reading.ts";
import { VerdictNote } from "./verdict.tsx";

const LONGEST_OUTPUT: number = 1 << 22;

/** The text of the file that was opened last. */
const fromFile = signal<string | undefined>(undefined);

const result = computed(() => {
  const [input, output] = [reading.value, work.output.value];
  if (!input?.answers || output.trim() === "") return undefined;
  // Selecting text to copy leaves out its last line end, so only a file shows whether there was one.
  const whole = output === fromFile.value || output.endsWith("\n") ? output : `${output}\n`;
  return checkOutput(input.problem, input.text, whole, { strict: work.strict.value });
});

function showWrongCase(): void {
  if (result.value?.case) selectCase(result.value.case - 1);
}

function openOutput(file: File): void {
  readForBox(file, LONGEST_OUTPUT, (output) => {
    fromFile.value = output;
    change({ output });
    showWrongCase();
  });
}

export function CheckOutput(): VNode {
  const { case: wrongCase, given, right } = result.value ?? {};
  const tooLarge = work.file.value || reading.value?.large;
  return (
    <>
      <EditBox
        label="Your output"
        placeholder="Paste what your program printed for the whole input, or drop its file here"
        rows={4}
        value={work.output.value}
        onEdit={(output, { gesture }) => {
          change({ output }, gesture);
          showWrongCase();
        }}
        onFile={openOutput}
      />
      <div class="toolbar">
        <Tick checked={work.strict.value} onChange={(strict) => keep({ strict })}>
          Strict about spaces and blank lines
        </Tick>
        <div class="actions quiet">
          <FileButton what="output" onFile={openOutput} />
        </div>
      </div>
      {!reading.value?.answers && (
        <p class="placeholder">
          {tooLarge
            ? "This input is too large to check here. The command line's check takes it."
            : "Mend the input first."}
        </p>
      )}
      {result.value && <VerdictNote {...result.value} />}
      {wrongCase !== undefined && wrongCase !== caseIndex.value + 1 ? (
        <button type="button" onClick={showWrongCase}>
          Show case {wrongCase}
        </button>
      ) : (
        <div class="side-by-side">
          <Side heading="Your answer" answer={given} />
          <Side heading="A right answer" answer={right} />
        </div>
      )}
    </>
  );
}

function Side({ heading, answer }: { heading: string; answer?: ShownAnswer }): VNode | null {
  if (!answer?.text) return null;
  const { text, picture } = answer;
  const textIsDrawn =
    listedProblem.value?.solver.answer.board && picture && text.split("\n").length > 3;
  return (
    <div>
      <h3>{heading}</h3>
      {!textIsDrawn && <ReadOnlyText label={heading} text={text} mostRows={5} />}
      {picture && (
        <Figure
          picture={picture}
          label={`${heading}, drawn`}
          target={result.value?.given?.picture?.subject}
          scrollGroup="answers"
        />
      )}
    </div>
  );
}
