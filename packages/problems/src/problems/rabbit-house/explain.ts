import {
  BitGrid,
  cellsWhere,
  complement,
  filledCells,
  fillGrid,
  limitSlope,
  NumberGrid,
  type Position,
  shortestPath,
} from "@gridsmith/engine";
import { cellName, counted } from "@gridsmith/io";
import { type Cell, draw, highlight, type Step, trace } from "@gridsmith/picture";
import { drawNumbers, numberCell } from "../../shared/map-pictures.ts";
import { greatestCell, totalRaise } from "./raises.ts";

const UNCHANGED: Cell = { label: ".", tone: "open" };

export function explainRaises(heights: NumberGrid): Step[] {
  const raised = limitSlope(heights.clone());
  const total = totalRaise(heights, raised);
  if (total === 0) {
    return [
      {
        text: "No two neighbours differ by more than 1, so no box is needed.",
        picture: drawNumbers(heights),
      },
    ];
  }
  const raises = fillGrid(
    new NumberGrid(heights.rows, heights.cols),
    (row, col) => raised.get(row, col) - heights.get(row, col),
  );
  const most = greatestCell(raises);
  const [deepest] = cellsWhere(raises, (row, col) => raises.get(row, col) === most);
  const lifted = [...filledCells(raises)];
  const added = draw(
    raises,
    (row, col) =>
      raises.get(row, col) > 0 ? numberCell(raises.get(row, col), "group2") : UNCHANGED,
    [
      { ...numberCell(most, "group2"), meaning: "boxes added" },
      { ...UNCHANGED, meaning: "left as it was" },
    ],
  );
  return [
    {
      text: "Stacks only grow, so a stack of height h forces every stack d steps away up to at least h - d.",
      picture: drawNumbers(heights),
    },
    explainDemand(heights, deepest, raised.get(deepest.row, deepest.col)),
    {
      text: "Each stack rises to the greatest such demand. Two sweeps find them all: one from the top left lifts each stack to within 1 of those above and to its left, and one comes back from the bottom right.",
      picture: highlight(drawNumbers(raised), lifted, {
        tone: "group2",
        meaning: "a raised stack",
      }),
    },
    {
      text: `The differences add up to ${counted(total, "box", "boxes")}.`,
      picture: { ...added, subject: deepest },
    },
  ];
}

/** Shows the stack that forces `cell` up to `height`. */
function explainDemand(heights: NumberGrid, cell: Position, height: number): Step {
  const away = (row: number, col: number) => Math.abs(row - cell.row) + Math.abs(col - cell.col);
  const [peak] = cellsWhere(
    heights,
    (row, col) => heights.get(row, col) - away(row, col) === height,
  );
  const [top, steps] = [heights.get(peak.row, peak.col), away(peak.row, peak.col)];
  const cells = [
    ...(shortestPath(complement(new BitGrid(heights.rows, heights.cols)), peak, cell) ?? []),
  ];
  // Not ringed too, as two rings side by side would leave no room for the arrow.
  const isPeak = (row: number, col: number) => row === peak.row && col === peak.col;
  const stacks = draw(
    heights,
    (row, col) => numberCell(heights.get(row, col), isPeak(row, col) ? "focus" : "number"),
    [{ ...numberCell(top, "focus"), meaning: "the stack that demands it" }],
  );
  const slope = trace(stacks, [
    { cells, tone: "route", meaning: "the demand falls by 1 with each step" },
  ]);
  return {
    text: `The ${top} at ${cellName(peak)} is ${counted(steps, "step")} from ${cellName(cell)}, so that stack must reach ${top} - ${steps} = ${height}.`,
    picture: highlight(slope, [cell], { tone: "group2", meaning: `must reach ${height}` }),
  };
}
