import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { FileButton } from "../controls/file-button.tsx";
import { SourceBox } from "../controls/source-box.tsx";
import { documentId, work } from "../state/document.ts";
import { readForBox } from "../state/files.ts";
import { complainOfLoading } from "../state/notice.ts";
import { inferenceFailure, inferFromStatement, setSource } from "./following.ts";
import { FormatPane } from "./format-pane.tsx";
import { Samples } from "./samples.tsx";
import "./own.css";

const LONGEST_STATEMENT: number = 1 << 21;

async function openStatement(file: File): Promise<void> {
  const module = await import("@gridsmith/infer").catch(() => complainOfLoading("Inference"));
  if (!module) return;
  readForBox(
    file,
    LONGEST_STATEMENT,
    (statement) => setSource({ statement }),
    module.decodeStatement,
  );
}

/** The statement and samples, beside the format that is read from them. */
export function OwnProblem(): VNode {
  // The user may have left before they were read, and why they gave nothing is not stored.
  useEffect(() => {
    if (work.statement.value || work.samples.value.length > 0) inferFromStatement(documentId.value);
  }, []);
  const failure = inferenceFailure.value;
  return (
    <div class="own-problem">
      <div class="panel">
        <div class="toolbar">
          <h2>Statement</h2>
          <div class="actions quiet">
            <FileButton what="statement" onFile={openStatement} />
          </div>
        </div>
        <SourceBox
          label="Statement"
          class="text prose"
          wrap="soft"
          rows={11}
          placeholder="Select the whole problem on the judge's page, copy it, and paste it here. A saved page can be dropped here too."
          value={work.statement.value}
          onText={(statement) => setSource({ statement })}
          onFile={openStatement}
        />
        {failure?.id === documentId.value && (
          <p class="message bad lines" role="alert">
            {failure.message}
          </p>
        )}
        <Samples />
      </div>
      <FormatPane />
    </div>
  );
}
