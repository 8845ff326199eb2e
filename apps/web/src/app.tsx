import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Editor } from "./editor/editor.tsx";
import { Answer } from "./panes/answer.tsx";
import { InputText } from "./panes/input-text.tsx";
import { Masthead } from "./panes/masthead.tsx";
import { Notices, Unsaved } from "./panes/notices.tsx";
import { StatementPane } from "./panes/statement.tsx";
import { activeTab, WorkbenchTabs } from "./panes/workbench-tabs.tsx";
import {
  documentId,
  documentName,
  listedProblem,
  problemId,
  redo,
  undo,
} from "./state/document.ts";
import { openFile } from "./state/opening.ts";

export function App(): VNode {
  useSignalEffect(() => {
    document.title = `${documentName.value} · gridsmith`;
  });
  useEffect(() => {
    addEventListener("keydown", undoOrRedo);
    addEventListener("dragover", takeFile);
    addEventListener("drop", takeFile);
  }, []);
  const arrangement = listedProblem.value ? (activeTab.value.wide ? "wide" : "") : "own";
  return (
    <>
      <Masthead />
      <main key={documentId.value} data-problem={problemId.value}>
        <Unsaved />
        <StatementPane />
        <div class={`bench ${arrangement}`}>
          {!listedProblem.value && <WorkbenchTabs />}
          <Editor />
          <div class="texts">
            {listedProblem.value && <Answer />}
            <InputText />
          </div>
          {listedProblem.value && <WorkbenchTabs />}
        </div>
      </main>
      <Notices />
    </>
  );
}

function undoOrRedo(event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  const hasItsOwn = (event.target as Element).closest(
    "textarea:not([readonly], [data-page-undo]), .cm-editor",
  );
  if (!(event.ctrlKey || event.metaKey) || hasItsOwn || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

/** A file is the input, unless the box that it was dropped on has taken it. */
function takeFile(event: DragEvent): void {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) openFile(file);
}
