import { type Rule, repeatOf, type Variable } from "../../format/index.ts";
import type { Building, Follower, TableWork } from "../../mending/index.ts";
import type { Whole } from "../../whole.ts";
import { type DistinctLines, lineKey } from "./check.ts";

export function building({ variable, axis }: DistinctLines, rule: Rule): Building {
  if (rule.spans) return { plan: () => ({ follow: () => newEachTurn(variable) }) };
  function mend(work: TableWork): void {
    const seen = new Set<string>();
    const lines = axis === "rows" ? work.table.rows : work.table.cols;
    for (let line = 0; line < lines && makeLineNew(work, axis, line, seen); line++);
  }
  return { table: { order: 70, mend } };
}

function newEachTurn(variable: Variable): Follower {
  const seen = new Set<string>();
  return {
    repeat: repeatOf(variable),
    beforeRepeat: () => seen.clear(),
    afterTable: (work) => work.variable !== variable || makeLineNew(work, "rows", 0, seen),
  };
}

const MOST_TRIES = 200;

/** Changes cells of one row or column until it is unlike all of `seen`, and adds it to those. */
function makeLineNew(
  work: TableWork,
  axis: "rows" | "columns",
  line: number,
  seen: Set<string>,
): boolean {
  const { table, range } = work;
  const length = axis === "rows" ? table.cols : table.rows;
  const width = Math.min(2 ** 20, Number(range.max) - Number(range.min) + 1);
  // A fixed stream of choices, so that mending needs no chooser.
  let state = Math.imul(seen.size + 1, 0x9e3779b1);
  const below = (limit: number) => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return (state >>> 8) % limit;
  };
  // Of words with many lengths, only so many of those seen can be in the way of a short one.
  const rivals = Math.min(seen.size, width ** length);
  for (let tries = 0; tries < MOST_TRIES + 4 * rivals; tries++) {
    if (seen.size < seen.add(lineKey(table, axis, line)).size) return true;
    if (length === 0) break;
    const along = below(length);
    const at = axis === "rows" ? line * table.cols + along : along * table.cols + line;
    const value: Whole = typeof range.min === "number" ? range.min + below(width) : below(width);
    if (work.canSet(at, value)) work.set(at, value);
  }
  return false;
}
