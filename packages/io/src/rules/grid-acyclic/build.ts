import { matcher } from "../../format/index.ts";
import { type Building, isMet, regionsOf, type TableWork } from "../../mending/index.ts";
import type { Whole } from "../../whole.ts";
import { Forest } from "../edges/forest.ts";
import type { AcyclicCells } from "./check.ts";

export function building({ among }: AcyclicCells): Building {
  return {
    // After the rules that join cells, as it keeps joined what they have joined.
    table: { order: 95, afterCounts: true, mend: (work) => mend(matcher(among, work.frame), work) },
  };
}

/**
 * Grows a tree through each region, starting with the ways between the cells that have to stay,
 * and walls up the rest. If a count then falls short, the trees grow on into the walls.
 */
function mend(holds: (value: Whole) => boolean, work: TableWork): void {
  const regions = regionsOf(work, holds);
  const inside = regions.flat();
  const floor = commonest(inside, work);
  const walls = [...work.otherValues(floor)].filter((value) => !holds(value));
  const wallFor = (at: number) =>
    walls.find((wall) => work.canSet(at, wall)) ??
    (work.get(at) === floor ? walls.find((wall) => work.allows(at, wall)) : undefined);

  const forest = new Forest(work.size);
  const isKept = new Uint8Array(work.size);
  const kept: number[] = [];
  function keep(at: number): boolean {
    if (isKept[at]) return false;
    const parts = work.neighbours(at).flatMap((next) => (isKept[next] ? forest.partOf(next) : []));
    if (parts.some((part, index) => parts.indexOf(part) < index)) return false;
    for (const part of parts) forest.join(at, part);
    isKept[at] = 1;
    kept.push(at);
    return true;
  }

  const fixed = new Set(inside.filter((at) => wallFor(at) === undefined));
  const roots = regions.map((region) => region.find((at) => fixed.has(at)) ?? region[0]);
  for (const at of [...fixed, ...roots]) keep(at);
  for (const at of busiestFirst(roots, fixed, holds, work))
    if (work.neighbours(at).some((next) => isKept[next])) keep(at);
  for (const at of kept)
    for (const next of work.neighbours(at)) if (holds(work.get(next))) keep(next);
  for (const at of inside) {
    const wall = isKept[at] ? undefined : wallFor(at);
    if (wall !== undefined) work.set(at, wall);
  }

  for (const at of kept) {
    if (work.quotas.every(isMet)) return;
    for (const next of work.neighbours(at))
      if (work.canSet(next, floor) && keep(next)) work.set(next, floor);
  }
}

function commonest(cells: readonly number[], work: TableWork): Whole {
  const counts = new Map<Whole, number>();
  for (const at of cells) counts.set(work.get(at), (counts.get(work.get(at)) ?? 0) + 1);
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}

/**
 * The cells that can be reached from `roots`, by how much lies beyond each on the shortest ways from
 * there. Walling up a later one cuts off less. A fixed cell counts for more than all the others.
 */
function busiestFirst(
  roots: readonly number[],
  fixed: ReadonlySet<number>,
  holds: (value: Whole) => boolean,
  work: TableWork,
): number[] {
  const cameFrom = new Int32Array(work.size).fill(-1);
  const order = [...roots];
  for (const root of roots) cameFrom[root] = root;
  for (const at of order) {
    for (const next of work.neighbours(at)) {
      if (cameFrom[next] >= 0 || !holds(work.get(next))) continue;
      cameFrom[next] = at;
      order.push(next);
    }
  }
  const beyond = new Float64Array(work.size);
  for (const at of order.toReversed()) {
    beyond[at] += fixed.has(at) ? work.size : 1;
    if (cameFrom[at] !== at) beyond[cameFrom[at]] += beyond[at];
  }
  return order.sort((a, b) => beyond[b] - beyond[a]);
}
