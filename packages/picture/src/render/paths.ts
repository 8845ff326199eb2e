import type { Position } from "@gridsmith/engine";
import { type Cell, CHARACTER_WIDTH, type DrawnPath, type Picture } from "../picture.ts";

/** The stroke of `pathOutline`, in cells. */
export const PATH_WIDTH = 0.11;

const ARROW = 0.15;
const STEPS_BETWEEN_ARROWS = 4;

/** Whether a line may cover the cell's label. */
export function isBlank({ label, marked }: Cell): boolean {
  return !marked && (label === "." || label === "·");
}

/** One path for each line of the legend. */
export function pathKeys({ paths = [] }: Picture): DrawnPath[] {
  return [...new Map(paths.map((path) => [path.meaning, path])).values()];
}

/** The cells whose label a line covers, by their place in reading order. */
export function coveredCells({ cells, paths = [] }: Picture): Set<number> {
  const blank = paths
    .flatMap((path) => path.cells)
    .filter(({ row, col }) => cells[row]?.[col] && isBlank(cells[row][col]));
  return new Set(blank.map(({ row, col }) => row * cells[0].length + col));
}

/**
 * SVG path data in which a cell is `aspect` wide and 1 high: the line, broken at each label and
 * ring, and its arrowheads.
 */
export function pathOutline({ cells }: Picture, path: DrawnPath, aspect: number): string {
  const pieces = path.cells.slice(1).map((to, step) => {
    const from = path.cells[step];
    const [down, right] = [to.row - from.row, to.col - from.col];
    const length = right ? aspect : 1;
    const clearance = ({ row, col }: Position) => {
      const cell = cells[row]?.[col];
      if (!cell) return length / 2 + 0.05;
      // A line stops at a ring, unless that is a wide box, with room inside for an arrow.
      if (cell.marked && length === 1) return 0.5;
      if (isBlank(cell)) return 0;
      return right ? (cell.label.length * CHARACTER_WIDTH) / 2 + 0.14 : 0.34;
    };
    const point = (ahead: number, aside = 0) =>
      [
        (from.col + 0.5) * aspect + right * ahead + down * aside,
        from.row + 0.5 + down * ahead + right * aside,
      ]
        .map((value) => Math.round(value * 100) / 100)
        .join(" ");
    const [start, end] = [clearance(from), length - clearance(to)];
    const line = `M${point(start)}L${point(end)}`;
    const stepsLeft = path.cells.length - 2 - step;
    if (stepsLeft % STEPS_BETWEEN_ARROWS !== 0) return line;
    const tip = stepsLeft === 0 ? end : Math.min(end, (start + end + ARROW) / 2);
    return `${line}M${point(tip - ARROW, ARROW)}L${point(tip)}L${point(tip - ARROW, -ARROW)}`;
  });
  return pieces.join("");
}
