import { limitSlope, NumberGrid } from "@gridsmith/engine";

const MOST_LEGAL_CELLS = 300 * 300;
// Shared by the cases, as fresh memory for each would cost more than the sweeps do.
let room: Float64Array | undefined;

export function fewestBoxes(heights: NumberGrid): number {
  const { rows, cols, cells } = heights;
  if (cells.length > MOST_LEGAL_CELLS) return totalRaise(heights, limitSlope(heights.clone()));
  room ??= new Float64Array(MOST_LEGAL_CELLS);
  room.set(cells);
  return totalRaise(
    heights,
    limitSlope(new NumberGrid(rows, cols, room.subarray(0, cells.length))),
  );
}

export function greatestCell({ cells }: NumberGrid): number {
  let most = cells[0];
  for (let at = 1; at < cells.length; at++) if (cells[at] > most) most = cells[at];
  return most;
}

export function totalRaise({ cells }: NumberGrid, raised: NumberGrid): number {
  let total = 0;
  for (let at = 0; at < cells.length; at++) total += raised.cells[at] - cells[at];
  return total;
}
