import { distances, type NumberGrid, ringOf } from "@gridsmith/engine";
import { cellName, counted, grouped } from "@gridsmith/io";
import type { Fault, WalkAnswer } from "@gridsmith/testing";
import { floorOf, walkMaze } from "../../shared/maze.ts";
import { monstersOf } from "./maze.ts";

export function judgeMonsters(
  maze: NumberGrid,
  given: WalkAnswer,
  right: WalkAnswer,
): Fault | undefined {
  if (given === undefined) {
    if (right === undefined) return undefined;
    if (right === "") return { reason: "NO, but A is on the edge already" };
    const reason = "NO, but A can escape";
    return { reason: `${reason} in ${counted(right.length, "step")}`, hint: { reason } };
  }
  // A monster may stand still, so one that can arrive sooner can wait there.
  const arrivals = distances(floorOf(maze), monstersOf(maze));
  const end = walkMaze(maze, given, (cell, step) => {
    const arrival = arrivals.get(cell.row, cell.col);
    if (arrival < 0 || arrival > step) return undefined;
    const threat =
      arrival === 0 ? "stands on this cell from the start" : `reaches this cell at step ${arrival}`;
    return `enters ${cellName(cell)}, but a monster ${threat}`;
  });
  if ("reason" in end) return end;
  if (ringOf(maze, end) > 0) {
    return { reason: `the path ends at ${cellName(end)}, which is not on the edge`, cells: [end] };
  }
  const most = maze.rows * maze.cols;
  if (given.length <= most) return undefined;
  return {
    reason: `the path has ${counted(given.length, "step")}, where n×m allows ${grouped(most)}`,
  };
}
