import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CLI, folderWith } from "../../../scripts/test-support.js";

const SQUARE = { "square.format": 'n\nS[n][n] of ".#"\n1 <= n <= 300\n' };

function exitCodeWith(preload, command, cwd) {
  const args = [`--require=${preload}`, CLI, ...command.split(" ")];
  return spawnSync(process.execPath, args, { cwd, timeout: 40_000, killSignal: "SIGKILL" }).status;
}

/**
 * Loaded into the CLI, this signals it at an exact moment: just before the third test gets its
 * name, or some turns of the event loop later. A signal from outside hits each one only by luck.
 */
const signaller = (signal, turns) => `
const fs = require("node:fs");
const { renameSync } = fs;
const after = (turns) => (turns ? setImmediate(after, turns - 1) : process.kill(process.pid, "${signal}"));
fs.renameSync = (from, to) => {
  if (to.includes("03-")) after(${turns});
  renameSync(from, to);
};
require("node:module").syncBuiltinESMExports();
`;

it.each([
  ["SIGINT", 0],
  ["SIGTERM", 0],
  ["SIGINT", 1],
  ["SIGTERM", 2],
  ["SIGINT", 3],
  ["SIGTERM", 4],
])("generate stops on %s, %i turns after a write, and leaves only whole files", (signal, turns) => {
  const cwd = folderWith({ ...SQUARE, "signaller.cjs": signaller(signal, turns) });
  expect(exitCodeWith("./signaller.cjs", "generate square.format --out-dir=tests", cwd)).toBe(130);
  const names = readdirSync(join(cwd, "tests"));
  expect(names).toContain("03-corners.in");
  expect(names.join()).not.toMatch(/largest|partial/);
  for (const name of names) {
    const [side, ...rows] = readFileSync(join(cwd, "tests", name), "utf8").split("\n");
    expect([rows.length, rows.at(-2).length]).toEqual([Number(side) + 1, Number(side)]);
  }
});

/** The thread that builds boards never comes back, and Ctrl-C is pressed meanwhile. */
const ENDLESS_BOARD = `
if (!require("node:worker_threads").isMainThread) {
  process.kill(process.pid, "SIGINT");
  for (;;);
}
`;

it.each([
  "generate square.format --out-dir=tests",
  "generate square.format --validator=quiet.js",
  "test square.format --reference=quiet.js -- quiet.js",
])("stops in the middle of a board: %s", (command) => {
  const cwd = folderWith({ ...SQUARE, "endless.cjs": ENDLESS_BOARD, "quiet.js": "" });
  expect(exitCodeWith("./endless.cjs", command, cwd)).toBe(130);
});
