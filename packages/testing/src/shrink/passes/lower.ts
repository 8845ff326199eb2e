import {
  add,
  ascending,
  least,
  magnitude,
  negate,
  subtract,
  type Variable,
  type Whole,
} from "@gridsmith/io";
import type { Pass, ShrinkTarget } from "../pass.ts";
import { type Slots, setting } from "../slots.ts";
import { bisect } from "./bisect.ts";

function groupsBy<Key>({ orders }: Slots, keyOf: (index: number) => Key): number[][] {
  const groups = new Map<Key, number[]>();
  for (const index of orders.keys()) {
    const key = keyOf(index);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return [...groups.values()];
}

/** Replaces a name's values by their ranks, which keeps every comparison among them. */
export const rankValues: Pass = async (target) => {
  for (const name of new Set(target.slots().variables)) {
    const { values, floors, variables } = target.slots();
    const own = values.filter((value, index) => variables[index] === name && value > floors[index]);
    const ranks = new Map(
      [...new Set(own)].sort(ascending).map((value, rank) => [value, rank + 1]),
    );
    const floor = floors[variables.indexOf(name)];
    const ranked = (shift: number) => ({
      value: (old: Whole, _: number, variable: Variable) =>
        variable === name && ranks.has(old) ? add(floor, (ranks.get(old) as number) + shift) : old,
    });
    if (own.length > 1) await target.tryEdits([ranked(-1), ranked(0)]);
  }
};

/** Bisects values towards their simplest: all together, then the equal ones, and then each alone. */
export const lowerValues: Pass = async (target) => {
  const keys: ((slots: Slots, index: number) => unknown)[] = [
    () => "all",
    ({ variables }, index) => variables[index],
    ({ values }, index) => values[index],
  ];
  for (const keyOf of keys) {
    const slots = target.slots();
    const groups = groupsBy(slots, (index) => keyOf(slots, index)).filter(
      ({ length }) => length > 1,
    );
    if (groups.length <= target.pieces)
      for (const group of groups)
        await lowerTogether(
          target,
          group.map((index) => slots.orders[index]),
        );
  }
  const { orders } = target.slots();
  if (orders.length <= target.pieces)
    for (const order of orders) await lowerTogether(target, [order]);
};

async function lowerTogether(target: ShrinkTarget, orders: readonly number[]): Promise<void> {
  const slots = target.slots();
  const wanted = new Set(orders);
  const indices = [...slots.orders.keys()].filter((index) => wanted.has(slots.orders[index]));
  if (indices.length < orders.length) return;
  const room = indices
    .map((index) => magnitude(subtract(slots.values[index], slots.floors[index])))
    .reduce(least);
  await bisect(target, room, (amount) =>
    setting(slots, indices, (old, index) =>
      add(old, old > slots.floors[index] ? negate(amount) : amount),
    ),
  );
}
