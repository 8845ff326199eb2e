// Runs programs in this process, which spares each test the start of the command line.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { limitsOf } from "@gridsmith/workbench/host";
import { afterAll, afterEach, beforeEach, vi } from "vitest";
import { folderWith } from "../../../scripts/test-support.js";
import { prepareSolution } from "../src/programs/judges.ts";
import { findProgram } from "../src/programs/launch/find-program.ts";
import { withWorkspace } from "../src/programs/workspace.ts";

const cache = mkdtempSync(join(tmpdir(), "gridsmith-cache-"));
afterAll(() => rmSync(cache, { recursive: true, force: true }));
beforeEach(() => {
  vi.stubEnv("XDG_CACHE_HOME", cache);
  for (const name of ["CXX", "CXXFLAGS", "CC", "CFLAGS"]) vi.stubEnv(name, "");
});
afterEach(() => vi.unstubAllEnvs());

export const lacks = (...tools) => tools.some((tool) => !findProgram(tool));
export const isLinux = process.platform === "linux";

/** The interpreter itself, since a version manager's shim takes longer than most of these tests. */
export const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();

/** Calls `use` in a folder that holds `files`, with a workspace whose notes are collected. */
export async function inFolder(files, use) {
  const [before, folder, notes] = [process.cwd(), folderWith(files), []];
  process.chdir(folder);
  let result: unknown;
  try {
    await withWorkspace(async (workspace) => {
      result = await use({ ...workspace, note: (note) => notes.push(note) }, notes);
      workspace.signal.throwIfAborted();
      return 0;
    });
  } finally {
    process.chdir(before);
  }
  return result;
}

/** The first of `files` as a `Run` whose output is text. */
export function withProgram(files, { words = [Object.keys(files)[0]], ...args }, use) {
  return inFolder(files, async (workspace, notes) => {
    const run = await prepareSolution(workspace, words, limitsOf({}, { timeLimit: 20, ...args }), {
      python,
      ...args,
    });
    const asText = async (input = "", options = {}) => {
      const result = await run(input, options);
      return { ...result, output: String(result.output).trim(), notes };
    };
    return use(asText);
  });
}

export const runFile = (files, args = {}, input = "") =>
  withProgram(files, args, (run) => run(input, { fresh: true }));

export function isRunning(pid) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
}
