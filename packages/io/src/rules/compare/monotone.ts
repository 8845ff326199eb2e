import type { Fact } from "../../format/comparison.ts";
import { cellsFor, type TableWork } from "../../mending/index.ts";
import { add, greatest, least, subtract, type Whole } from "../../whole.ts";
import { rising } from "../sequence.ts";

/**
 * For a rule such as `for i, j: A[i][j] < A[i+1][j]`: sorts the whole line through its two cells.
 * Raising one cell at a time would soon leave all of them at the top. False for any other rule.
 */
export function mendMonotone(fact: Fact, work: TableWork): boolean {
  if (!/[<>]/.test(fact.sign)) return false;
  const sides = fact.sign[0] === "<" ? [fact.left, fact.right] : [fact.right, fact.left];
  if (!sides.every((side) => side.kind === "cell" && side.variable === work.variable)) return false;
  const [[low], [high]] = sides.map((side) => cellsFor(side, work));
  const { rows, cols } = work.table;
  const [down, across] = [
    Math.floor(high / cols) - Math.floor(low / cols),
    (high % cols) - (low % cols),
  ];
  if (Math.max(Math.abs(down), Math.abs(across)) !== 1) return false;

  const inside = (row: number, col: number) => row >= 0 && row < rows && col >= 0 && col < cols;
  let [row, col] = [Math.floor(low / cols), low % cols];
  while (inside(row - down, col - across)) [row, col] = [row - down, col - across];
  const cells: number[] = [];
  for (; inside(row, col); row += down, col += across) cells.push(row * cols + col);
  const gap = fact.sign.length === 1 ? 1 : 0;
  const values: Whole[] = cells.map((at) => work.get(at));
  // In a matrix later rounds only lower, so that two such rules cannot undo each other for ever.
  if (work.round === 0 || rows === 1) {
    values.sort(rising(work.variable));
    for (let at = 1; at < values.length; at++)
      values[at] = greatest(values[at], add(values[at - 1], gap));
  }
  for (let at = values.length - 1; at >= 0; at--) {
    values[at] = least(
      values[at],
      at + 1 < values.length ? subtract(values[at + 1], gap) : work.range.max,
    );
  }
  // A cell that is pinned stays, and its neighbours are then mended one by one.
  const free = [...cells.keys()].filter((index) => work.allows(cells[index], values[index]));
  for (const index of free) work.set(cells[index], values[index]);
  work.effort += cells.length;
  return free.length === cells.length;
}
