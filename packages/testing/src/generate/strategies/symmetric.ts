import type { Shape } from "@gridsmith/engine";
import { noise } from "./noise.ts";
import type { Strategy } from "./strategy.ts";

type Twin = (row: number, col: number, shape: Shape) => [number, number];

const leftRight: Twin = (row, col, { cols }) => [row, cols - 1 - col];
const topBottom: Twin = (row, col, { rows }) => [rows - 1 - row, col];
const halfTurn: Twin = (row, col, { rows, cols }) => [rows - 1 - row, cols - 1 - col];
const diagonal: Twin = (row, col) => [col, row];

const OF_ANY_BOARD = [[leftRight], [topBottom], [halfTurn], [leftRight, topBottom]];
const OF_A_SQUARE = [...OF_ANY_BOARD, [diagonal], [diagonal], [diagonal, leftRight, topBottom]];

/** Its own mirror image, or that with two values traded, as wins and losses are in a table. */
export const symmetricFill: Strategy = {
  name: "symmetric",
  weights: { symbols: 4, numbers: 4, row: 3 },
  paint(canvas) {
    const { rows, cols, any, random } = canvas;
    const grid = noise.paint(canvas);
    const traded = random.chance(0.25) ? [any(), any()] : [];
    for (const twin of random.pick(rows === cols ? OF_A_SQUARE : OF_ANY_BOARD)) {
      for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
          const [twinRow, twinCol] = twin(row, col, canvas);
          if (twinRow * cols + twinCol >= row * cols + col) continue;
          const value = grid.get(twinRow, twinCol);
          grid.set(row, col, traded[1 - traded.indexOf(value)] ?? value);
        }
      }
    }
    return grid;
  },
};
