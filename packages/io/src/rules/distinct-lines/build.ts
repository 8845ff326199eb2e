import { type Frame, type Rule, repeatOf, type Variable } from "../../format/index.ts";
import type { Building, Follower, TableWork } from "../../mending/index.ts";
import type { Whole } from "../../whole.ts";
import { type DistinctLines, lineKey } from "./check.ts";

export function building({ variable, axis }: DistinctLines, rule: Rule): Building {
  if (rule.spans) return { plan: () => ({ follow: (frame) => newEachTurn(variable, frame) }) };
  function mend(work: TableWork): void {
    const seen = new Set<string>();
    const lines = axis === "rows" ? work.table.rows : work.table.cols;
    for (let line = 0; line < lines; line++) {
      const key = newLine(work, axis, line, seen);
      if (key === undefined) return;
      seen.add(key);
    }
  }
  return { table: { order: 70, mend } };
}

function newEachTurn(variable: Variable, { slots }: Frame): Follower {
  const seen = new Set<string>();
  let latest = "";
  return {
    repeat: repeatOf(variable),
    beforeRepeat: () => seen.clear(),
    mend(work) {
      if (work.variable !== variable) return false;
      latest = lineKey(work.table, "rows", 0);
      if (!seen.has(latest)) return false;
      if (newLine(work, "rows", 0, seen) === undefined) work.effort = Infinity;
      return true;
    },
    afterTurn() {
      if (slots[variable.slot] !== undefined) seen.add(latest);
    },
  };
}

const MOST_TRIES = 200;

/** Changes cells of one row or column until it is unlike all of `seen`, and gives its key. */
function newLine(
  work: TableWork,
  axis: "rows" | "columns",
  line: number,
  seen: ReadonlySet<string>,
): string | undefined {
  const { table, range } = work;
  const length = axis === "rows" ? table.cols : table.rows;
  const width = Math.min(2 ** 20, Number(range.max) - Number(range.min) + 1);
  // A fixed stream of choices, so that mending needs no chooser.
  let state = Math.imul(seen.size + 1 + MOST_TRIES * work.round, 0x9e3779b1);
  const below = (limit: number) => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return (state >>> 8) % limit;
  };
  // Of words with many lengths, only so many of those seen can be in the way of a short one.
  const rivals = Math.min(seen.size, width ** length);
  for (let tries = 0; tries < MOST_TRIES + 4 * rivals; tries++) {
    const key = lineKey(table, axis, line);
    if (!seen.has(key)) return key;
    if (length === 0) break;
    const along = below(length);
    const at = axis === "rows" ? line * table.cols + along : along * table.cols + line;
    const value: Whole = typeof range.min === "number" ? range.min + below(width) : below(width);
    if (work.canSet(at, value)) work.set(at, value);
  }
  return undefined;
}
