// Where the search stands, and the names and sizes that the next line may have.
import { memoised } from "@gridsmith/io";
import type { Framing, RowHint, ToldLayout } from "./hint.ts";
import { type SampleCursor, sampleDecimals } from "./match.ts";
import { countOf, fieldsOf, type Items, type LayoutField, type LayoutItem } from "./shape.ts";

/** The items so far, and how far they reach into each sample. */
export interface PartialLayout {
  readonly told: ToldLayout;
  readonly framing: Framing;
  readonly items: readonly LayoutItem[];
  readonly cursors: readonly SampleCursor[];
}

export type Priced<T> = readonly [T, cost: number];

const RESERVED = /^(repeat|cases|until|to|end|either|or|of|spaced|blank|for|in)$/;

const INVENTED = {
  header: "nmkqprsuvw",
  later: "qkprsuvw",
  repeated: "xyzwuvpqrs",
  array: "abcdef",
  string: "stuvw",
  matrix: "ABCDEF",
  grid: "SGTUVW",
};

export const isNumber = ({ holds, sizes }: LayoutField): boolean =>
  holds === "numbers" && sizes.length === 0;

/** The single numbers that a size may use. */
const numbersIn = memoised((items: Items) =>
  items.flatMap((item) => (item.kind === "line" ? item.fields.filter(isNumber) : [])),
);

const pricedSizes = memoised((items: Items) => {
  const sizes = fieldsOf(items).flatMap((field) => field.sizes);
  const used = [...sizes, ...items.map((item) => item.kind === "repeat" && countOf(item))];
  return items.flatMap((item, line) =>
    numbersIn([item]).map(({ name }, at): Priced<string> => {
      return [name, (items.length - line) * 0.03 + at * 0.01 + (used.includes(name) ? 0.15 : 0)];
    }),
  );
});

/** Those numbers as sizes: the latest line's first, and the unused before the used. The count of cases is none. */
export const knownSizes = ({ items, framing }: PartialLayout): Priced<string>[] =>
  pricedSizes(items).slice(framing === "counted" ? 1 : 0);

/** A size in the layout's names. Of two numbers that the statement calls alike, it means the later. */
export function sizeAt(size: string, place: PartialLayout, head: LayoutField[] = []): string {
  const numbers = [...numbersIn(place.items), ...head];
  return size.replace(
    /\w+/g,
    (word) => numbers.findLast(({ said }) => said === word)?.name ?? word,
  );
}

/** Tells the names that no earlier line has. An `R_i` is new after a plain `R`. */
export function isUnused({ items }: PartialLayout, row?: RowHint): (name: string) => boolean {
  const [fields, numbers] = [fieldsOf(items), numbersIn(items)];
  return (name) =>
    fields.every(
      (one) => one.said !== name || (row?.tables.includes(name) && numbers.includes(one)),
    );
}

/** The digits after the point of these words: as many as are stated, if that is enough. */
export function decimalsOf(words: readonly string[], { told }: PartialLayout): number {
  const shown = sampleDecimals(words);
  return shown && Math.max(shown, told.decimals ?? 0);
}

export type Namer = (
  said: string | undefined,
  role: keyof typeof INVENTED,
  rest: Omit<LayoutField, "name" | "said">,
) => LayoutField;

/** Gives fields names that none has yet. An invented one must not be mistaken for one of the statement's. */
export function namer({ items, told }: PartialLayout, beside: LayoutField[] = []): Namer {
  const taken = new Set([...fieldsOf(items), ...beside].map(({ name }) => name));
  const isFree = (name: string): boolean => !taken.has(name) && !RESERVED.test(name);
  return (said, role, rest) => {
    const base =
      said ?? [...INVENTED[role]].find((one) => isFree(one) && !told.allNames.includes(one)) ?? "v";
    let name = base;
    for (let copy = 2; !isFree(name); copy++) name = `${base}_${copy}`;
    taken.add(name);
    return { name, said: said ?? name, ...rest };
  };
}
