import { anyCell, CLOCKWISE, isInside, painted, type Strategy } from "./strategy.ts";

/** A few connected patches, each of one value, grown a cell at a time. */
export const blobs: Strategy = {
  name: "blobs",
  weights: { symbols: 6, numbers: 2, row: 0 },
  paint(canvas) {
    const { rows, cols, ground, mark, random } = canvas;
    const grid = painted(canvas, () => ground);
    const count = random.pick([1, 1, 2, 3, 5]);
    for (let blob = 0; blob < count; blob++) {
      const value = mark();
      const seed = anyCell(canvas, random);
      const edge = [seed.row * cols + seed.col];
      let left = random.int(1, Math.ceil((0.7 * rows * cols) / count));
      while (left > 0 && edge.length > 0) {
        const at = random.int(0, edge.length - 1);
        const [row, col] = [Math.floor(edge[at] / cols), edge[at] % cols];
        edge[at] = edge[edge.length - 1];
        edge.pop();
        if (grid.get(row, col) === value) continue;
        grid.set(row, col, value);
        left--;
        for (const [down, across] of CLOCKWISE) {
          if (isInside(grid, row + down, col + across))
            edge.push((row + down) * cols + col + across);
        }
      }
    }
    return grid;
  },
};
