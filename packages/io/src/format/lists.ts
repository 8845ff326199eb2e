// In `total(x)` and `x[i]`, the turns of a repeated value are an array, which is called its list.
// A list has a slot of its own, so whatever is made for tables works on it as it is.
import type { Position } from "@gridsmith/engine";
import type { Whole } from "../whole.ts";
import { timesOf } from "./count.ts";
import type { Frame } from "./evaluate.ts";
import { apply, constant, named } from "./expression.ts";
import type { Block, Variable } from "./tree.ts";
import type { Table, Value } from "./values.ts";

/** One row, which is as long as `cells` is at the time. */
class ListTable implements Table {
  readonly rows = 1;
  private readonly cells: Whole[];

  constructor(cells: Whole[]) {
    this.cells = cells;
  }

  get cols(): number {
    return this.cells.length;
  }

  get(_: number, col: number): Whole {
    return this.cells[col];
  }

  set(_: number, col: number, value: Whole): void {
    this.cells[col] = value;
  }

  clone(): Table {
    return new ListTable(this.cells.slice());
  }
}

/** The list of a single value under one repeat. The first call adds two slots to `variables`. */
export function listOf(name: Variable, variables: Variable[]): Variable {
  const known = variables.find(({ lengthOf }) => lengthOf?.turnsOf === name)?.lengthOf;
  if (known) return known;
  const depth = name.scope.findIndex(({ count }) => count);
  const repeat: Block = name.scope[depth];
  const { slot: last } = variables.findLast(({ scope }) => scope.includes(repeat)) as Variable;
  const slot = variables.length;
  const spare = { shape: [], scope: [], implicit: "index", origin: name.origin } as const;
  const list = {
    ...name,
    slot,
    scope: name.scope.slice(0, depth),
    turnsOf: name,
    place: last + (name.slot + 1) / (last + 2),
  };
  const length = { ...spare, name: `turns(${name.name})`, slot: slot + 1, lengthOf: list };
  variables.push({ ...spare, name: `list(${name.name})`, slot }, length);
  // The ends change no value. They tell the analysis of ranges how long the list can be.
  const [times, held] = [timesOf(repeat.count), apply("max", named(length), constant(0))];
  list.shape = [!times ? held : name.scope.at(-1) === repeat ? times : apply("min", held, times)];
  return list;
}

export function setList({ slot }: Variable, cells: Whole[] | undefined, { slots }: Frame): void {
  slots[slot] = cells && new ListTable(cells);
  slots[slot + 1] = cells?.length;
}

/** Fills a list from the turns that hold its name. Their repeat has to be over. */
export function gatherList(list: Variable, frame: Frame): void {
  const { slot, scope } = list.turnsOf as Variable;
  const turns = frame.slots[slot] as Whole[] | undefined;
  setList(list, scope.at(-1)?.count ? turns : turns?.filter((value) => value !== undefined), frame);
}

/** The turn that a cell of a list comes from. A count or a total has neither. */
export function turnAt(
  list: Variable,
  frame: Frame,
  cell?: Position,
): { variable: Variable; turns: number[]; cell: undefined } {
  const variable = list.turnsOf as Variable;
  const values = frame.slots[variable.slot] as Value[];
  const held = cell ? [...values.keys()].filter((turn) => values[turn] !== undefined) : [];
  return { variable, turns: cell ? [held[cell.col]] : [], cell: undefined };
}
