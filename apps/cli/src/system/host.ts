import { readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Files, Host } from "@gridsmith/workbench/host";
import { attempt } from "./errors.ts";
import { makeFolder } from "./folders.ts";
import { isSameFile, readWhole, statsOf } from "./inputs.ts";
import { indented, say, warn } from "./terminal.ts";

// Writing takes digests, which are slow to load, and most runs write nothing.
const outputs = () => import("./outputs.ts");

export const disk: Files = {
  stat: statsOf,
  names: (folder) => attempt(`read ${folder}`, () => readdirSync(folder)),
  read: readWhole,
  isSame: isSameFile,
  absolute: resolve,
  write: async (path, content, force) => (await outputs()).writeFile(path, content, { force }),
  async create(path, content) {
    makeFolder(dirname(path));
    (await outputs()).writeNew(path, content);
  },
};

/** Jobs read the disk, and speak on standard error. */
export const host: Host = {
  files: disk,
  onWarning: warn,
  onNote: say,
  onQuote: (lines) => say(indented(lines)),
};
