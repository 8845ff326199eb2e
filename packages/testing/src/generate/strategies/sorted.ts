import { reflect } from "@gridsmith/engine";
import { painted, type Strategy } from "./strategy.ts";

/** Rising or falling: in reading order, along each row, or along rows and columns both. */
export const sortedFill: Strategy = {
  name: "sorted",
  weights: { symbols: 0.5, numbers: 5, row: 7 },
  paint(canvas) {
    const { any, random } = canvas;
    let grid = painted(canvas, any);
    const passes = random.int(0, 2);
    if (passes === 0) grid.cells.sort();
    for (let pass = 0; pass < passes; pass++) {
      const { rows, cols, cells } = grid;
      for (let row = 0; row < rows; row++) cells.subarray(row * cols, (row + 1) * cols).sort();
      if (passes === 2) grid = reflect(grid, "diagonal");
    }
    if (random.chance(0.4)) grid.cells.reverse();
    return grid;
  },
};
