import type { VNode } from "preact";
import { documentId, work } from "../state/document.ts";
import { inferredReasons } from "./following.ts";

/** The sentence or the evidence behind each line that is still as it was inferred. */
export function Reasons(): VNode | null {
  const found = inferredReasons.value;
  const lines = work.format.value.split("\n").map((line) => line.replace(/ \/\/ .*/, "").trim());
  const reasons = found?.id === documentId.value ? found.reasons : [];
  const kept = reasons.filter(({ text }) => lines.includes(text));
  if (kept.length === 0) return null;
  return (
    <details class="reasons">
      <summary>Where each line comes from</summary>
      <dl>
        {kept.map(({ line, text, sentence, evidence }) => (
          <div key={line}>
            <dt>
              <code>{text}</code>
            </dt>
            {sentence && (
              <dd>
                <q>{sentence}</q>
              </dd>
            )}
            {evidence && <dd class="hint">{evidence}</dd>}
          </div>
        ))}
      </dl>
    </details>
  );
}
