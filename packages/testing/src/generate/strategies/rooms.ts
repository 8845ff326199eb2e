import type { Rectangle } from "@gridsmith/engine";
import { fillBox, painted, type Strategy } from "./strategy.ts";

/** Open rooms between straight walls, most of which have a door. */
export const rooms: Strategy = {
  name: "rooms",
  weights: { symbols: 3, numbers: 0.5, row: 0 },
  paint(canvas) {
    const { ground, wall, random } = canvas;
    const grid = painted(canvas, () => ground);
    const doors = random.pick([0.5, 0.8, 1]);
    function divide(room: Rectangle, depth: number): void {
      const level = random.int(1, room.rows + room.cols) <= room.rows;
      const [across, along] = level ? (["rows", "cols"] as const) : (["cols", "rows"] as const);
      if (depth === 0 || room[across] < 3) return;
      const start = level ? "row" : "col";
      const at = random.int(1, room[across] - 2);
      const door = random.chance(doors) ? random.int(0, room[along] - 1) : -1;
      const line = { ...room, [start]: room[start] + at, [across]: 1 };
      fillBox(grid, line, (row, col) => (row + col === door ? undefined : wall));
      divide({ ...room, [across]: at }, depth - 1);
      divide({ ...room, [start]: line[start] + 1, [across]: room[across] - at - 1 }, depth - 1);
    }
    divide({ row: 0, col: 0, rows: canvas.rows, cols: canvas.cols }, random.int(1, 8));
    return grid;
  },
};
