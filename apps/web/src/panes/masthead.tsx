import { byTechnique, directory } from "@gridsmith/problems/directory";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../controls/exports.tsx";
import { ThemeButton } from "../controls/theme-button.tsx";
import { pick } from "../state/address.ts";
import {
  addDocument,
  documentId,
  documentName,
  isUntouched,
  listedProblem,
  work,
} from "../state/document.ts";
import { notice } from "../state/notice.ts";
import { pickProblem } from "../state/opening.ts";
import { problemOf } from "../state/records.ts";
import { savedNames } from "../state/storage.ts";
import { OWN } from "../state/work.ts";

const API_DOCS = "docs/";

export function Masthead(): VNode {
  const { solution, reference } = work.programs.value ?? {};
  return (
    <header class="masthead">
      <p class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        <b>gridsmith</b>
        <span>Solve grid problems, see why, find your bug</span>
      </p>
      <Picker />
      <nav class="actions quiet" aria-label="Page">
        <CopyButton label="Copy link" text={() => linkToCopy(false)} />
        {(solution?.source || reference?.source) && (
          <CopyButton
            label="with programs"
            name="Copy link with programs"
            text={() => linkToCopy(true)}
          />
        )}
        <a href={API_DOCS} onClick={openDocs}>
          API
        </a>
        <ThemeButton />
      </nav>
    </header>
  );
}

const linkToCopy = async (withPrograms: boolean) =>
  (await import("../state/sharing.ts")).linkToCopy(withPrograms);

/** A static host has the page but no API, and would answer with its own error page. */
async function openDocs(event: MouseEvent): Promise<void> {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const reply = await fetch(API_DOCS, { method: "HEAD" }).catch(() => undefined);
  if (reply?.ok) location.assign(API_DOCS);
  else notice.value = { text: "This host has no API. Run gridsmith-server, and see its /docs." };
}

function Picker(): VNode {
  // The choice stands while its problem loads, or the arrow keys could not pass over it.
  const [loading, setLoading] = useState<string>();
  async function choose(id: string): Promise<void> {
    setLoading(id);
    await pickProblem(id);
    setLoading((latest) => (latest === id ? undefined : latest));
  }
  return (
    <div class="picker">
      <select
        aria-label="Problem"
        value={loading ?? documentId.value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {optionsFor(OWN, "Your own problem")}
        {byTechnique(directory).map(([technique, entries]) => (
          <optgroup key={technique} label={technique}>
            {entries.flatMap(({ id, title }) => optionsFor(id, title))}
          </optgroup>
        ))}
      </select>
      <button type="button" class={listedProblem.value && "primary"} onClick={newProblem}>
        {listedProblem.value ? "Paste your own" : "New problem"}
      </button>
    </div>
  );
}

function newProblem(): void {
  if (listedProblem.value || !isUntouched()) pick(addDocument(OWN));
}

/** A problem's documents, oldest first. Those that share a name are numbered. */
function optionsFor(problem: string, title: string): VNode[] {
  const names = { [problem]: title, ...savedNames.value, [documentId.value]: documentName.value };
  const ids = Object.keys(names)
    .filter((id) => problemOf(id) === problem)
    .sort();
  return ids.map((id, at) => {
    const before = ids.slice(0, at).filter((other) => names[other] === names[id]).length;
    return (
      <option key={id} value={id}>
        {before > 0 ? `${names[id]} (${before + 1})` : names[id]}
      </option>
    );
  });
}
