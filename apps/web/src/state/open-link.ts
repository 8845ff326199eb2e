import { findEntry, UnknownProblemError } from "@gridsmith/problems/directory";
import type { Destination } from "./address.ts";
import { addDocument, type Document, isUntouched, keep, loadDocument } from "./document.ts";
import { fromFragment, LinkError, type ShareLink } from "./link.ts";
import { problemOf } from "./records.ts";
import { savedNames } from "./storage.ts";
import { asFileIfLong, freshInput, OWN } from "./work.ts";

/** Finds the document that holds all that a link does, or else adds one. */
export async function openLink(fragment: string): Promise<Destination> {
  try {
    const link = await fromFragment(fragment);
    return await documentFor(link.problem === OWN ? OWN : findEntry(link.problem).id, link);
  } catch (error) {
    if (!(error instanceof LinkError || error instanceof UnknownProblemError)) throw error;
    const text = `This link cannot be opened: ${error.message}`.replace(/\b$/, ".");
    return { notice: { text, bad: true } };
  }
}

async function documentFor(problem: string, link: ShareLink): Promise<Destination> {
  const { input, format, programs, selected } = link;
  const view = { selected, ...(programs && { tab: "Find my bug" }) };
  const saved = Object.keys(savedNames.value).filter((id) => problemOf(id) === problem);
  const documents = await Promise.all([problem, ...saved].map(loadDocument));
  const same = documents.find((document) => holds(document, link));
  if (same) {
    keep(view, same.id);
    return { id: same.id };
  }
  const [first] = documents;
  const isBeside = !isUntouched(first);
  const id = await addDocument(problem, {
    ...(input !== undefined && freshInput(asFileIfLong(input, "link.in"))),
    ...(first.listed
      ? // An input for a catalogue problem is most often sent to be tried on the user's program.
        {
          name: isBeside ? `${first.listed.title}, from a link` : "",
          programs: first.work.programs,
        }
      : { format: format ?? "" }),
    ...(programs && { programs }),
    ...view,
  });
  const text = "The link has opened as a new problem. Your own work is in the list.";
  return { id, notice: isBeside ? { text } : undefined };
}

function holds({ listed, work }: Document, { input, format = "", programs }: ShareLink): boolean {
  return (
    (input === undefined || (input === work.text && !work.file)) &&
    (listed !== undefined || format === work.format) &&
    (!programs || JSON.stringify(programs) === JSON.stringify(work.programs))
  );
}
