import { matcher, named, showValues, type Table } from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import type { Connected } from "../connected/check.ts";
import { Forest } from "../edges/forest.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** The cells of a matrix that hold one of some values. */
export type AcyclicCells = Connected;

export function parseCells(args: Arguments): AcyclicCells {
  const variable = args.matrix();
  return { variable, among: args.all(() => args.values(variable)).flat() };
}

/** `acyclic(S, ".")`: no walk by sides over these cells comes round to its start. */
export const gridAcyclic: RuleKind<AcyclicCells> = {
  name: "grid-acyclic",
  call: {
    name: "acyclic",
    takes: (args) => args.seesTable(),
    parse: (args) => [claimOf(gridAcyclic, parseCells(args))],
  },
  describe: ({ variable, among }) => ({
    text: `acyclic(${variable.name}, ${showValues(variable, among)})`,
    operands: [named(variable), ...among],
  }),
  check:
    ({ variable, among }) =>
    (frame) => {
      const table = frame.slots[variable.slot] as Table;
      const { rows, cols } = table;
      const [holds, forest] = [matcher(among, frame), new Forest(rows * cols)];
      for (let row = 0, at = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++, at++) {
          if (!holds(table.get(row, col))) continue;
          if (row > 0 && holds(table.get(row - 1, col))) forest.join(at, at - cols);
          if (col > 0 && holds(table.get(row, col - 1)) && !forest.join(at, at - 1))
            return { found: "that this cell closes a cycle", variable, cell: { row, col } };
        }
      }
      return undefined;
    },
};
