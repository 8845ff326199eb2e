import { cellsWhere, type Position, type Rectangle } from "@gridsmith/engine";

export function rectangleCells(rectangle: Rectangle): Position[] {
  return Array.from(
    cellsWhere(rectangle, () => true),
    ({ row, col }) => ({ row: rectangle.row + row, col: rectangle.col + col }),
  );
}

/** "rows 2 to 4 and column 3". */
export function rectangleName({ row, col, rows, cols }: Rectangle): string {
  const span = (noun: string, first: number, count: number) =>
    count === 1 ? `${noun} ${first + 1}` : `${noun}s ${first + 1} to ${first + count}`;
  return `${span("row", row, rows)} and ${span("column", col, cols)}`;
}
