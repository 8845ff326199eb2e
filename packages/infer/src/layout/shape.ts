// A layout while it is being worked out: no bounds yet, and no sets of symbols.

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
}

export interface LayoutLine {
  readonly kind: "line";
  readonly fields: readonly LayoutField[];
  readonly guessed: boolean;
  /** The sentences that describe it. */
  readonly sentences: readonly string[];
}

export type LoopEnd = { readonly count: string } | { readonly until: string } | "to end";

export interface Loop {
  readonly kind: "repeat" | "cases";
  readonly turns: LoopEnd;
  readonly body: readonly LayoutItem[];
  /** Whether it numbers its turns as `i`. */
  readonly isNumbered?: boolean;
  readonly guessed: boolean;
}

export interface Choice {
  readonly kind: "either";
  readonly body: readonly LayoutLine[];
}

export type LayoutItem = LayoutLine | Loop | Choice;

export const countOf = ({ turns }: Loop): string | undefined =>
  typeof turns === "object" && "count" in turns ? turns.count : undefined;

export function linesOf(items: readonly LayoutItem[]): LayoutLine[] {
  return items.flatMap((item) => (item.kind === "line" ? [item] : linesOf(item.body)));
}

export function fieldsOf(items: readonly LayoutItem[]): LayoutField[] {
  return linesOf(items)
    .flatMap(({ fields }) => fields)
    .filter(({ holds }) => holds !== "its name");
}

/** The name that the notation reads a free size into. */
export function sizeName({ name, sizes }: LayoutField, at: number): string {
  if (sizes[at] !== FREE) return sizes[at] as string;
  return `${name}_${sizes.length === 1 ? "len" : at === 0 ? "rows" : "columns"}`;
}

export const wordLength = ({ name }: LayoutField): string => `${name}_len`;
