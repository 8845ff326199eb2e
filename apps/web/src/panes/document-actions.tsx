import type { VNode } from "preact";
import { pick } from "../state/address.ts";
import {
  addDocument,
  deleteDocument,
  documentId,
  documentName,
  isUntouched,
  keep,
  problemId,
} from "../state/document.ts";
import { notice } from "../state/notice.ts";

function rename(): void {
  const name = prompt("Name this problem", documentName.value);
  if (name !== null) keep({ name });
}

async function remove(): Promise<void> {
  const [problem, name] = [problemId.value, documentName.value];
  const work = deleteDocument(documentId.value);
  await pick(problem);
  notice.value = {
    text: `Deleted “${name}”.`,
    action: { label: "Bring it back", run: () => pick(addDocument(problem, work)) },
  };
}

/** For a problem of the user's own, or a further document of a catalogue problem. */
export function DocumentActions(): VNode {
  const isEmpty = isUntouched() && documentId.value === problemId.value;
  return (
    <div class="actions quiet">
      <button type="button" onClick={rename}>
        Rename
      </button>
      <button type="button" aria-disabled={isEmpty} onClick={() => isEmpty || remove()}>
        Delete
      </button>
    </div>
  );
}
