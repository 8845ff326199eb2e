import type { ToldLayout } from "./hint.ts";
import type { SampleCursor } from "./match.ts";
import { NameSupply } from "./naming.ts";
import { fieldsOf, type LayoutItem } from "./shape.ts";

/** Where the search stands: the items so far, and how far they reach into each sample. */
export interface PartialLayout {
  readonly told: ToldLayout;
  readonly items: readonly LayoutItem[];
  readonly cursors: readonly SampleCursor[];
}

export type Priced<T> = readonly [T, cost: number];

/** Caches by the items so far, as one step of the search asks about them many times. */
function remembered<T>(
  work: (items: readonly LayoutItem[]) => T,
): (items: readonly LayoutItem[]) => T {
  const answers = new WeakMap<readonly LayoutItem[], T>();
  return (items) => {
    if (!answers.has(items)) answers.set(items, work(items));
    return answers.get(items) as T;
  };
}

/** The single numbers read so far, as sizes: the latest line's first, and those not yet used before the others. */
export const knownSizes: (items: readonly LayoutItem[]) => Priced<string>[] = remembered(
  (items) => {
    const used = items.flatMap((item) => [
      ...fieldsOf([item]).flatMap(({ sizes }) => sizes),
      ...(item.kind === "repeat" && typeof item.turns === "object"
        ? Object.values(item.turns)
        : []),
    ]);
    return items
      .flatMap((item, line) =>
        item.kind === "line"
          ? item.fields.map((field, at) => ({
              field,
              order: (items.length - line) * 0.03 + at * 0.01,
            }))
          : [],
      )
      .filter(({ field }) => field.holds === "numbers" && field.sizes.length === 0)
      .map(({ field: { name }, order }) => [name, order + (used.includes(name) ? 0.15 : 0)]);
  },
);

const takenNames = remembered((items) => fieldsOf(items).map(({ name }) => name));

export function namesAt({ told, items }: PartialLayout): NameSupply {
  return new NameSupply(takenNames(items), told.allNames);
}
