import { type Expr, evaluate, matcher } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import type { TableMend } from "./building.ts";
import type { TableWork, ValueTest } from "./table-work.ts";

/** Adds to `order` every cell that can be reached from those in it, over cells that pass. */
function flood(
  work: TableWork,
  order: number[],
  seen: Uint8Array,
  passes: (at: number) => boolean,
): number[] {
  for (const at of order) seen[at] = 1;
  for (const at of order) {
    for (const next of work.neighbours(at)) {
      if (seen[next] || !passes(next)) continue;
      seen[next] = 1;
      order.push(next);
    }
  }
  return order;
}

/** The regions of the cells that `holds`, the largest first. */
export function regionsOf(work: TableWork, holds: ValueTest): number[][] {
  const seen = new Uint8Array(work.size);
  const inside = (at: number) => holds(work.get(at));
  const regions: number[][] = [];
  for (let at = 0; at < work.size; at++)
    if (!seen[at] && inside(at)) regions.push(flood(work, [at], seen, inside));
  return regions.sort((a, b) => b.length - a.length);
}

/**
 * An order in which to change cells without breaking the largest region: those of the smaller
 * regions, then the outside from near to far, and then its own from its rim inwards.
 */
export function growthOrder(work: TableWork, holds: ValueTest, start: number): number[] {
  const [main, ...strays] = regionsOf(work, holds);
  const outwards = flood(work, [...(main ?? [start])], new Uint8Array(work.size), () => true);
  return [...strays.flat(), ...outwards.slice(main?.length ?? 0), ...(main ?? []).reverse()];
}

/** Opens the fewest cells that it takes to reach each target from the sources. */
export function carve(
  work: TableWork,
  sources: readonly number[],
  isTarget: (at: number) => boolean,
  among: readonly Expr[],
): void {
  const holds = matcher(among, work.frame);
  const values = among.map((value) => evaluate(value, work.frame));
  const opener = (at: number): Whole | undefined => values.find((value) => work.canSet(at, value));
  const UNSEEN = -2;
  const JOINED = -1;
  const parents = new Int32Array(work.size).fill(UNSEEN);
  const targets: number[] = [];
  for (const at of sources) parents[at] = JOINED;
  for (let level = [...sources]; level.length > 0; ) {
    const behindWalls: number[] = [];
    for (const at of level) {
      for (const next of work.neighbours(at)) {
        if (parents[next] !== UNSEEN) continue;
        const open = holds(work.get(next));
        if (!open && opener(next) === undefined) continue;
        parents[next] = at;
        (open ? level : behindWalls).push(next);
        if (open && isTarget(next)) targets.push(next);
      }
    }
    level = behindWalls;
  }
  for (const target of targets) {
    for (let at = target; parents[at] !== JOINED; ) {
      const value = holds(work.get(at)) ? undefined : opener(at);
      if (value !== undefined) work.set(at, value);
      [parents[at], at] = [JOINED, parents[at]];
    }
  }
}

/** The mend of a rule by which the cells that hold `among` hang together. */
export function joining(order: number, among: readonly Expr[], mend: TableMend["mend"]): TableMend {
  return {
    order,
    afterCounts: true,
    prepare: (work) => work.joined.push(among),
    mend,
  };
}
