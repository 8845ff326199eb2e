import type { Whole } from "../whole.ts";
import { FreeList } from "./free-list.ts";
import { type Quota, scattered, type TableWork } from "./table-work.ts";

/** Meets a quota for each of many values in two sweeps, where one sweep for each would take too long. */
export function shareOut(quotas: readonly Quota[], work: TableWork): void {
  const wanting = firstOf(quotas, ({ held, min }) => held < min);
  const roomy = firstOf(quotas, ({ held, max }) => held < max);
  const give = (at: number, values: Iterable<Whole> = []) => {
    for (const value of values) {
      if (value === work.get(at) || !work.canSet(at, value)) continue;
      work.set(at, value);
      return true;
    }
    return false;
  };
  for (const at of quotas.some(({ held, max }) => held > max) ? scattered(work.size) : []) {
    if (!work.isSurplus(at) || give(at, wanting()?.values) || give(at, roomy()?.values)) continue;
    give(at, work.otherValues(work.get(at)));
  }
  for (const at of scattered(work.size)) {
    const quota = wanting();
    if (!quota) return;
    give(at, quota.values);
  }
}

/**
 * For cells that may take only some values, as under `p[i] <= i`, all of which other cells have
 * filled. Each in turn gets the next value with room so far, and later ones give way in their turn.
 */
export function serveInOrder(quotas: readonly Quota[], work: TableWork): void {
  const isBackwards = work.round % 2 === 1;
  const capped = quotas.filter(({ max }) => max < work.size);
  if (isBackwards) capped.reverse();
  const places = new Map(capped.map(({ values }, place) => [values[0], place]));
  const roomy = new FreeList({ min: 0, max: capped.length - 1 });
  const hasRoom = (place: Whole) => capped[place as number].held < capped[place as number].max;
  work.countQuotas((at) => {
    if (!work.isSurplus(at)) return;
    for (const start of [places.get(work.get(at)) ?? 0, 0]) {
      const value = capped[roomy.next(start, hasRoom) as number]?.values[0];
      if (value !== undefined && work.canSet(at, value)) return work.set(at, value);
    }
  }, isBackwards);
}

/** Gives the first quota that passes, and never looks back. */
function firstOf(quotas: readonly Quota[], passes: (quota: Quota) => boolean) {
  let at = 0;
  return (): Quota | undefined => {
    while (at < quotas.length && !passes(quotas[at])) at++;
    return quotas[at];
  };
}
