import { upTo } from "../choices.ts";
import { noise } from "./noise.ts";
import { anyCell, CLOCKWISE, isInside, painted, type Strategy } from "./strategy.ts";

/** A walk that never crosses itself: one way right and down between the corners, or a wander. */
export const trail: Strategy = {
  name: "trail",
  weights: { symbols: 4, numbers: 2, row: 0 },
  paint(canvas) {
    const { rows, cols, ground, wall, any, random } = canvas;
    const [path, rest] = random.chance(0.6) ? [ground, wall] : [wall, ground];
    const grid = random.chance(0.5) ? noise.paint(canvas) : painted(canvas, () => rest);
    const word = random.chance(0.75) ? [path] : upTo(random.int(2, 5)).map(any);
    const isDirect = random.chance(0.5);
    const steps = isDirect ? CLOCKWISE.slice(0, 2) : CLOCKWISE;
    const visited = new Uint8Array(rows * cols);
    let { row, col } =
      isDirect || random.chance(0.5) ? { row: 0, col: 0 } : anyCell(canvas, random);
    for (let index = 0; ; index++) {
      grid.set(row, col, word[index % word.length]);
      visited[row * cols + col] = 1;
      const free = steps.filter(
        ([down, across]) =>
          isInside(grid, row + down, col + across) && !visited[(row + down) * cols + col + across],
      );
      if (free.length === 0) return grid;
      const [down, across] = random.pick(free);
      row += down;
      col += across;
    }
  },
};
