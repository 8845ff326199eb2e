import { grouped, type InputError } from "@gridsmith/io";
import type { RefObject, VNode } from "preact";
import { scrollToLines } from "../controls/text-box.tsx";
import { change } from "../state/document.ts";
import { isKept } from "../state/storage.ts";

export function LongFile({ file }: { file: File }): VNode {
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

interface MistakeProps {
  readonly error: InputError;
  readonly text: string;
  readonly box: RefObject<HTMLTextAreaElement | null>;
}

export function MistakeNote({ error, text, box }: MistakeProps): VNode {
  const line = text.split("\n")[error.line - 1] ?? "";
  const at = error.column - 1;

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
    <div class="message bad">
      <p role="alert">{error.message}</p>
      <div class="toolbar">
        <code class="excerpt">
          {line.slice(Math.max(0, at - 16), at)}
          <mark>{line[at] ?? " "}</mark>
          {line.slice(at + 1, at + 9)}
        </code>
        <button type="button" onClick={() => goTo(error)}>
          Go to line {error.line}
        </button>
      </div>
    </div>
  );
}
