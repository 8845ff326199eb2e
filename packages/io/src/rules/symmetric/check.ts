import { cellsWhere } from "@gridsmith/engine";
import { indexed, named, type Table, type Variable } from "../../format/index.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `symmetric(A)`: it equals its transpose. */
export const symmetric: RuleKind<Variable> = {
  name: "symmetric",
  call: { name: "symmetric", parse: (args) => [claimOf(symmetric, args.matrix())] },
  describe: (variable) => ({ text: `symmetric(${variable.name})`, operands: [named(variable)] }),
  check: (variable) => (frame) => {
    const table = frame.slots[variable.slot] as Table;
    if (table.rows !== table.cols) return { found: `${table.rows} rows of ${table.cols}` };
    const [cell] = cellsWhere(
      table,
      (row, col) => col < row && table.get(row, col) !== table.get(col, row),
    );
    if (!cell) return undefined;
    const at = [cell.row + 1, cell.col + 1];
    return {
      found: `that ${indexed(variable, at)} differs from ${indexed(variable, at.toReversed())}`,
      cell,
    };
  },
  facts: ({ shape }) => [{ left: shape[0], sign: "=", right: shape[1] }],
};
