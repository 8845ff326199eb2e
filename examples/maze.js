// Reads a maze, and prints it with a shortest path from A to B.
import { readFileSync } from "node:fs";
import { select, shortestPath } from "gridsmith/engine";
import { loadFormat, printGrid, readCases } from "gridsmith/io";

const format = await loadFormat('n m\nmaze[n][m] of ".#AB"\n1 <= n, m <= 1000');
const [{ maze }] = readCases(format, readFileSync(0));
const [open, from, to] = [".AB", "A", "B"].map((symbols) =>
  select(maze, (value) => symbols.includes(".#AB"[value])),
);
const path = shortestPath(open, from, to);
for (const { row, col } of path ?? []) maze.set(row, col, maze.get(row, col) || 4);
console.log(`${printGrid(maze, ".#ABo")}${path ? `${path.cost} steps` : "no path"}`);
