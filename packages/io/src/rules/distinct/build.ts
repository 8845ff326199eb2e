import { type Region, type Rule, someCell, type Table } from "../../format/index.ts";
import { type Building, FreeList, type TableWork } from "../../mending/index.ts";
import { add, ascending, least, type Range, type Whole } from "../../whole.ts";
import { claimOf } from "../kind.ts";
import { distinct } from "./check.ts";

export function building(regions: readonly Region[], { variables, indices }: Rule): Building {
  return {
    table: { order: 60, mend: (work) => makeDistinct(regions, work) },
    // Over the turns of a repeat this is enough, as the builder then takes only values that are free.
    unique: indices.length === 0 ? variables : undefined,
    // But a list is mended before that, and has to stay distinct meanwhile.
    plan({ format, listOf }) {
      const isListed = format.rules.some((rule) =>
        rule.variables.some(({ turnsOf }) => turnsOf && variables.includes(turnsOf)),
      );
      const isOneBlock = variables.every(({ scope }) => scope.at(-1) === variables[0].scope.at(-1));
      if (!isListed || !isOneBlock || indices.length > 0) return {};
      const lists = regions.map((region) => ({ ...region, variable: listOf(region.variable) }));
      return { implied: [claimOf(distinct, lists)] };
    },
    renumber: (variable, left, range) =>
      variables.includes(variable) ? keepingOrder(left(), range) : undefined,
  };
}

/**
 * Each value that comes again becomes the next one that is free, and so does each that `freeFrom`
 * passes over, as it is taken elsewhere. False if there was no such value.
 */
export function makeDistinct(
  regions: readonly Region[],
  work: TableWork,
  freeFrom = (value: Whole): Whole => value,
): boolean {
  const own = regions.findLast(({ variable }) => variable === work.variable);
  if (!own) return false;
  const isLeft = (value: Whole) => freeFrom(value) === value;
  const after = (value: Whole) => least(freeFrom(add(value, 1)), add(work.range.max, 1));
  // Along several arrays, a value only has to differ among the places where the others agree.
  const keys: string[] = [];
  for (const region of regions.filter((other) => other !== own)) {
    const table = work.frame.slots[region.variable.slot] as Table;
    let at = 0;
    someCell(region, work.frame, (row, col) => {
      keys[at] = `${keys[at++] ?? ""} ${table.get(row, col)}`;
      return false;
    });
  }
  const lists = new Map<string | undefined, FreeList>();
  const repeats: [at: number, free: FreeList][] = [];
  for (const [index, at] of work.cellsOf(own).entries()) {
    const free = lists.get(keys[index]) ?? new FreeList(work.range);
    lists.set(keys[index], free);
    if (free.has(work.get(at)) && isLeft(work.get(at))) free.remove(work.get(at));
    else repeats.push([at, free]);
  }
  let firsts: Map<Whole, number> | undefined;
  const firstWith = (value: Whole) => {
    firsts ??= new Map(
      work
        .cellsOf(own)
        .reverse()
        .map((at) => [work.get(at), at]),
    );
    return firsts.get(value);
  };
  for (const [at, free] of repeats) {
    const value = free.next(
      work.get(at),
      (option) => isLeft(option) && work.allows(-1, option),
      after,
    );
    if (value === undefined) break;
    // A cell that is pinned to its value swaps places with the one that had it first.
    const target = work.allows(at, value) ? at : firstWith(work.get(at));
    work.set(target ?? at, value);
    free.remove(value);
  }
  return repeats.length > 0;
}

/** What is left of a permutation is one again, in the same order. */
function keepingOrder(values: Whole[], range: Range): (old: Whole) => Whole {
  if (values.every((value) => value <= range.max)) return (old) => old;
  const ranks = new Map(values.sort(ascending).map((value, rank) => [value, rank]));
  return (old) => add(range.min, ranks.get(old) ?? 0);
}
