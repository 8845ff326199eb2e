import { checkingOf, type Rule, someIndex } from "@gridsmith/io";
import { type Follower, isMet, meetQuotas, type Pool, type TableWork } from "@gridsmith/io/mending";
import { buildingOf } from "@gridsmith/io/rules";

const MOST_ROUNDS = 24;
/** Cells times rounds. A large table that does not settle soon is given up. */
const MOST_WORK = 8_000_000;
/** The same limit on the rounds that made no headway: they had about as much to mend as before. */
const MOST_FRUITLESS_WORK = 20_000;
/** A mend may go through a whole row for each cell of it. So many passes are allowed past the limit. */
const MOST_PASSES = 50;

/** Changes as little as it takes for a table to meet its rules. False if they would not settle. */
export function mendTable(
  work: TableWork,
  all: readonly Rule[],
  others: readonly (Pool | Follower)[] = [],
): boolean {
  const { frame } = work;
  const rules = all
    .flatMap((rule) => {
      const { table } = buildingOf(rule);
      table?.prepare?.(work);
      if (table?.addQuotas?.(work)) return [];
      const { check, test = () => !check(frame) } = checkingOf(rule);
      return { indices: rule.indices, table, test };
    })
    .sort((a, b) => (a.table?.order ?? 0) - (b.table?.order ?? 0));
  work.countQuotas();
  const firstAfterCounts = rules.find(({ table }) => table?.afterCounts);
  const rounds = Math.min(MOST_ROUNDS, 4 + MOST_WORK / work.size);
  const isGivenUp = () => work.effort > MOST_WORK + MOST_PASSES * work.size;
  let [fewest, fruitless] = [Infinity, 0];
  for (let mends = 1; mends > 0; work.round++) {
    if (work.round > rounds || fruitless * work.size > MOST_FRUITLESS_WORK) return false;
    mends = 0;
    const quotas = () => {
      if (work.quotas.every(isMet)) return;
      mends++;
      meetQuotas(work);
    };
    for (const rule of rules) {
      if (rule === firstAfterCounts) quotas();
      const stops = someIndex(rule.indices, frame, () => {
        if (rule.test(frame)) return false;
        mends++;
        rule.table?.mend(work);
        return isGivenUp();
      });
      if (stops) return false;
    }
    quotas();
    for (const other of others) mends += Number(other.mend?.(work));
    if (mends > 0 && isGivenUp()) return false;
    fruitless += Number(mends > 1 && mends > 0.9 * fewest);
    fewest = Math.min(fewest, mends);
  }
  return true;
}
