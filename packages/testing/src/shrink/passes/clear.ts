import type { Edit } from "../edit.ts";
import { type Pass, runLengths, runStarts, sweep } from "../pass.ts";

/** Makes all values their simplest, then each half of them, and in the end each alone. */
export const clearValues: Pass = async (target) => {
  for (const run of runLengths(target.slots().orders.length, target.pieces)) {
    await sweep(target, () => {
      const { orders, variables } = target.slots();
      const names = new Set(variables);
      return runStarts(orders.length, run).map((start): Edit => {
        const [first, last] = [orders[start], orders[start + run - 1]];
        // The builder takes 0 to the nearest bound.
        return {
          value: (old, order, variable) =>
            order >= first && order <= last && names.has(variable) ? 0 : old,
        };
      });
    });
  }
};
