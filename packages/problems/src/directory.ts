import type { WholeProblem } from "@gridsmith/testing";
import { HEADINGS } from "./headings.ts";
import { findNamed, type Heading } from "./names.ts";

export { UnknownProblemError } from "./names.ts";

export interface Entry extends Heading {
  load(): Promise<WholeProblem>;
}

/** The catalogue by its headings alone, for a program that should load only the problem that it needs. */
export const directory: readonly Entry[] = HEADINGS.map((heading) => ({
  ...heading,
  // A body that imported its own heading would make each heading a file to load at start-up.
  load: async () => ({ ...heading, ...(await import(`./problems/${heading.id}/index.ts`)).body }),
}));

export function findEntry(name: string): Entry {
  return findNamed(directory, name);
}

/** The entries under each technique, both in the order in which they first appear. */
export function byTechnique<T extends Pick<Entry, "technique">>(
  entries: readonly T[],
): [technique: string, entries: T[]][] {
  const techniques = new Set(entries.map(({ technique }) => technique));
  return [...techniques].map((name) => [
    name,
    entries.filter(({ technique }) => technique === name),
  ]);
}
