import { createStore, type UseStore } from "idb-keyval";

// How work lies in IndexedDB. It is stored data: every later release has to open it.
//
//   ["v2", ID, STAMP, NAME, FILE]   one version of a document's work, whole
//   ["file", FILE]                  a long input, kept apart so that an edit does not copy it
//
// A record is never rewritten. A tab adds a new version, and deletes the one that it started from.
// So two tabs that start from the same version leave two, and neither can lose the other's work.

/** The key says all that the list of documents needs. `file` is empty if there is none. */
export type Version = [form: "v2", id: string, stamp: string, name: string, file: string];

export const store: UseStore = createStore("gridsmith", "documents");

export const isVersion = (key: IDBValidKey): key is Version => (key as Version)[0] === "v2";

/** Unique, and sorts by time. */
export const newStamp = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2);

/** A problem's first document has the problem's id, and any other has one of these. */
export const anotherId = (problem: string): string => `${problem}~${newStamp()}`;

export const problemOf = (id: string): string => id.split("~")[0];

/** The versions for which there is a later one of the same document. Keys come sorted. */
export function rivals(keys: readonly IDBValidKey[]): Version[] {
  return keys.filter(isVersion).filter(([, id], at, all) => all[at + 1]?.[1] === id);
}

export function unusedFiles(keys: readonly IDBValidKey[]): IDBValidKey[] {
  const used = keys.filter(isVersion).map((version) => version[4]);
  return keys.filter(
    (key) => Array.isArray(key) && key[0] === "file" && !used.includes(key[1] as string),
  );
}
