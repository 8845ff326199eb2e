import { directory } from "@gridsmith/problems/directory";
import { computed, type ReadonlySignal } from "@preact/signals";
import {
  documentId,
  listed,
  loadDocument,
  opened,
  problemId,
  showDocument,
  work,
} from "./document.ts";
import { foundInput } from "./finding.ts";
import { type Link, toFragment } from "./link.ts";
import { complainOfLoading, type Notice, notice } from "./notice.ts";
import { preference } from "./preference.ts";
import { problemOf } from "./records.ts";
import { savedNames } from "./storage.ts";
import { LONGEST_TEXT, OWN } from "./work.ts";

// An entry of the browser's history names a document, and never changes one. Its address shows
// that document as a link, for others: the page reads an address only if it names no saved document.

/** Browsers limit how often the address may change, and a drag changes the input on every frame. */
const SETTLE_MS = 120;

const lastDocument = preference("problem");
/** The document and the address, as they were before the address was last rewritten. */
const lastAddress = preference("address", "sessionStorage");

export const link: ReadonlySignal<Link> = computed(() => {
  const found = foundInput.value;
  const input = found ?? (work.file.value ? undefined : work.text.value);
  return {
    problem: problemId.value,
    selected: found === undefined ? work.selected.value : 0,
    input: input !== undefined && input.length <= LONGEST_TEXT ? input : undefined,
    format: listed.value ? undefined : work.format.value,
  };
});

/** A document to show, with what there is to say of it. */
export interface Destination {
  readonly id?: string;
  readonly notice?: Notice;
}

let timer: ReturnType<typeof setTimeout> | undefined;
/** Counts every request for a document, so that a slow one cannot overtake a later one. */
let requests = 0;

const entryFor = (document: string) => ({ version: 2, document });
const namedByEntry = (): string | undefined => history.state?.document;

function updateAddress(): void {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const [id, shown] = [documentId.value, link.value];
    const fragment = await toFragment(shown);
    if (shown !== link.value || id !== namedByEntry() || fragment === location.hash) return;
    lastAddress.set(id + location.hash);
    history.replaceState(entryFor(id), "", fragment);
  }, SETTLE_MS);
}

/** If the address is rewritten while a reload is on its way, Chromium loads the old one, unnamed. */
function namedBeforeReload(): string | undefined {
  const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const [id, hash] = lastAddress.get()?.split(/(?=#)/) ?? [];
  return type === "reload" && !documentId.value && (hash ?? "") === location.hash ? id : undefined;
}

/** Puts a document in view. False if it could not be, or another was asked for since. */
export async function pick(wanted: string | Promise<string>): Promise<boolean> {
  const request = ++requests;
  notice.value = undefined;
  const document = await Promise.resolve(wanted)
    .then(loadDocument)
    .catch(() => complainOfLoading("That problem"));
  if (!document || request !== requests) return false;
  // The address of the last document must not stand for this one, even for a moment.
  if (document.id !== documentId.value) history.pushState(entryFor(document.id), "", "#");
  showDocument(document.id);
  updateAddress();
  return true;
}

export async function currentLink(withPrograms: boolean): Promise<string> {
  const programs = withPrograms ? work.programs.value : undefined;
  return new URL(await toFragment({ ...link.value, programs }), location.href).href;
}

async function destination(): Promise<Destination> {
  await opened;
  const id = namedByEntry() ?? namedBeforeReload();
  if (id && id in savedNames.value) return { id };
  if (location.hash.length <= 1) return { id: id && problemOf(id) };
  const linked = await (await import("./open-link.ts")).openLink(location.hash);
  // The page wrote this address itself, for a document with nothing saved. That is no news.
  return id ? { id: linked.id } : linked;
}

async function load(): Promise<void> {
  const request = ++requests;
  const arrived = await destination();
  const { id } = await loadDocument(arrived.id ?? (documentId.value || homeDocument()));
  if (request !== requests) return;
  history.replaceState(entryFor(id), "");
  showDocument(id);
  if (arrived.notice) notice.value = arrived.notice;
  // A damaged link stays as it came until the next edit, so that it can still be mended.
  if (arrived.notice?.bad) clearTimeout(timer);
  else updateAddress();
}

function homeDocument(): string {
  const last = lastDocument.get() ?? "";
  const isKnown = last === OWN || last in savedNames.value;
  return isKnown ? last : (directory.find(({ id }) => id === last) ?? directory[0]).id;
}

/** Opens what the address names or holds, and keeps the address up to date from then on. */
export async function followAddress(): Promise<void> {
  link.subscribe(() => documentId.peek() && updateAddress());
  documentId.subscribe((id) => id && lastDocument.set(id));
  addEventListener("popstate", () => {
    notice.value = undefined;
    load().catch(() => complainOfLoading("That problem"));
  });
  await load();
}
