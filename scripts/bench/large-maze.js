// The engine's side of the large maze, in a process of its own so that its memory can be told.
// Prints what `largeMaze` in cpp/classics-tuned.cpp prints, and then the bytes that it added.
import { readSync } from "node:fs";
import { distances } from "gridsmith/engine";
import { loadFormat, readCases } from "gridsmith/io";

const format = await loadFormat('n\nopen[n][n] of "#."\n1 <= n <= 8192');

const before = process.memoryUsage.rss();
const [{ open }] = readCases(format, (into) => readSync(0, into));
const start = performance.now();
const { cells } = distances(open, { row: 0, col: 0 });
const microseconds = (performance.now() - start) * 1000;
const bytes = process.resourceUsage().maxRSS * 1024 - before;

let sum = 0;
for (let at = 0; at < cells.length; at++) sum += Math.max(0, cells[at]);
console.log(`${sum} ${microseconds} ${bytes}`);
