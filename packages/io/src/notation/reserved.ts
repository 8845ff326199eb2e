import type { Variable } from "../format/tree.ts";

/** The words of the notation, which are no names in it. */
export const RESERVED: ReadonlySet<string> = new Set(
  "repeat cases until to end either or of spaced blank".split(" "),
);

/** A JSON format may use such a word as a name. In the notation it gains a `_`, or as many as make it new. */
export function shownName(word: string, variables: readonly Variable[]): string {
  if (!RESERVED.has(word)) return word;
  let shown = word;
  while (variables.some(({ name }) => name === shown)) shown += "_";
  return shown;
}
