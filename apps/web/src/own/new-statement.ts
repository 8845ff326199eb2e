import { pick } from "../state/address.ts";
import { addDocument, deleteDocument, documentId, keep, work } from "../state/document.ts";
import { notice } from "../state/notice.ts";
import { OWN } from "../state/work.ts";
import { isFormatEdited, isInputEdited } from "./edited.ts";

// Pasting the next problem over the last one must not have it judged by the last one's format,
// samples and reference, nor cost the user the last one.

/** A shorter text tells too little, as while it is being typed. */
const FEWEST_PHRASES = 12;
/** Statements from one judge share much of their wording, so this is more than half. */
const SHARED_BY_ONE_PROBLEM = 0.8;

/** The statement as it stood before the edits that have yet to be weighed. */
let before: { readonly id: string; readonly statement: string } | undefined;

/** To be called before each edit of the statement. */
export function noteStatement(): void {
  if (before?.id !== documentId.value)
    before = { id: documentId.value, statement: work.statement.value };
}

/** Whether the edits have put another problem's statement beside work on the last one. */
export function isAnotherProblem(): boolean {
  if (before?.id !== documentId.value) return false;
  const [old, fresh] = [phrasesOf(before.statement), phrasesOf(work.statement.value)];
  if (fresh.size < FEWEST_PHRASES) return false;
  const shared = [...fresh].filter((phrase) => old.has(phrase)).length;
  // One that is mostly part of the other has only been cut or added to.
  const differs = shared < SHARED_BY_ONE_PROBLEM * Math.min(old.size, fresh.size);
  if (differs && old.size >= FEWEST_PHRASES && hasOtherWork()) return true;
  before = undefined;
  return false;
}

function hasOtherWork(): boolean {
  const { solution, reference } = work.programs.value ?? {};
  const typed = solution?.source || reference?.source || work.samples.value.length > 0;
  return Boolean(typed) || isFormatEdited() || isInputEdited();
}

/** A saved page's markup is much the same for all of a judge's problems. */
const MARKUP = /<(script|style)\b[\s\S]*?(<\/\1>|$)|<\/?[a-z][^<>]*>/gi;

/** Each run of three words. */
function phrasesOf(text: string): Set<string> {
  const words = text.replace(MARKUP, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`));
}

/** Moves the new statement to a document of its own, and puts the old one back. */
export async function openAsNew(): Promise<void> {
  if (!before) return;
  const [last, statement] = [before, work.statement.value];
  before = undefined;
  const added = await addDocument(OWN, { statement });
  keep({ statement: last.statement }, last.id);
  if (!(await pick(added))) return;
  async function merge(): Promise<void> {
    keep({ statement: deleteDocument(added).statement }, last.id);
    await pick(last.id);
  }
  notice.value = {
    text: "That statement has opened as a new problem. The last one is in the list.",
    action: { label: "It is the same problem", run: merge },
  };
}
