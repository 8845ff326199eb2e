import {
  type BitGrid,
  complement,
  fillGrid,
  largestRectangle,
  NumberGrid,
} from "@gridsmith/engine";
import { counted } from "@gridsmith/io";
import { highlight, type Step } from "@gridsmith/picture";
import { drawMap, FOREST, numberCell } from "../../shared/map-pictures.ts";
import { rectangleCells, rectangleName } from "../../shared/rectangles.ts";

export function explainBuilding(trees: BitGrid): Step[] {
  const forest = drawMap(trees, FOREST);
  const site = largestRectangle(complement(trees));
  if (!site) return [{ text: "Every cell has a tree, so the answer is 0.", picture: forest }];

  const heights = new NumberGrid(trees.rows, trees.cols);
  fillGrid(heights, (row, col) =>
    trees.get(row, col) ? 0 : 1 + (row > 0 ? heights.get(row - 1, col) : 0),
  );
  const base = site.row + site.rows - 1;
  const baseCells = rectangleCells({ ...site, row: base, rows: 1 });
  const lowest = baseCells.filter(({ col }) => heights.get(base, col) === site.rows).slice(0, 1);
  const height = (row: number, col: number) =>
    !trees.get(row, col) && numberCell(heights.get(row, col));
  const bar = (row: number, col: number) =>
    row <= base &&
    base - row < heights.get(base, col) &&
    numberCell(heights.get(row, col), "route");
  const bars = drawMap(trees, FOREST, bar, [
    { ...numberCell(1, "route"), meaning: `a bar on row ${base + 1}` },
  ]);
  return [
    { text: "Every building has a bottom row, so try each row as that.", picture: forest },
    {
      text: "An empty cell's height is one more than that of the cell above it. A tree's is 0.",
      picture: drawMap(trees, FOREST, height, [
        { ...numberCell(1), meaning: "empty cells from here up" },
      ]),
    },
    {
      text: `A row's heights stand like bars. Each bar is widened until a lower one or the edge stops it; a stack of rising bars finds these stops in one pass. On row ${base + 1}, the marked bar of height ${site.rows} spans ${counted(site.cols, "column")}.`,
      picture: highlight(bars, lowest, { tone: "focus", meaning: "the bar being widened" }),
    },
    {
      text: `No bar of any row does better. The building takes ${rectangleName(site)}, and its area is ${site.rows}×${site.cols} = ${site.rows * site.cols}.`,
      picture: highlight(forest, rectangleCells(site), { tone: "focus", meaning: "the building" }),
    },
  ];
}
