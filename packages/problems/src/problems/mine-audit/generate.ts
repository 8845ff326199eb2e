import { BitGrid, fillGrid, hintBoard, MINE } from "@gridsmith/engine";
import type { Random } from "@gridsmith/testing";
import { type Audit, minesOf } from "./board.ts";

/** Random digits are almost never valid: make the filled cells mines, and spoil half the boards. */
export function validOrNearMiss<C extends Audit>(testCase: C, random: Random): C {
  const { rows, cols } = testCase.board;
  const board = hintBoard(fillGrid(new BitGrid(rows, cols), (r, c) => testCase.board.get(r, c)));
  if (random.chance(0.5)) {
    const along = (length: number) => random.pick([0, length - 1, random.int(0, length - 1)]);
    const [row, col] = [along(rows), along(cols)];
    const right = board.get(row, col);
    const wrong = [right - 1, right + 1, 0, random.int(0, MINE)];
    const value = random.pick(
      wrong.filter((value) => value !== right && value >= 0 && value <= MINE),
    );
    board.set(row, col, value);
  }
  return { ...testCase, board };
}

type Rework = <C extends Audit>(testCase: C) => C;

function offsetBy(sign: number): Rework {
  return (testCase) => {
    const hints = hintBoard(minesOf(testCase.board));
    const board = fillGrid(testCase.board.clone(), (row, col) => {
      const value = testCase.board.get(row, col);
      return value === MINE ? MINE : (value + sign * hints.get(row, col) + 9) % 9;
    });
    return { ...testCase, board };
  };
}

/** Each digit as its error, so that the right ones stay right when a mine is cropped away. */
export const offsetView: Record<"enter" | "leave", Rework> = {
  enter: offsetBy(-1),
  leave: offsetBy(1),
};
