import type { FormatTree, Frame, Table, Variable } from "../../format/index.ts";
import { type Building, FreeList, type Pool } from "../../mending/index.ts";
import { add, greatest, least, type Whole } from "../../whole.ts";
import { makeDistinct } from "../distinct/build.ts";

export function building(names: readonly Variable[]): Building {
  return { plan: ({ format }) => ({ pool: (frame) => poolOf(names, format, frame) }) };
}

function poolOf(names: readonly Variable[], { ranges }: FormatTree, { slots }: Frame): Pool {
  const min = names.map(({ slot }) => ranges[slot].min).reduce(least);
  // One value past them all is never taken, so no search goes round.
  const max = add(names.map(({ slot }) => ranges[slot].max).reduce(greatest), 1);
  const free = new FreeList({ min, max });
  const freeFrom = (value: Whole) => free.next(value, () => true) ?? max;
  // The single values of a block are taken together, so each has to avoid the earlier ones itself.
  const peers = new Map(
    names.map((name) => [
      name,
      names.filter(
        ({ slot, shape, scope }) =>
          slot < name.slot && shape.length === 0 && scope.at(-1) === name.scope.at(-1),
      ),
    ]),
  );
  return {
    names,
    nearest(variable, wanted, range) {
      for (const start of [wanted, range.min]) {
        let value = freeFrom(start);
        while (peers.get(variable)?.some(({ slot }) => slots[slot] === value))
          value = freeFrom(add(value, 1));
        if (value <= range.max) return value;
      }
      return undefined;
    },
    mend: (work) => makeDistinct([{ variable: work.variable, part: "whole" }], work, freeFrom),
    take({ slot, shape }) {
      if (shape.length === 0) return free.remove(slots[slot] as Whole);
      const table = slots[slot] as Table;
      for (let row = 0; row < table.rows; row++)
        for (let col = 0; col < table.cols; col++) free.remove(table.get(row, col));
    },
  };
}
