import { NumberGrid, type Rectangle, rotate } from "@gridsmith/engine";
import { clamp } from "@gridsmith/io";
import type { Random } from "../random.ts";
import { modulo, oftenAtEnds, pickWeighted, shuffle, upTo } from "./choices.ts";
import { drawLine } from "./strategies/lines.ts";
import {
  anyBox,
  anyCell,
  type Canvas,
  DIRECTIONS,
  fillBox,
  isInside,
  placeBox,
} from "./strategies/strategy.ts";
import { someLine } from "./strategies/words.ts";

/** A small change to a grid, in place. */
type Edit = (grid: NumberGrid, canvas: Canvas) => void;

const MOST_TRADES = 30;

/** A cell, by its index: any, one on the edge, or one that stands out from its neighbour. */
function likelyCell(grid: NumberGrid, random: Random): number {
  const { rows, cols, cells } = grid;
  if (random.chance(0.3))
    return oftenAtEnds(random, rows - 1) * cols + oftenAtEnds(random, cols - 1);
  let at = random.int(0, cells.length - 1);
  if (random.chance(0.5)) return at;
  const common = cells[at];
  for (let tries = 0; tries < 30 && cells[at] === common; tries++) {
    at = random.int(0, cells.length - 1);
  }
  return at;
}

function anotherValue({ cells }: NumberGrid, old: number, canvas: Canvas): number {
  const { random, any, anyAllowed } = canvas;
  const present = () => cells[random.int(0, cells.length - 1)];
  for (let tries = 0; tries < 8; tries++) {
    const value = random.pick([present, present, any, anyAllowed])();
    if (value !== old) return value;
  }
  return old;
}

const changeCell: Edit = (grid, canvas) => {
  const at = likelyCell(grid, canvas.random);
  grid.cells[at] = anotherValue(grid, grid.cells[at], canvas);
};

const nudgeCell: Edit = (grid, { range, random }) => {
  const at = likelyCell(grid, random);
  grid.cells[at] = clamp(grid.cells[at] + random.pick([-1, 1]), range);
};

const swapCells: Edit = (grid, { random }) => {
  const { cells } = grid;
  const [one, other] = [likelyCell(grid, random), likelyCell(grid, random)];
  [cells[one], cells[other]] = [cells[other], cells[one]];
};

/** Swaps a cell with one in its own row or column, most often the next. */
const moveCell: Edit = (grid, { random }) => {
  const { rows, cols, cells } = grid;
  const at = likelyCell(grid, random);
  const [row, col] = [Math.floor(at / cols), at % cols];
  const step = random.pick([-1, 1, random.int(1, Math.max(rows, cols))]);
  const to = random.chance(0.5)
    ? modulo(row + step, rows) * cols + col
    : row * cols + modulo(col + step, cols);
  [cells[at], cells[to]] = [cells[to], cells[at]];
};

function whole({ rows, cols }: NumberGrid): Rectangle {
  return { row: 0, col: 0, rows, cols };
}

function anyLine(grid: NumberGrid, random: Random): Rectangle {
  const isRow = grid.cols === 1 || (grid.rows > 1 && random.chance(0.5));
  return placeBox(
    grid,
    isRow ? { rows: 1, cols: grid.cols } : { rows: grid.rows, cols: 1 },
    random,
  );
}

function read(grid: NumberGrid, box: Rectangle): (row: number, col: number) => number {
  const before = grid.clone();
  return (row, col) => before.get(box.row + row, box.col + col);
}

const swapLines: Edit = (grid, { random }) => {
  const one = anyLine(grid, random);
  const other = placeBox(grid, one, random);
  const [first, second] = [read(grid, one), read(grid, other)];
  fillBox(grid, one, second);
  fillBox(grid, other, first);
};

/** Swaps cells between two lines until each has its own values again, so no line's count changes. */
const tradeBetweenLines: Edit = (grid, { random }) => {
  const one = anyLine(grid, random);
  const [first, second] = [one, placeBox(grid, one, random)].map(({ row, col }) =>
    upTo(one.rows * one.cols).map((at) =>
      one.rows > 1 ? (row + at) * grid.cols + col : row * grid.cols + col + at,
    ),
  );
  const { cells } = grid;
  const differing = shuffle(random, upTo(first.length)).filter(
    (at) => cells[first[at]] !== cells[second[at]],
  );
  const lost = cells[first[differing[0]]];
  for (
    let next = differing.length > 0 ? 0 : -1, steps = 0;
    next >= 0 && steps < MOST_TRADES;
    steps++
  ) {
    const [at] = differing.splice(next, 1);
    const gained = cells[second[at]];
    [cells[first[at]], cells[second[at]]] = [gained, cells[first[at]]];
    next = gained === lost ? -1 : differing.findIndex((other) => cells[first[other]] === gained);
  }
};

