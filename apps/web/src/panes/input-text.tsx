import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { EditBox, type TextEdit } from "../controls/edit-box.tsx";
import { Exports } from "../controls/exports.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import type { LineRange } from "../controls/text-box.tsx";
import { change, problemId, selectCase, work } from "../state/document.ts";
import { noteArrival, openFile, openLongText } from "../state/opening.ts";
import { caseIndex, inputError, reading } from "../state/reading.ts";
import { freshInput, LONGEST_TEXT } from "../state/work.ts";

const LongFile = onDemand(async () => (await import("./input-notes.tsx")).LongFile, null);
const MistakeNote = onDemand(async () => (await import("./input-notes.tsx")).MistakeNote, null);

export function InputText(): VNode {
  const [text, file] = [work.text.value, work.file.value];
  return (
    <section class="card input" aria-labelledby="input">
      <div class="card-head">
        <h2 id="input">Input</h2>
        <div class="actions quiet">
          <FileButton what="input" onFile={openFile} />
          {!file && (
            <Exports what="input" fileName={`${problemId.value}.in`} content={() => text} />
          )}
        </div>
      </div>
      {file ? <LongFile file={file} /> : <EditableText text={text} />}
    </section>
  );
}

/** The lines of the case on show, if there are others. */
function caseLines(): LineRange | undefined {
  const { starts = [], text = "" } = reading.value ?? {};
  const first = starts[caseIndex.value];
  const next = starts[caseIndex.value + 1] ?? text.trimEnd().split("\n").length;
  return starts.length > 1 ? { first, count: next - first } : undefined;
}

function followLine(line: number): void {
  const at = reading.value?.starts.findLastIndex((start) => start <= line) ?? -1;
  if (at >= 0) selectCase(at);
}

function EditableText({ text }: { text: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const error = inputError.value;

  function edit(typed: string, { gesture, pasted, replacesAll }: TextEdit): void {
    if (typed.length > LONGEST_TEXT) openLongText(typed);
    else change(replacesAll ? freshInput(typed) : { text: typed }, gesture);
    if (pasted) noteArrival("the pasted text", typed, typed);
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TEXT || !box.current) return;
    event.preventDefault();
    openLongText(
      text.slice(0, box.current.selectionStart) + pasted + text.slice(box.current.selectionEnd),
    );
  }

  return (
    <>
      <EditBox
        box={box}
        label="Input text"
        placeholder="Paste contest input, or drop a file"
        aria-invalid={error !== undefined && text !== ""}
        rows={10}
        value={text}
        shaded={error ? { first: error.line - 1, count: 1 } : caseLines()}
        onLine={followLine}
        onEdit={edit}
        onPaste={paste}
      />
      {error && <MistakeNote error={error} text={text} box={box} />}
      <Warnings warnings={reading.value?.warnings ?? []} />
      <p class="hint">Paste input here, or drop a file on the page.</p>
    </>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): VNode {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="message">
          Note: {warning}
        </p>
      ))}
    </>
  );
}
