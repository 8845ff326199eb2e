// A layout while it is being worked out: no bounds yet, and no sets of symbols.
import { memoised } from "@gridsmith/io";

/** The size of a string or grid that no line states. */
export const FREE = "?";

export interface LayoutField {
  readonly name: string;
  /** The statement's name for it, which differs where the statement uses one name twice. */
  readonly said: string;
  readonly sizes: readonly string[];
  readonly holds: "numbers" | "symbols" | "spaced symbols" | "words" | "its name";
  /** How many digits its numbers have after the point. */
  readonly decimals?: number;
  /** The statement's name for a length that no line reads. */
  readonly lengthName?: string;
}

interface Reading {
  readonly guessed: boolean;
  /** The sizes that the statement does not give. It is no guess if the samples bear them all out. */
  readonly doubts?: readonly string[];
}

export interface LayoutLine extends Reading {
  readonly kind: "line";
  readonly fields: readonly LayoutField[];
  /** The sentences that describe it. */
  readonly sentences: readonly string[];
}

export type LoopEnd = { readonly count: string } | { readonly until: string } | "to end";

export interface Loop extends Reading {
  readonly kind: "repeat" | "cases";
  readonly turns: LoopEnd;
  readonly body: readonly LayoutItem[];
  /** Whether it numbers its turns as `i`. */
  readonly isNumbered?: boolean;
}

export interface Choice {
  readonly kind: "either";
  readonly body: readonly LayoutLine[];
}

export type LayoutItem = LayoutLine | Loop | Choice;

export type Items = readonly LayoutItem[];

export const countOf = ({ turns }: Loop): string | undefined =>
  typeof turns === "object" && "count" in turns ? turns.count : undefined;

export function linesOf(items: readonly LayoutItem[]): LayoutLine[] {
  return items.flatMap((item) => (item.kind === "line" ? [item] : linesOf(item.body)));
}

/** One step of the search asks for them many times. */
export const fieldsOf: (items: Items) => readonly LayoutField[] = memoised((items) =>
  linesOf(items).flatMap(({ fields }) => fields.filter(({ holds }) => holds !== "its name")),
);

/** The name that the notation reads a free size into. */
export function sizeName({ name, sizes, lengthName }: LayoutField, at: number): string {
  if (sizes[at] !== FREE) return sizes[at] as string;
  return lengthName ?? `${name}_${sizes.length === 1 ? "len" : at === 0 ? "rows" : "columns"}`;
}

export const wordLength = ({ name }: LayoutField): string => `${name}_len`;
