import { directory } from "@gridsmith/problems/directory";
import {
  documentId,
  isUntouched,
  loadDocument,
  opened,
  showDocument,
  shownDocument,
} from "./document.ts";
import { entryFor, namedBeforeReload, namedByEntry } from "./entries.ts";
import { complainOfLoading, type Notice, notice } from "./notice.ts";
import { preference } from "./preference.ts";
import { problemOf } from "./records.ts";
import { savedNames } from "./storage.ts";
import { OWN } from "./work.ts";

// An entry of the browser's history names a document, and never changes one. Its address shows
// that document as a link, for others: the page reads an address only if it names no saved document.

const lastDocument = preference("problem");

/** A document to show, with what there is to say of it. */
export interface Destination {
  readonly id?: string;
  readonly notice?: Notice;
}

/** Counts every request for a document, so that a slow one cannot overtake a later one. */
let requests = 0;

/** An address that cannot be brought up to date stays as it is: the page does not read it. */
function updateAddress(): void {
  import("./sharing.ts").then(
    ({ showInAddress }) => showInAddress(),
    () => {},
  );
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
  return true;
}

async function destination(): Promise<Destination> {
  await opened;
  const id = namedByEntry() ?? (documentId.value ? undefined : namedBeforeReload());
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
  if (!arrived.notice?.bad && !isUntouched()) updateAddress();
}

function homeDocument(): string {
  const last = lastDocument.get() ?? "";
  const isKnown = last === OWN || last in savedNames.value;
  return isKnown ? last : (directory.find(({ id }) => id === last) ?? directory[0]).id;
}

/** Opens what the address names or holds, and keeps the address up to date from then on. */
export async function followAddress(): Promise<void> {
  addEventListener("popstate", () => {
    notice.value = undefined;
    load().catch(() => complainOfLoading("That problem"));
  });
  await load();
  documentId.subscribe(lastDocument.set);
  let isFirst = true;
  shownDocument.subscribe(() => isFirst || updateAddress());
  isFirst = false;
}
