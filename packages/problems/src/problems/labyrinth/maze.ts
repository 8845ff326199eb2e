import { type NumberGrid, type Path, type Position, shortestPath } from "@gridsmith/engine";
import type { LegendEntry } from "@gridsmith/picture";
import { FLOOR, WALL } from "../../shared/map-pictures.ts";
import { cellHolding, floorOf, mazeStart } from "../../shared/maze.ts";

export const SYMBOLS: readonly LegendEntry[] = [
  FLOOR,
  WALL,
  { label: "A", tone: "focus", meaning: "start" },
  { label: "B", tone: "group3", meaning: "goal" },
];

const GOAL = 3;

export function goalOf(maze: NumberGrid): Position {
  return cellHolding(maze, GOAL);
}

export function pathThrough(maze: NumberGrid): Path | undefined {
  return shortestPath(floorOf(maze), mazeStart({ maze }), goalOf(maze));
}
