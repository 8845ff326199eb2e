import {
  type BitGrid,
  borderCells,
  escapePath,
  type NumberGrid,
  type Path,
  select,
} from "@gridsmith/engine";
import type { LegendEntry } from "@gridsmith/picture";
import { FLOOR, WALL } from "../../shared/map-pictures.ts";
import { floorOf, mazeStart } from "../../shared/maze.ts";

export const SYMBOLS: readonly LegendEntry[] = [
  FLOOR,
  WALL,
  { label: "A", tone: "focus", meaning: "you" },
  { label: "M", tone: "group5", meaning: "monster" },
];

const MONSTER = 3;

export function monstersOf(maze: NumberGrid): BitGrid {
  return select(maze, (value) => value === MONSTER);
}

export function escapeFrom(maze: NumberGrid): Path | undefined {
  return escapePath(floorOf(maze), mazeStart({ maze }), borderCells(maze), monstersOf(maze));
}
