import { type BitGrid, type NumberGrid, type Position, select } from "@gridsmith/engine";
import { cellName } from "@gridsmith/io";
import { type Fault, stepFrom } from "@gridsmith/testing";

/** Its symbols are ".#A" and one more. */
export type Maze = { maze: NumberGrid };

const WALL = 1;
const START = 2;

export function floorOf(maze: NumberGrid): BitGrid {
  return select(maze, (value) => value !== WALL);
}

/** Needs a maze that holds `value`. */
export function cellHolding(maze: NumberGrid, value: number): Position {
  const at = maze.cells.indexOf(value);
  return { row: Math.floor(at / maze.cols), col: at % maze.cols };
}

export function mazeStart({ maze }: Maze): Position {
  return cellHolding(maze, START);
}

/**
 * Walks from A, and gives the last cell or the first step that cannot be taken. `danger` may say
 * why a floor cell must not be entered at some step, counted from 1.
 */
export function walkMaze(
  maze: NumberGrid,
  letters: string,
  danger?: (cell: Position, step: number) => string | undefined,
): Position | Fault {
  let here = mazeStart({ maze });
  for (let at = 0; at < letters.length; at++) {
    const next = stepFrom(here, letters[at]);
    const { row, col } = next;
    if (row < 0 || col < 0 || row >= maze.rows || col >= maze.cols) {
      return { reason: `step ${at + 1} leaves the map from ${cellName(here)}`, cells: [here], at };
    }
    const harm =
      maze.get(row, col) === WALL
        ? `walks into the wall at ${cellName(next)}`
        : danger?.(next, at + 1);
    if (harm) return { reason: `step ${at + 1} ${harm}`, cells: [next], at };
    here = next;
  }
  return here;
}
