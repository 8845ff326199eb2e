import {
  type BitGrid,
  filledCells,
  narrowestStrip,
  type StripPlan,
  stripPlan,
} from "@gridsmith/engine";
import { counted, listed } from "@gridsmith/io";
import {
  type Cell,
  draw,
  groupLetters,
  groupTone,
  MAX_DRAWN_CELLS,
  type Picture,
  type Step,
} from "@gridsmith/picture";
import { numberCell } from "../../shared/map-pictures.ts";
import { mineSymbol, safeSymbol } from "../../shared/mine-pictures.ts";

const MINE_CELL: Cell = { label: "*", tone: "mine" };
const EMPTY_CELL: Cell = { label: ".", tone: "open" };

const BLOCKS =
  "No empty cell may touch two mines, so each mine has its own block of columns. At an end of the field it touches 3 cells in 2 columns, and elsewhere 5 cells in 3 columns.";

export function explainStrip(k: number): Step[] {
  const plan = stripPlan(k);
  const mines = narrowestStrip(k);
  if (!plan || !mines) return explainNo(k);

  const legend = [safeSymbol("."), mineSymbol("*")];
  const field: Step = {
    text: `This field of ${counted(mines.cols, "column")} has ${counted(mines.count(), "mine")}.`,
    picture: draw(mines, (row, col) => (mines.get(row, col) ? MINE_CELL : EMPTY_CELL), legend),
  };
  if (k === 1) {
    const text =
      "The mine touches only the cell below it, and no field is narrower than one column.";
    return [field, { text, picture: drawBlocks(mines) }];
  }
  const { endMines, innerMines, cols } = plan;
  return [
    field,
    { text: BLOCKS, picture: drawBlocks(mines) },
    {
      text: `A field has at most two end mines, and the only way to make ${k} from fives and up to two threes is ${innerMines}×5 + ${endMines}×3. Those blocks need ${innerMines}×3 + ${endMines}×2 = ${cols} columns, so no field is narrower.`,
    },
  ];
}

/** The least k whose field has a mine at each end and one between them. */
const BOTH_KINDS = 11;

function explainNo(k: number): Step[] {
  const rests = [k, k - 3, k - 6].filter((rest) => rest >= 0);
  const ends = listed(["no end mine", "one", "two"].slice(0, rests.length), "or");
  const left = `${listed(rests.map(String), "or")} ${rests.at(-1) === 1 ? "of the cells" : "cells"}`;
  // No two values of k in a row both lack a field.
  const nearest = drawCounted(k - 1);
  return [
    {
      text: `${BLOCKS} This example has both kinds.`,
      picture: drawBlocks(narrowestStrip(BOTH_KINDS) as BitGrid),
    },
    {
      text: `With ${ends}, the inner mines would have to touch ${left}, but they touch a multiple of 5. So for k = ${k} the answer is NO.${nearest ? ` The nearest try stops at ${k - 1}.` : ""}`,
      picture: nearest,
    },
  ];
}

/** The field for a `k` that has one, with the cells that touch a mine counted off, if it can be drawn. */
function drawCounted(k: number): Picture | undefined {
  if (2 * (stripPlan(k) as StripPlan).cols > MAX_DRAWN_CELLS) return undefined;
  const mines = narrowestStrip(k) as BitGrid;
  const owners = ownersOf(mines);
  const cells: Cell[][] = [[], []];
  let count = 0;
  for (let col = 0; col < mines.cols; col++) {
    for (const [row, line] of cells.entries())
      line.push(mines.get(row, col) ? MINE_CELL : numberCell(++count, groupTone(owners[col])));
  }
  const key = { ...numberCell(1, groupTone(0)), meaning: "the cells that touch a mine, counted" };
  const picture = draw(mines, (row, col) => cells[row][col], [mineSymbol("*"), key]);
  return { ...picture, subject: { row: 1, col: mines.cols - 1 } };
}

/** For each column, the mine whose block it is in, from 0. */
function ownersOf(mines: BitGrid): number[] {
  const owners: number[] = [];
  for (const [index, { col }] of [...filledCells(mines)].entries()) {
    for (const near of [col - 1, col, col + 1]) owners[near] = index;
  }
  return owners;
}

/** Each empty cell bears the letter of the mine that it touches. */
function drawBlocks(mines: BitGrid): Picture {
  const owners = ownersOf(mines);
  const owned = (index: number): Cell => ({ label: groupLetters(index), tone: groupTone(index) });
  return draw(mines, (row, col) => (mines.get(row, col) ? MINE_CELL : owned(owners[col])), [
    mineSymbol("*"),
    { ...owned(0), meaning: "touches the first mine" },
    {
      ...owned(1),
      meaning: mines.count() > 2 ? "touches the second, and so on" : "touches the second",
    },
  ]);
}
