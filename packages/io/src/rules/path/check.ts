import { cellsWhere, labelRegions } from "@gridsmith/engine";
import type { Expr, Table, Variable } from "../../format/index.ts";
import { matcher, named, showValues } from "../../format/index.ts";
import { cellName } from "../../words.ts";
import { cellsAmong } from "../connected/check.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `path(S, "S", "G", ".")`: every goal can be reached from a start, by sides. */
export interface PathRule {
  readonly variable: Variable;
  readonly from: readonly Expr[];
  readonly to: readonly Expr[];
  readonly over: readonly Expr[];
}

export const path: RuleKind<PathRule> = {
  name: "path",
  call: {
    name: "path",
    parse(args) {
      const variable = args.table();
      const [from, to, over] = [0, 1, 2].map(() => args.values(variable));
      return [claimOf(path, { variable, from, to, over })];
    },
  },
  describe: ({ variable, from, to, over }) => ({
    text: `path(${variable.name}, ${[from, to, over].map((set) => showValues(variable, set)).join(", ")})`,
    operands: [named(variable), ...from, ...to, ...over],
  }),
  check:
    ({ variable, from, to, over }) =>
    (frame) => {
      const table = frame.slots[variable.slot] as Table;
      const { count, labels } = labelRegions(
        cellsAmong(table, [...from, ...to, ...over], frame),
        4,
      );
      const holding = (among: readonly Expr[]) => {
        const matches = matcher(among, frame);
        return cellsWhere(table, (row, col) => matches(table.get(row, col)));
      };
      const reached = new Uint8Array(count + 1);
      for (const { row, col } of holding(from)) reached[labels.get(row, col)] = 1;
      for (const cell of holding(to)) {
        if (reached[labels.get(cell.row, cell.col)]) continue;
        return { found: `no way to ${cellName(cell)}`, variable, cell };
      }
      return undefined;
    },
};
