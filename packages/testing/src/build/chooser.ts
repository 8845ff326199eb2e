import type { Position, Shape } from "@gridsmith/engine";
import {
  type Case,
  isTable,
  LINES,
  type Range,
  type Repeat,
  type Variable,
  valueAt,
  type Whole,
} from "@gridsmith/io";
import type { PickedShape } from "@gridsmith/io/mending";

export type CellChooser = (row: number, col: number) => Whole;

/**
 * Proposes the values of a case, which the builder mends: it changes them until every rule holds.
 * Generating, enumerating, shrinking and editing differ only here. Within a block the single values
 * are asked for first, then the tables, and then the repeats. `turns` counts the repeats around, from 0.
 */
export interface Chooser {
  /** A number, a character as its place, a size that the text shows, or the branch of an `either`. */
  number(variable: Variable, range: Range, turns: readonly number[]): Whole;
  /** Told of a table, and then asked for each of its cells in reading order. */
  cells(variable: Variable, shape: Shape, range: Range, turns: readonly number[]): CellChooser;
  /** How long a repeat is that runs to a closing line or to the end. The default is 1. */
  turns?(repeat: Repeat, turns: readonly number[]): number;
  /** The cell around which a value that a count still needs should go. */
  placeFor?(variable: Variable, value: Whole, shape: Shape, turns: readonly number[]): Position;
  /** One of the shapes that a rule offers to draw. Without this, the rule mends what is proposed. */
  pickShape?(shapes: readonly string[]): PickedShape;
  /** Says whether the case may have this many cells, before they are chosen. */
  allows?(cells: number): boolean;
  /** The part of what a sum can spare that the next of `left` cases or turns may take. */
  share?(left: number): number;
  /** Hears how many values were tried in vain for a block, or for a cell. */
  readonly onDeadEnd?: (tries: number) => void;
  /** True if it gives other values when it is asked again, as it then is at a dead end. */
  readonly varies?: boolean;
}

/** Proposes a case's own values, and zeros where it has none. A legal case is built as it was. */
export function keeping(testCase: Case): Chooser {
  const at = ({ name }: Variable, turns: readonly number[]) =>
    Object.hasOwn(testCase, name) ? valueAt(testCase[name], turns) : undefined;
  return {
    number: (variable, _, turns) => (at(variable, turns) as Whole | undefined) ?? 0,
    cells(variable, _shape, _range, turns) {
      const old = at(variable, turns);
      if (!isTable(old)) return () => 0;
      return (row, col) => (row < old.rows && col < old.cols ? old.get(row, col) : 0);
    },
    turns(repeat, turns) {
      const list = at(LINES.reads(repeat.body)[0], turns);
      return Array.isArray(list) ? list.length : 1;
    },
  };
}