const copyLine: Edit = (grid, { random }) => {
  const line = anyLine(grid, random);
  fillBox(grid, placeBox(grid, line, random), read(grid, line));
};

const turnBlock: Edit = (grid, { random }) => {
  const most = Math.min(grid.rows, grid.cols);
  const side = Math.min(most, random.pick([2, 3, most, random.int(1, most)]));
  const box = placeBox(grid, { rows: side, cols: side }, random);
  const block = new NumberGrid(side, side);
  fillBox(block, whole(block), read(grid, box));
  const turned = rotate(block, random.int(1, 3));
  fillBox(grid, box, (row, col) => turned.get(row, col));
};

const mirror: Edit = (grid, { random }) => {
  const box = random.chance(0.7) ? whole(grid) : anyLine(grid, random);
  const old = read(grid, box);
  const upsideDown = box.cols === 1 || (box.rows > 1 && random.chance(0.5));
  fillBox(grid, box, (row, col) =>
    upsideDown ? old(box.rows - 1 - row, col) : old(row, box.cols - 1 - col),
  );
};

/** Moves everything a step or more. What falls off an edge is lost, or comes back at the other. */
const slide: Edit = (grid, { random }) => {
  const box = random.chance(0.8) ? whole(grid) : anyLine(grid, random);
  const old = read(grid, box);
  const distance = random.pick([1, 1, 2, 3]);
  const [down, across] = random.pick(DIRECTIONS).map((step) => step * distance);
  const { row, col } = anyCell(grid, random);
  const filler = random.chance(0.5) ? undefined : grid.get(row, col);
  fillBox(grid, box, (row, col) =>
    filler === undefined || isInside(box, row - down, col - across)
      ? old(modulo(row - down, box.rows), modulo(col - across, box.cols))
      : filler,
  );
};

/** Adds one amount to every value, or to those of a line or a block. */
const shiftValues: Edit = (grid, { range, constants, random }) => {
  const box = random.pick([whole(grid), whole(grid), anyLine(grid, random), anyBox(grid, random)]);
  const old = read(grid, box);
  let [least, most] = [range.max, range.min];
  for (const value of grid.cells) [least, most] = [Math.min(least, value), Math.max(most, value)];
  const small = random.pick([1, 1, 2, random.int(1, 9), ...constants.slice(0, 3)]);
  const amount = random.pick([small, small, -small, -small, range.min - least, range.max - most]);
  const span = range.max - range.min + 1;
  fillBox(grid, box, (row, col) => range.min + modulo(old(row, col) + amount - range.min, span));
};

const tradeValues: Edit = (grid, canvas) => {
  const { cells } = grid;
  const one = cells[likelyCell(grid, canvas.random)];
  const other = anotherValue(grid, one, canvas);
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === one || cells[at] === other) cells[at] = cells[at] === one ? other : one;
  }
};

const paintOver: Edit = (grid, canvas) => {
  const { random } = canvas;
  const value = anotherValue(grid, Number.NaN, canvas);
  if (random.chance(0.5)) drawLine(grid, random.int(2, 6), random, () => value);
  else fillBox(grid, random.pick([anyLine, anyBox])(grid, random), () => value);
};

/** Rubs out a line, and writes it elsewhere in any direction. */
const turnLine: Edit = (grid, { ground, random }) => {
  const cells = someLine(grid, random);
  const values = cells.map(({ row, col }) => grid.get(row, col));
  for (const { row, col } of cells) grid.set(row, col, ground);
  drawLine(grid, values.length, random, (index) => values[index]);
};

/** Each edit, with how often it is made to symbols and to numbers. */
const EDITS: readonly (readonly [Edit, number, number])[] = [
  [changeCell, 30, 14],
  [nudgeCell, 2, 14],
  [swapCells, 7, 7],
  [moveCell, 10, 8],
  [swapLines, 6, 9],
  [tradeBetweenLines, 6, 7],
  [copyLine, 3, 3],
  [turnBlock, 6, 6],
  [mirror, 7, 5],
  [slide, 12, 6],
  [shiftValues, 1, 20],
  [tradeValues, 3, 4],
  [paintOver, 6, 3],
  [turnLine, 5, 1],
];

/** Makes one small change to a grid that has cells. */
export function missNarrowly(grid: NumberGrid, canvas: Canvas): void {
  const column = canvas.kind === "numbers" ? 2 : 1;
  pickWeighted(canvas.random, EDITS, (entry) => entry[column])[0](grid, canvas);
}
