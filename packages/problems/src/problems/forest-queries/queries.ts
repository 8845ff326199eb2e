import { type BitGrid, type Rectangle, RectangleSums } from "@gridsmith/engine";

export type ForestCase = {
  q: number;
  trees: BitGrid;
  y1: number[];
  x1: number[];
  y2: number[];
  x2: number[];
};

export function rectangleOf({ y1, x1, y2, x2 }: ForestCase, query: number): Rectangle {
  const row = y1[query] - 1;
  const col = x1[query] - 1;
  return { row, col, rows: y2[query] - row, cols: x2[query] - col };
}

export function countTrees(forest: ForestCase): Int32Array {
  const sums = new RectangleSums(forest.trees);
  const counts = new Int32Array(forest.q);
  for (let query = 0; query < counts.length; query++)
    counts[query] = sums.sum(rectangleOf(forest, query));
  return counts;
}
