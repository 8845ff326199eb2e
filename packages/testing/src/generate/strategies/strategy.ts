import {
  fillGrid,
  type Grid,
  type Move,
  NumberGrid,
  type Position,
  type Rectangle,
  type Shape,
} from "@gridsmith/engine";
import type { Random } from "../../random.ts";
import { oftenAtEnds } from "../choices.ts";
import type { Inks } from "../inks.ts";

/** An empty grid, array or string, with all that is known about what belongs in it. */
export interface Canvas extends Shape, Inks {
  /** A string or an array is a "row". A grid that happens to have one row is not. */
  readonly kind: "symbols" | "numbers" | "row";
  /** The alphabet, if the values are places in one. */
  readonly symbols?: string;
  readonly random: Random;
  /** The grids before it in the same case that hold the same kind of values. */
  readonly earlier: readonly Grid[];
  /** What the samples have in its place. */
  readonly samples: readonly Grid[];
  /** Numbers that the problem may care about: those of its format, and of the case so far. */
  readonly constants: readonly number[];
}

/** One way to fill a canvas. It need not heed the format's rules: the builder mends the result. */
export interface Strategy {
  /** One word, as reports and replay commands show it. */
  readonly name: string;
  /** How often it is chosen for each kind of canvas, against the others. */
  readonly weights: Readonly<Record<Canvas["kind"], number>>;
  suits?(canvas: Canvas): boolean;
  /** Needs a canvas with at least one cell. */
  paint(canvas: Canvas): NumberGrid;
}

export function painted(
  { rows, cols, range }: Shape & Pick<Inks, "range">,
  valueAt: (row: number, col: number) => number,
): NumberGrid {
  const bytes = range.min >= 0 && range.max < 256;
  const grid = new NumberGrid(rows, cols, bytes ? new Uint8Array(rows * cols) : undefined);
  return fillGrid(grid, valueAt);
}

/** Marks on the ground, wherever `isMarked` says. */
export function stencilled(
  canvas: Canvas,
  isMarked: (row: number, col: number) => unknown,
): NumberGrid {
  const { ground, mark } = canvas;
  return painted(canvas, (row, col) => (isMarked(row, col) ? mark() : ground));
}

/** Bare ground, or ground with a few marks: something to plant a figure on. */
export function quietGround(canvas: Canvas): NumberGrid {
  const density = canvas.random.pick([0, 0, 0, 0, 0.03, 0.1, 0.25]);
  return stencilled(canvas, () => density > 0 && canvas.random.chance(density));
}

/** Sets a cell, unless it is off the grid: a figure may hang over the edge. */
export function plot(grid: Grid, row: number, col: number, value: number): void {
  if (isInside(grid, row, col)) grid.set(row, col, value);
}

export function isInside({ rows, cols }: Shape, row: number, col: number): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

export function anyCell({ rows, cols }: Shape, random: Random): Position {
  return { row: random.int(0, rows - 1), col: random.int(0, cols - 1) };
}

/** Where a figure goes: often against an edge or in a corner. One that is too large is cut off. */
export function placeBox(within: Shape, { rows, cols }: Shape, random: Random): Rectangle {
  const start = (room: number) => Math.sign(room) * oftenAtEnds(random, Math.abs(room)) || 0;
  return { rows, cols, row: start(within.rows - rows), col: start(within.cols - cols) };
}

export function anyBox(within: Shape, random: Random): Rectangle {
  const shape = { rows: random.int(1, within.rows), cols: random.int(1, within.cols) };
  return placeBox(within, shape, random);
}

/** Fills a box. `valueAt` counts from the box's corner, and leaves a cell alone with undefined. */
export function fillBox(
  grid: Grid,
  box: Rectangle,
  valueAt: (row: number, col: number) => number | undefined,
): void {
  for (let row = 0; row < box.rows; row++) {
    for (let col = 0; col < box.cols; col++) {
      const value = valueAt(row, col);
      if (value !== undefined) plot(grid, box.row + row, box.col + col, value);
    }
  }
}

/** Right, down, left and up. */
export const CLOCKWISE: readonly Move[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const DIAGONALS: readonly Move[] = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

export const DIRECTIONS: readonly Move[] = [...CLOCKWISE, ...DIAGONALS];
