import { grouped } from "@gridsmith/io";
import type { ComponentProps, RenderableProps, VNode } from "preact";
import { Exports } from "../controls/exports.tsx";
import { ReadOnlyText } from "../controls/text-block.tsx";
import { problemId } from "../state/document.ts";

export function AnswerCard({ whole, children }: RenderableProps<{ whole?: string | Blob }>): VNode {
  return (
    <section class="card answer" aria-labelledby="answer">
      <div class="card-head">
        <h2 id="answer">Answer</h2>
        {whole !== undefined && (
          <Exports what="answer" fileName={`${problemId.value}.ans`} content={() => whole} />
        )}
      </div>
      {children}
    </section>
  );
}

type PreviewProps = Omit<ComponentProps<typeof ReadOnlyText>, "label"> & { bytes: number };

export function Preview({ text, bytes, ...rest }: PreviewProps): VNode {
  const cut = text.length < bytes;
  // Half of a number would read as a wrong answer.
  const shown = cut ? `${text.replace(/\n.{1,80}$/, "\n")}…` : text;
  return (
    <>
      <ReadOnlyText label="Answer text" text={shown} mostRows={8} {...rest} />
      {cut && (
        <p class="hint">This is the start of {grouped(bytes)} bytes. Download has them all.</p>
      )}
    </>
  );
}
