// Proposes lines from the samples alone, where the statement gives no hint.
import { EMPTY_ROW, type Hint } from "./hint.ts";
import type { SampleCursor } from "./match.ts";
import { knownSizes, type PartialLayout } from "./place.ts";
import { derived, type Proposal, propose } from "./proposals.ts";
import { FREE, fieldsOf, type LayoutLine } from "./shape.ts";

import { sizeValue } from "./size-value.ts";

const NO_HINT: Hint = { row: EMPTY_ROW, sentences: [] };

/** How many lines from the cursor on look alike. */
function runAt({ lines, at }: SampleCursor): number {
  const shape = (row: number): string => {
    const words = lines[row]?.words ?? [];
    return words.length === 1 ? `${words[0]?.length} symbols` : `${words.length} words`;
  };
  let end = at + 1;
  while (end < lines.length && !lines[end]?.afterBlank && shape(end) === shape(at)) end++;
  return end - at;
}

export function* proposeUnhinted(place: PartialLayout): Generator<Proposal> {
  const [cursor] = place.cursors;
  if (!cursor) return;
  const known = knownSizes(place.items);
  const run = runAt(cursor);
  const words = cursor.lines[cursor.at]?.words ?? [];
  const side = words.length > 1 ? words.length : (words[0]?.length ?? 0);
  const fixed = [...new Set([run, side])].filter((rows) => rows > 1 && run % rows === 0);
  const heights: (readonly [string | undefined, number])[] = [
    [undefined, 0],
    // Rows come before columns, where a square sample would allow either order.
    ...known.map(([name, cost]) => [name, cost * 1.5] as const),
    ...fixed.map((rows) => [String(rows), rows === side ? 0.8 : 1.6] as const),
    ...known.flatMap(([name, cost]) => derived(name).map((size) => [size, 2 + cost] as const)),
  ];
  const tried = new Set<string>();
  for (const [height, extra] of heights) {
    // A formula is only worth trying if no plain name has the same value.
    const values = place.cursors.map((one) => height && sizeValue(height, one.values)).join();
    if (extra >= 2 && tried.has(values)) continue;
    tried.add(values);
    for (const { item, cost } of propose(NO_HINT, height, true, place))
      yield { item, cost: cost + extra };
  }
  if (run > 1 && words.length === 1 && fieldsOf(place.items).every(({ name }) => name !== "G")) {
    const fields = [{ name: "G", said: "G", sizes: [FREE, FREE], holds: "symbols" as const }];
    const item: LayoutLine = { kind: "line", fields, guessed: true, sentences: [] };
    yield { item, cost: cursor.lines[cursor.at + run]?.afterBlank ? 3 : 5 };
  }
}
