import { cellsWhere, type Position } from "@gridsmith/engine";
import type { Expr, Frame, Table, Variable } from "../../format/index.ts";
import { matcher, named, showValues } from "../../format/index.ts";
import { quoted } from "../../words.ts";
import { type Breach, claimOf, type RuleKind } from "../kind.ts";

/** `walk(S, "A", "B", ".", s)`: the steps lead from the first start to a goal, by sides. */
export interface Walk {
  readonly variable: Variable;
  readonly from: readonly Expr[];
  readonly to: readonly Expr[];
  readonly over: readonly Expr[];
  readonly steps: Variable;
}

const STEPS: Record<string, readonly [down: number, right: number]> = {
  L: [0, -1],
  R: [0, 1],
  U: [-1, 0],
  D: [1, 0],
};

/** Takes the steps up to the first fault. `visit` hears of each cell on the way. */
function follow(
  { variable, from, to, over, steps }: Walk,
  frame: Frame,
  visit?: (cell: Position) => void,
): Breach | undefined {
  const [table, letters] = [variable, steps].map(({ slot }) => frame.slots[slot] as Table);
  const [isStart, isGoal, isOpen] = [from, to, [...from, ...to, ...over]].map((among) =>
    matcher(among, frame),
  );
  const [start] = cellsWhere(table, (row, col) => isStart(table.get(row, col)));
  if (!start) return { found: `no ${showValues(variable, from)} to start from`, variable };
  let { row, col } = start;
  const breach = (found: string) => ({ found, variable, cell: { row, col } });
  const here = () =>
    variable.symbols ? quoted(variable.symbols[Number(table.get(row, col))]) : table.get(row, col);
  visit?.(start);
  for (let at = 0; at < letters.cols; at++) {
    const letter = (steps.symbols as string)[letters.get(0, at) as number];
    const [down, right] = STEPS[letter];
    if (row + down < 0 || row + down >= table.rows || col + right < 0 || col + right >= table.cols)
      return breach(`that step ${at + 1} (${letter}) leaves the grid`);
    row += down;
    col += right;
    visit?.({ row, col });
    if (!isOpen(table.get(row, col)))
      return breach(`that step ${at + 1} (${letter}) is onto ${here()}`);
  }
  return isGoal(table.get(row, col)) ? undefined : breach(`that it ends on ${here()}`);
}

export const walk: RuleKind<Walk> = {
  name: "walk",
  call: {
    name: "walk",
    parse(args) {
      const variable = args.matrix();
      const [from, to, over] = [0, 1, 2].map(() => args.values(variable));
      const steps = args.table();
      if (!steps.printed || steps.shape.length > 1 || !/^[LRUD]+$/.test(steps.symbols ?? ""))
        args.fail('the steps are a string of the output block, such as s[k] of "LRUD"');
      return [claimOf(walk, { variable, from, to, over, steps })];
    },
  },
  describe: ({ variable, from, to, over, steps }) => ({
    text: `walk(${variable.name}, ${[from, to, over].map((set) => showValues(variable, set)).join(", ")}, ${steps.name})`,
    operands: [named(variable), ...from, ...to, ...over, named(steps)],
  }),
  check: (parts) => (frame) => follow(parts, frame),
  route(parts, frame) {
    const cells: Position[] = [];
    follow(parts, frame, (cell) => cells.push(cell));
    return { variable: parts.variable, cells };
  },
};
