import { cellName } from "@gridsmith/io";
import type { VNode } from "preact";
import { selectCase } from "../state/document.ts";
import { type BrokenRule, caseIndex } from "../state/reading.ts";
import { nameOf } from "./view.ts";

/** Names a broken rule. It stands below what breaks it, so that no board moves under a stroke. */
export function FaultNote({ fault }: { fault: BrokenRule | undefined }): VNode | null {
  if (!fault) return null;
  const { rule, reason, variable, turns = [], cell, case: at } = fault;
  const elsewhere = at !== undefined && at !== caseIndex.value;
  const place = [
    elsewhere && `case ${at + 1}`,
    variable && (cell || turns.length > 0) && nameOf({ variable, turns }),
    cell && (variable?.shape.length === 1 ? `place ${cell.col + 1}` : cellName(cell)),
  ].filter(Boolean);
  return (
    <div class={rule?.limit ? "message warn fault" : "message bad fault"} aria-live="polite">
      <p>
        <strong>{rule?.limit ? "Past the judge's limits" : "This breaks a rule"}</strong>
        {place.length > 0 && ` at ${place.join(", ")}`}: {reason}.
      </p>
      {elsewhere && (
        <button type="button" onClick={() => selectCase(at)}>
          Go to case {at + 1}
        </button>
      )}
    </div>
  );
}
