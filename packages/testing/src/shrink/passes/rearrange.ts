import { add, ascending, least, subtract, type Whole } from "@gridsmith/io";
import type { Edit } from "../edit.ts";
import { type Pass, sweep } from "../pass.ts";
import { setting } from "../slots.ts";

/** Sorts each name's numbers, so that what does not depend on their order ends the same way. */
export const sortValues: Pass = async (target) => {
  for (const name of new Set(target.slots().variables)) {
    if (name.symbols || name.implicit) continue;
    const slots = target.slots();
    const indices = [...slots.orders.keys()].filter((index) => slots.variables[index] === name);
    const sorted = indices.map((index) => slots.values[index]).sort(ascending);
    const byIndex = new Map(indices.map((index, rank) => [index, sorted[rank]]));
    if (indices.length > 1)
      await target.tryEdits([setting(slots, indices, (_, index) => byIndex.get(index) as Whole)]);
  }
};

const REACH = 2;

/** Moves one number into a later one. A bug that needs only their sum can then lose the first. */
export const moveAmounts: Pass = (target) =>
  sweep(target, () => {
    const slots = target.slots();
    const { values, floors, variables } = slots;
    if (values.length > target.pieces) return [];
    return [...values.keys()].flatMap((from) =>
      Array.from({ length: REACH }, (_, step) => from + step + 1).flatMap((to): Edit[] => {
        if (
          to >= values.length ||
          [from, to].some((index) => variables[index].symbols || variables[index].implicit)
        )
          return [];
        const room = subtract(target.format.ranges[variables[to].slot].max, values[to]);
        const amount = least(subtract(values[from], floors[from]), room);
        if (amount <= 0) return [];
        return [
          setting(slots, [from, to], (old, index) =>
            index === from ? subtract(old, amount) : add(old, amount),
          ),
        ];
      }),
    );
  });
