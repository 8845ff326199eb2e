import { type Expr, matcher } from "../../format/index.ts";
import { type Building, carve, joining, regionsOf, type TableWork } from "../../mending/index.ts";
import type { Whole } from "../../whole.ts";
import type { Connected } from "./check.ts";

export function building({ among }: Connected): Building {
  return {
    table: joining(90, among, (work) => mend(among, work)),
  };
}

/**
 * Joins the regions by corridors, which keeps most of the picture. Where that would cut another
 * region, or has not worked, the smaller ones are wiped out, and only what has to stay is joined.
 */
function mend(among: readonly Expr[], work: TableWork): void {
  const holds = matcher(among, work.frame);
  const [main, ...strays] = regionsOf(work, holds);
  const wipes = work.round > 0 || work.joined.length > 1;
  const left = wipes ? strays.filter((stray) => !wipe(stray, holds, work)) : strays;
  if (left.length === 0) return;
  // A count that is full leaves no cell for a corridor: give the strays up, and let it grow back.
  const isFull = work.quotas.some(
    ({ values, held, max }) => held >= max && values.every(holds) && values.length === among.length,
  );
  if (isFull) for (const stray of left) wipe(stray, holds, work, true);
  carve(work, main, () => true, among);
}

/** Gives a region the value of one that it touches. False if some of its cells have to stay. */
function wipe(
  cells: readonly number[],
  holds: (value: Whole) => boolean,
  work: TableWork,
  pastQuotas = false,
): boolean {
  const around = work.neighbours(cells[0]).map((at) => work.get(at));
  const options = [...around, ...work.otherValues(work.get(cells[0]))].filter(
    (value) => !holds(value),
  );
  let whole = true;
  for (const at of cells) {
    const value =
      options.find((option) => work.canSet(at, option)) ??
      (pastQuotas ? options.find((option) => work.allows(at, option)) : undefined);
    if (value !== undefined) work.set(at, value);
    else if (holds(work.get(at))) whole = false;
  }
  return whole;
}
