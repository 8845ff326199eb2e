import type { CheckResult } from "@gridsmith/testing/judge";
import type { VNode } from "preact";

const HEADLINES: Record<CheckResult["verdict"], string> = {
  AC: "✓ Accepted",
  WA: "✗ Wrong answer",
  PE: "✗ Wrong output format",
  FAIL: "Cannot judge this",
};

export function VerdictNote({
  verdict,
  reason,
  notes,
}: Pick<CheckResult, "verdict" | "reason" | "notes">): VNode {
  if (verdict === "AC" && notes.length > 0) {
    return (
      <div class="message warn" role="status">
        <strong>⚠ Right answers, but a strict judge would reject the spacing</strong>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    );
  }
  return (
    <div class={`message ${verdict === "AC" ? "good" : "bad"}`} role="status">
      <strong>{HEADLINES[verdict]}</strong>
      <p>{reason}</p>
    </div>
  );
}
