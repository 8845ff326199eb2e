import { directory, findEntry } from "@gridsmith/problems/directory";
import type { WholeProblem } from "@gridsmith/testing";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { notice } from "./notice.ts";
import { anotherId, problemOf } from "./records.ts";
import { erase, openStorage, restore, type StoredWork, save } from "./storage.ts";
import {
  type Changes,
  NO_WORK,
  nameInList,
  OWN,
  type OwnSample,
  type WorkWithHistory,
} from "./work.ts";

/**
 * A problem, and work on it. A problem may have many documents: whatever would take the place of
 * the user's work, such as a link or another statement, becomes a new one.
 */
export interface Document {
  readonly id: string;
  /** Left out for a problem of the user's own, which is made from `work.format`. */
  readonly listed?: WholeProblem;
  readonly work: WorkWithHistory;
}

const MOST_UNDOS = 200;

const documents = new Map<string, Document>();
const current = signal<Document>({ id: "", work: NO_WORK });
let lastGesture: unknown;

export const shownDocument: ReadonlySignal<Document> = current;
export const documentId: ReadonlySignal<string> = computed(() => current.value.id);
export const problemId: ReadonlySignal<string> = computed(() => problemOf(current.value.id));
export const documentName: ReadonlySignal<string> = computed(() =>
  nameInList(current.value.work, current.value.listed?.title),
);
export const listedProblem: ReadonlySignal<WholeProblem | undefined> = computed(
  () => current.value.listed,
);

type Fields = { readonly [F in keyof WorkWithHistory]: ReadonlySignal<WorkWithHistory[F]> };

/** The document in view, a signal for each field. */
export const work = Object.fromEntries(
  (Object.keys(NO_WORK) as (keyof Fields)[]).map((field) => [
    field,
    computed(() => current.value.work[field]),
  ]),
) as Fields;

export const samples: ReadonlySignal<readonly OwnSample[]> = computed(
  () =>
    listedProblem.value?.samples ??
    [...work.found.value, ...work.samples.value].filter(({ input }) => input.trim()),
);

const blank = (id: string, listed?: WholeProblem, stored?: StoredWork): Document => ({
  id,
  listed,
  work: { ...NO_WORK, text: listed?.samples[0].input ?? "", ...stored },
});

function put(document: Document): void {
  documents.set(document.id, document);
  if (document.id === documentId.peek()) current.value = document;
}

/** Takes on another tab's changes. Which tab and case are on show stays each window's own choice. */
function follow(id: string, stored: StoredWork): void {
  const before = documents.get(id);
  const { tab, selected } = before?.work ?? NO_WORK;
  lastGesture = undefined;
  if (before) put(blank(id, before.listed, { ...stored, tab, selected }));
}

/** Settles once the list of saved documents is known. */
export const opened: Promise<void> = openStorage(follow);
const loads = new Map<string, Promise<void>>();

/** Fetches a document's problem, and whatever work the browser has kept for it. */
export async function loadDocument(id: string): Promise<Document> {
  const problem = problemOf(id);
  if (problem !== directory[0].id) await import("./rule-kinds.ts");
  const [listed] = await Promise.all([
    problem === OWN ? undefined : findEntry(problem).load(),
    opened,
  ]);
  if (!documents.has(id)) {
    put(blank(id, listed));
    loads.set(
      id,
      restore(id, (stored) => put(blank(id, listed, stored))),
    );
  }
  await loads.get(id);
  return documents.get(id) as Document;
}

/** Gives the id of a document that holds `work` and has taken the place of none. */
export async function addDocument(problem: string, work?: StoredWork): Promise<string> {
  const first = await loadDocument(problem);
  const added = blank(isUntouched(first) ? problem : anotherId(problem), first.listed, work);
  put(added);
  if (work) saveDocument(added);
  return added.id;
}

/** Gives the work that is gone, with which it can be added again. */
export function deleteDocument(id: string): WorkWithHistory {
  const { listed, work } = documents.get(id) as Document;
  put(blank(id, listed));
  erase(id);
  return work;
}

const saveDocument = ({ id, listed, work }: Document) =>
  save(id, nameInList(work, listed?.title), work);

export function showDocument(id: string): void {
  lastGesture = undefined;
  current.value = documents.get(id) as Document;
}

/** Whether nothing has been done in a document but to look at it. */
export function isUntouched({ id, listed, work }: Document = current.value): boolean {
  const { tab, selected, ...rest } = differing(work, blank(id, listed).work);
  return Object.values(rest).every((value) => Array.isArray(value) && value.length === 0);
}

/** Makes a change that Undo passes over: the case on show, or text in a box with its own undo. */
export function keep(changes: Partial<WorkWithHistory>, id: string = documentId.peek()): void {
  const before = documents.get(id) as Document;
  const changed = differing(changes, before.work);
  if (Object.keys(changed).length === 0) return;
  const after = { ...before, work: { ...before.work, ...changed } };
  put(after);
  saveDocument(after);
}

/** Makes an undoable change. Changes in a row with the same `gesture` are undone as one. */
export function change(changes: Changes, gesture?: unknown): void {
  const { work } = current.peek();
  const { selected, ...content } = differing(changes, work);
  if (Object.keys(content).length === 0) {
    keep(changes);
    return;
  }
  const continues = gesture !== undefined && gesture === lastGesture;
  const step = valuesOf({ ...changes, selected }, work);
  const past = continues ? work.past : [...work.past.slice(-MOST_UNDOS), step];
  lastGesture = gesture;
  notice.value = undefined;
  keep({ ...changes, past, future: NO_WORK.future });
}

/** Leaves no trace of a gesture, unless something else has been changed since. */
export function takeBack(gesture: unknown): void {
  if (gesture !== lastGesture) return;
  const past = work.past.peek();
  lastGesture = undefined;
  keep({ ...past.at(-1), past: past.slice(0, -1) });
}

export function selectCase(selected: number): void {
  keep({ selected });
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const { work } = current.peek();
  const step = work[from].at(-1);
  if (!step) return;
  lastGesture = undefined;
  notice.value = undefined;
  keep({ ...step, [from]: work[from].slice(0, -1), [to]: [...work[to], valuesOf(step, work)] });
}

export const undo = (): void => travel("past", "future");
export const redo = (): void => travel("future", "past");

function differing<T extends Partial<WorkWithHistory>>(changes: T, work: WorkWithHistory): T {
  const entries = Object.entries(changes) as [keyof WorkWithHistory, unknown][];
  return Object.fromEntries(entries.filter(([field, value]) => value !== work[field])) as T;
}

/** What `work` has for the fields that `changes` names. */
function valuesOf(changes: Changes, work: WorkWithHistory): Changes {
  const fields = Object.keys(changes) as (keyof Changes)[];
  return Object.fromEntries(fields.map((field) => [field, work[field]]));
}
