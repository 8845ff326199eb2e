import { type Signal, signal } from "@preact/signals";
import { get, keys, promisifyRequest } from "idb-keyval";
import { complain, notice } from "./notice.ts";
import { isVersion, newStamp, rivals, store, unusedFiles, type Version } from "./records.ts";
import type { Changes, WorkWithHistory } from "./work.ts";

const LARGEST_KEPT_FILE: number = 2 ** 27;
const MOST_KEPT_HISTORY: number = 2 ** 20;

/** The name stands in for the file, so that the next visit can say if the file never followed. */
export type StoredWork = Partial<WorkWithHistory> & { readonly fileName?: string };

/** How a document in this tab stands to the store. */
interface Standing {
  /** The versions that its work grew out of, which its next write deletes. */
  bases: readonly Version[];
  /** Work that is not yet in the store. */
  ahead?: { readonly name: string; readonly work: WorkWithHistory; sent?: boolean };
  refused?: boolean;
  file?: { readonly content: File; readonly key: string };
}

/** Each document's name by its id, whichever tab has saved it. */
export const savedNames: Signal<Readonly<Record<string, string>>> = signal({});
/** True while the browser refuses to store work. */
export const unsaved: Signal<boolean> = signal(false);

const standings = new Map<string, Standing>();
const otherTabs = new BroadcastChannel("gridsmith");
let onNewer: (id: string, work: StoredWork) => void;
let writes = 0;

export const isKept = (file: File): boolean => file.size <= LARGEST_KEPT_FILE;

function standingOf(id: string): Standing {
  if (!standings.has(id)) standings.set(id, { bases: [] });
  return standings.get(id) as Standing;
}

/** Reads the list, and from then on tells `follow` what other tabs make of this one's documents. */
export function openStorage(follow: typeof onNewer): Promise<void> {
  onNewer = follow;
  otherTabs.onmessage = refresh;
  // A tab that closes may have had no time to say what it stored.
  addEventListener("focus", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => (document.hidden ? send() : refresh()));
  addEventListener("beforeunload", (event) => {
    send();
    if (isAnyRefused()) event.preventDefault();
  });
  return refresh();
}

const isAnyRefused = () => [...standings.values()].some(({ refused }) => refused);

async function refresh(): Promise<void> {
  const versions = (await attempt(listVersions)) ?? [];
  const names = versions.map(([, id, , name]) => [id, name]);
  for (const [id, { ahead }] of standings) if (ahead) names.push([id, ahead.name]);
  savedNames.value = Object.fromEntries(names);
  for (const [, id, stamp] of versions) {
    const standing = standings.get(id);
    if (standing && !standing.ahead && standing.bases[0]?.[2] !== stamp)
      await restore(id, (work) => onNewer(id, work));
  }
}

async function listVersions(): Promise<Version[]> {
  let all = await keys(store);
  const hasRivals = rivals(all).length > 0;
  if (hasRivals || unusedFiles(all).length > 0 || all.some((key) => typeof key === "string")) {
    await attempt(async () => (await import("./tidying.ts")).tidyStore());
    all = await keys(store);
  }
  if (hasRivals)
    notice.value = { text: "Two tabs changed the same problem. Both versions are in the list." };
  return all.filter(isVersion);
}

/** Hands `use` a document's latest version, unless this tab has changed the document meanwhile. */
export async function restore(id: string, use: (work: StoredWork) => void): Promise<void> {
  const standing = standingOf(id);
  const { bases } = standing;
  await attempt(async () => {
    const range = IDBKeyRange.bound(["v2", id], ["v2", id, []]);
    const latest = await store("readonly", (all) =>
      promisifyRequest(all.openCursor(range, "prev")),
    );
    if (!latest) return;
    const [version, { fileName, ...work }] = [latest.key as Version, latest.value];
    const key = version[4];
    const isHeld = key === standing.file?.key;
    const file = isHeld
      ? standing.file?.content
      : key
        ? await get(["file", key], store)
        : undefined;
    if (standing.ahead || standing.bases !== bases) return;
    if (fileName && !file) complain(`${fileName} could not be kept. Open it again.`);
    standing.bases = [version];
    standing.file = file && { content: file, key };
    use({ ...work, file });
  });
}

export function save(id: string, name: string, work: WorkWithHistory): void {
  standingOf(id).ahead = { name, work };
  if (savedNames.peek()[id] !== name) savedNames.value = { ...savedNames.peek(), [id]: name };
  // A drag changes the work faster than it can be written. The write under way sends the latest.
  queueMicrotask(() => writes === 0 && send());
}

/** Deletes only what this tab has seen: a later version from another tab stays. */
export async function erase(id: string): Promise<void> {
  const { bases } = standingOf(id);
  standings.set(id, { bases: [] });
  await commit((records) => {
    for (const base of bases) records.delete(base);
  });
  await announce();
}

function send(): void {
  for (const [id, standing] of standings) if (standing.ahead?.sent !== true) write(id, standing);
}

async function write(id: string, standing: Standing): Promise<void> {
  const { ahead, bases } = standing;
  if (!ahead) return;
  ahead.sent = true;
  const { file, past, future, ...rest } = ahead.work;
  const isNewFile = file && file !== standing.file?.content;
  if (isNewFile || !file) standing.file = file && { content: file, key: newStamp() };
  const version: Version = ["v2", id, newStamp(), ahead.name, standing.file?.key ?? ""];
  const history = { past: lastThatFit(past), future: lastThatFit(future) };
  standing.bases = [...bases, version];
  writes++;
  const [isStored, isFileStored] = await Promise.all([
    commit((records) => {
      records.add({ ...rest, ...history, fileName: file?.name }, version);
      for (const base of bases) records.delete(base);
    }),
    // Apart, so that a file for which there is no room does not take the rest with it.
    !isNewFile || !isKept(file) || commit((records) => records.add(file, ["file", version[4]])),
  ]);
  writes--;
  const gone = isStored ? bases : [version];
  standing.bases = standing.bases.filter((base) => !gone.includes(base));
  standing.refused = !isStored || !isFileStored;
  if (standing.refused) standing.file = undefined;
  else if (standing.ahead === ahead) standing.ahead = undefined;
  unsaved.value = isAnyRefused();
  send();
  await announce();
}

async function announce(): Promise<void> {
  await refresh();
  otherTabs.postMessage("changed");
}

function lastThatFit(steps: readonly Changes[]): readonly Changes[] {
  let room = MOST_KEPT_HISTORY;
  const tooFar = steps.findLastIndex(({ text = "", file }) => {
    room -= text.length;
    return room < 0 || file;
  });
  return steps.slice(tooFar + 1);
}

function commit(change: (records: IDBObjectStore) => void): Promise<boolean | undefined> {
  return attempt(() =>
    store("readwrite", (records) => {
      change(records);
      // Left to commit by itself, it would be lost with a page that closes now.
      records.transaction.commit();
      return promisifyRequest(records.transaction).then(() => true);
    }),
  );
}

async function attempt<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    unsaved.value = true;
    return undefined;
  }
}
