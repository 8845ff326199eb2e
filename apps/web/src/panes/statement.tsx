import { showNotation } from "@gridsmith/io";
import type { VNode } from "preact";
import { onDemand } from "../controls/on-demand.tsx";
import { documentId, documentName, listedProblem } from "../state/document.ts";

const DocumentActions = onDemand(
  async () => (await import("./document-actions.tsx")).DocumentActions,
  null,
);

export function StatementPane(): VNode {
  if (!listedProblem.value) {
    return (
      <div class="statement title">
        <h1>{documentName.value}</h1>
        <p class="hint">
          Paste it, check the format, then find your bug. Nothing leaves this browser.
        </p>
        <DocumentActions />
      </div>
    );
  }
  const { id, source, timeLimit, statement, format } = listedProblem.value;
  return (
    <section class="statement" aria-labelledby="title">
      <div class="title">
        <h1 id="title">{documentName.value}</h1>
        <p class="hint">
          {source} · <code>{id}</code>
        </p>
        {documentId.value !== id && <DocumentActions />}
      </div>
      {statement.slice(0, -1).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <details>
        <summary>Input, output and limits</summary>
        <div class="limits">
          <pre>{showNotation(format).trimEnd()}</pre>
          <div>
            <p>{statement.at(-1)}</p>
            <p>Time limit: {timeLimit} s</p>
          </div>
        </div>
      </details>
    </section>
  );
}
