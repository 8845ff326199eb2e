import {
  blankTable,
  type Case,
  clamp,
  type Expr,
  evaluate,
  type FormatTree,
  Frame,
  isTable,
  LINES,
  type Line,
  NoValue,
  type Repeat,
  show,
  sidesOf,
  timesOf,
  type Value,
  type Variable,
  type Whole,
} from "@gridsmith/io";

/** An edit that cannot be made. The message says why, to the user. */
export class EditRefusal extends Error {}

/** The same list or value, with `leaf` at these turns of the repeats around it. */
export function withLeaf(value: Value, turns: readonly number[], leaf: Value): Value {
  if (turns.length === 0) return leaf;
  const list = value as Value[];
  return list.with(turns[0], withLeaf(list[turns[0]], turns.slice(1), leaf));
}

interface Room {
  /** How many cases the input has, which a size may depend on. */
  readonly cases: number;
  /** Hears of all the cells so far, before they are made. It may throw. */
  claim(cells: number): void;
}

/**
 * The case with every table cropped or padded to its sizes, and every repeat cut or extended to its
 * count. It mends no rule: what the user has entered stands, and a broken rule is named.
 */
export function refit(format: FormatTree, old: Case, room: Room): Case {
  const frame = new Frame(format.variables.length);
  const { slots } = frame;
  let cells = 0;

  function sizeOf(expr: Expr): number {
    try {
      const size = Number(evaluate(expr, frame));
      if (size >= 0) return size;
      throw new EditRefusal(`That would make ${show(expr)} negative.`);
    } catch (error) {
      throw error instanceof NoValue ? new EditRefusal(`That would need ${error.why}.`) : error;
    }
  }

  function claim(more: number): void {
    cells += more;
    room.claim(cells);
  }

  /** A turn that is new starts as a copy of the last one, which is the likeliest to be legal. */
  const oldValue = ({ name }: Variable, turns: readonly number[]) =>
    turns.reduce<Value>(
      (list, turn) => (Array.isArray(list) ? list[Math.min(turn, list.length - 1)] : list),
      old[name],
    );

  function fit(variable: Variable, turns: readonly number[]): Value {
    const before = oldValue(variable, turns);
    const blank = variable.symbols ? 0 : clamp(0 as Whole, format.ranges[variable.slot]);
    if (variable === format.counter) return room.cases;
    if (variable.implicit === "turn") return turns[turns.length - 1] + 1;
    if (variable.shape.length === 0) return before ?? blank;
    const [rows, cols] = sidesOf(variable).map(sizeOf);
    claim(Math.max(rows * cols, rows));
    const kept = isTable(before) ? before : undefined;
    if (kept?.rows === rows && kept.cols === cols) return kept;
    const table = blankTable(format, variable, { rows, cols });
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++)
        table.set(
          row,
          col,
          kept && row < kept.rows && col < kept.cols ? kept.get(row, col) : blank,
        );
    }
    return table;
  }

  function fitRepeat({ count, body }: Repeat, turns: readonly number[]): void {
    const names = LINES.reads(body);
    const stated = timesOf(count);
    const before = names[0] && oldValue(names[0], turns);
    const times = stated ? sizeOf(stated) : Array.isArray(before) ? before.length : 1;
    claim(times);
    const lists = names.map((): Value[] => []);
    for (let turn = 0; turn < times; turn++) {
      fitLines(body, [...turns, turn]);
      for (const [at, { slot }] of names.entries()) lists[at].push(slots[slot]);
    }
    for (const [at, { slot }] of names.entries()) slots[slot] = lists[at];
  }

  function fitLines(lines: readonly Line[], turns: readonly number[]): void {
    for (const line of lines) {
      if (line.kind === "repeat") {
        fitRepeat(line, turns);
      } else if (line.kind === "either") {
        const taken = Number(oldValue(line.choice, turns) ?? 0);
        for (const { slot } of LINES.reads([line])) slots[slot] = undefined;
        slots[line.choice.slot] = taken;
        fitLines(line.branches[taken].body, turns);
      } else {
        for (const variable of LINES.reads([line])) slots[variable.slot] = fit(variable, turns);
      }
    }
  }

  const lines = [...format.head, ...format.body];
  fitLines(lines, []);
  const held = LINES.reads(lines).filter((variable) => variable !== format.counter);
  return Object.fromEntries(held.map(({ name, slot }) => [name, slots[slot]]));
}
