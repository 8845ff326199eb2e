import { BitGrid, cellsWhere, fillGrid, neighbourCounts } from "@gridsmith/engine";
import { cellName, counted } from "@gridsmith/io";
import type { BoardAnswer, Fault } from "@gridsmith/testing";

export function judgeStrip(k: number, given: BoardAnswer, right: BoardAnswer): Fault | undefined {
  if (!given) {
    const reason = `NO, but k = ${k} has a field`;
    return right && { reason: `${reason} of ${counted(right.cols, "column")}`, hint: { reason } };
  }
  const mines = fillGrid(new BitGrid(given.rows, given.cols), (row, col) => given.get(row, col));
  const counts = neighbourCounts(mines);
  const touching = (least: number) => [
    ...cellsWhere(mines, (row, col) => !mines.get(row, col) && counts.get(row, col) >= least),
  ];

  const crowded = touching(2);
  if (crowded.length > 0) {
    const [first] = crowded;
    const count = counts.get(first.row, first.col);
    return {
      reason: `the empty cell at ${cellName(first)} touches ${count} mines`,
      cells: crowded,
    };
  }
  const served = touching(1);
  if (served.length !== k) {
    const subject = counted(served.length, "empty cell touches", "empty cells touch");
    return { reason: `${subject} a mine, where k is ${k}`, cells: served };
  }
  if (right && given.cols > right.cols) {
    const enough = `${right.cols} ${right.cols === 1 ? "is" : "are"} enough`;
    return {
      reason: `valid, but ${given.cols} columns where ${enough}`,
      cells: [...cellsWhere(mines, (row, col) => !mines.get(row, col) && !counts.get(row, col))],
      hint: { reason: `valid, but fewer than ${given.cols} columns are enough` },
    };
  }
  return undefined;
}
