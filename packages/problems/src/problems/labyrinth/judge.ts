import type { NumberGrid } from "@gridsmith/engine";
import { cellName, counted, grouped } from "@gridsmith/io";
import type { Fault, WalkAnswer } from "@gridsmith/testing";
import { walkMaze } from "../../shared/maze.ts";
import { goalOf } from "./maze.ts";

export function judgeLabyrinth(
  maze: NumberGrid,
  given: WalkAnswer,
  right: WalkAnswer,
): Fault | undefined {
  if (given === undefined) {
    if (right === undefined) return undefined;
    const reason = "NO, but B can be reached";
    return { reason: `${reason} in ${counted(right.length, "step")}`, hint: { reason } };
  }
  const end = walkMaze(maze, given);
  if ("reason" in end) return end;
  const goal = goalOf(maze);
  if (end.row !== goal.row || end.col !== goal.col) {
    const truth = right === undefined ? "no path reaches B" : `B is at ${cellName(goal)}`;
    const ends = `the path ends at ${cellName(end)}`;
    const cells = [end];
    return { reason: `${ends}, but ${truth}`, cells, hint: { reason: `${ends}, not at B`, cells } };
  }
  if (right === undefined || given.length === right.length) return undefined;
  const reaches = `the path reaches B in ${counted(given.length, "step")}`;
  return {
    reason: `${reaches}, but a shortest one takes ${grouped(right.length)}`,
    hint: { reason: `${reaches}, but there is a shorter one` },
  };
}
