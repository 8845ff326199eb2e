import type { Whole } from "../whole.ts";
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

/** Gives the first quota that passes, and never looks back. */
function firstOf(quotas: readonly Quota[], passes: (quota: Quota) => boolean) {
  let at = 0;
  return (): Quota | undefined => {
    while (at < quotas.length && !passes(quotas[at])) at++;
    return quotas[at];
  };
}
