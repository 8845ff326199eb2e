import { grouped, type InputError } from "@gridsmith/io";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Edit, EditBox } from "../controls/edit-box.tsx";
import { Exports } from "../controls/exports.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { type Lines, scrollToLines } from "../controls/text-box.tsx";
import { change, problemId, select, work } from "../state/document.ts";
import { noteArrival, openFile, openLongText } from "../state/opening.ts";
import { caseIndex, inputError, reading } from "../state/reading.ts";
import { isKept } from "../state/storage.ts";
import { freshInput, LONGEST_TEXT } from "../state/work.ts";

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

function LongFile({ file }: { file: File }): VNode {
  return (
    <>
      <div class="toolbar">
        <p>
          <code>{file.name}</code>, {grouped(file.size)} bytes
        </p>
        <button type="button" onClick={() => change({ file: undefined })}>
          Close file
        </button>
      </div>
      <p class="hint">An input this long is not compared with the judge's limits.</p>
      {!isKept(file) && <p class="message warn">It is too long to be kept over a reload.</p>}
    </>
  );
}

/** The lines of the case on show, if there are others. */
function caseLines(): Lines | undefined {
  const { starts = [], text = "" } = reading.value ?? {};
  const first = starts[caseIndex.value];
  const next = starts[caseIndex.value + 1] ?? text.trimEnd().split("\n").length;
  return starts.length > 1 ? { first, count: next - first } : undefined;
}

function followLine(line: number): void {
  const at = reading.value?.starts.findLastIndex((start) => start <= line) ?? -1;
  if (at >= 0) select(at);
}

function EditableText({ text }: { text: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const error = inputError.value;

  function edit(typed: string, { gesture, pasted, replacesAll }: Edit): void {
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

  function goTo({ line, column }: InputError): void {
    const area = box.current as HTMLTextAreaElement;
    const start = text
      .split("\n", line - 1)
      .reduce((sum, before) => sum + before.length + 1, column - 1);
    area.focus();
    area.setSelectionRange(start, start + 1);
    scrollToLines(area, { first: line - 1, count: 1 });
    const widest = text.split("\n").reduce((most, { length }) => Math.max(most, length), 1);
    area.scrollLeft = (column / widest) * area.scrollWidth - area.clientWidth / 2;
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
      {error && <Mistake error={error} text={text} onShow={() => goTo(error)} />}
      <Warnings warnings={reading.value?.warnings ?? []} />
      <p class="hint">Paste input here, or drop a file on the page.</p>
    </>
  );
}

function Mistake({
  error,
  text,
  onShow,
}: {
  error: InputError;
  text: string;
  onShow(): void;
}): VNode {
  const line = text.split("\n")[error.line - 1] ?? "";
  const at = error.column - 1;
  return (
    <div class="message bad">
      <p role="alert">{error.message}</p>
      <div class="toolbar">
        <code class="excerpt">
          {line.slice(Math.max(0, at - 16), at)}
          <mark>{line[at] ?? " "}</mark>
          {line.slice(at + 1, at + 9)}
        </code>
        <button type="button" onClick={onShow}>
          Go to line {error.line}
        </button>
      </div>
    </div>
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
