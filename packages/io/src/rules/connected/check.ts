import { BitGrid, cellsWhere, fillGrid, labelRegions } from "@gridsmith/engine";
import type { Expr, Frame, Table, Variable } from "../../format/index.ts";
import { matcher, named, showValues } from "../../format/index.ts";
import { counted } from "../../words.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `connected(S, ".SG")`: these cells form at most one region, by sides. */
export interface Connected {
  readonly variable: Variable;
  readonly among: readonly Expr[];
}

/** The cells that hold one of `among`. */
export function cellsAmong(table: Table, among: readonly Expr[], frame: Frame): BitGrid {
  const matches = matcher(among, frame);
  return fillGrid(new BitGrid(table.rows, table.cols), (row, col) =>
    Number(matches(table.get(row, col))),
  );
}

export const connected: RuleKind<Connected> = {
  name: "connected",
  call: {
    name: "connected",
    parse(args) {
      const variable = args.table();
      return [
        claimOf(connected, { variable, among: args.all(() => args.values(variable)).flat() }),
      ];
    },
  },
  describe: ({ variable, among }) => ({
    text: `connected(${variable.name}, ${showValues(variable, among)})`,
    operands: [named(variable), ...among],
  }),
  check:
    ({ variable, among }) =>
    (frame) => {
      const table = frame.slots[variable.slot] as Table;
      const { count, labels } = labelRegions(cellsAmong(table, among, frame), 4);
      if (count < 2) return undefined;
      const [cell] = cellsWhere(labels, (row, col) => labels.get(row, col) === 2);
      return { found: counted(count, "region"), variable, cell };
    },
};
