import type { Frame, Region, Value, Variable } from "../../format/index.ts";
import { repeatOf, timesOf, variablesIn } from "../../format/index.ts";
import type { Building, Follower, RepeatWork, TableWork } from "../../mending/index.ts";
import type { Whole } from "../../whole.ts";
import { isRepeatedValue, rising } from "../sequence.ts";

export function building(region: Region): Building {
  if (!isRepeatedValue(region)) return { table: { order: 80, mend: (work) => mend(region, work) } };
  const follow = (frame: Frame): Follower => ({
    repeat: repeatOf(region.variable),
    afterRepeat: (work) => sortTurns(region.variable, work, frame),
  });
  return { plan: () => ({ follow }), sorted: region.variable };
}

function mend(region: Region, work: TableWork): void {
  const cells = work.cellsOf(region);
  const order = rising(work.variable);
  const values = cells.map((at) => work.get(at)).sort(order);
  // Where a cell is pinned, the values on either side give way to it.
  for (const [index, at] of cells.entries()) {
    if (work.allows(at, values[index]) || !work.allows(at, work.get(at))) continue;
    const pinned = work.get(at);
    for (const [other, value] of values.entries()) {
      if (other === index || order(value, pinned) * (index - other) > 0) values[other] = pinned;
    }
  }
  for (const [index, at] of cells.entries()) work.set(at, values[index]);
}

/** The first sorted name takes whole turns with it, as that keeps every rule within a turn. */
function sortTurns(name: Variable, work: RepeatWork, { slots }: Frame): void {
  const keys = slots[name.slot] as (Whole | undefined)[];
  const places = [...keys.keys()].filter((turn) => keys[turn] !== undefined);
  const order = rising(name);
  const sources = places.toSorted((a, b) => order(keys[a] as Whole, keys[b] as Whole));
  for (const { slot } of work.isOrdered ? [name] : movable(name, work)) {
    const old = slots[slot] as Value[];
    const list = old.slice();
    for (const [index, turn] of places.entries()) list[turn] = old[sources[index]];
    slots[slot] = list;
  }
  work.isOrdered = true;
}

/** The `i` of `repeat n as i` stays in its place, and so does whatever it sizes. */
function movable(name: Variable, { variables }: RepeatWork): readonly Variable[] {
  const [turn] = variables;
  if (turn.implicit !== "turn") return variables;
  const sizesOf = ({ shape, scope }: Variable) =>
    variablesIn(...shape, ...scope.flatMap(({ count }) => timesOf(count) ?? []));
  const staying = variables.filter((other) => other === turn || sizesOf(other).includes(turn));
  const moving = variables.filter((other) => !staying.includes(other));
  const wouldMisfit = staying.flatMap(sizesOf).some((size) => moving.includes(size));
  if (!wouldMisfit) return moving;
  return variables.flatMap(sizesOf).includes(name) ? [] : [name];
}
