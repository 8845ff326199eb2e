// Release 01f9548 wrote `listened`, and exported `folder` as `package`. They are never edited.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readDetails } from "@gridsmith/workbench/folder";
import { expect, it } from "vitest";
import { folderWith, gridsmith } from "../../../scripts/test-support.js";
import { disk } from "../src/system/host.ts";

const stored = join(import.meta.dirname, "stored");
const hasPython = !spawnSync("python3", ["--version"]).error;

it.each(["listened", "folder"])("reads every field of %s/gridsmith.json", (name) => {
  const path = join(stored, name, "gridsmith.json");
  expect({ version: 1, ...readDetails(disk, path) }).toEqual(
    JSON.parse(readFileSync(path, "utf8")),
  );
});

function exportAfter(change) {
  const cwd = folderWith();
  cpSync(stored, cwd, { recursive: true });
  const yaml = join(cwd, "package/problem.yaml");
  change?.(yaml);
  const result = gridsmith(["export", "folder", "--out-dir", "package"], { cwd });
  return { ...result, yaml: readFileSync(yaml, "utf8") };
}

it.runIf(hasPython)("exports over a stored package, which keeps its identity", () => {
  const { uuid } = JSON.parse(readFileSync(join(stored, "package/gridsmith-export.json"), "utf8"));
  expect(exportAfter()).toMatchObject({ status: 0, yaml: expect.stringContaining(uuid) });
});

it("sees that a stored package has been edited", () => {
  expect(exportAfter((yaml) => appendFileSync(yaml, "# mine\n"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has been changed"),
    yaml: expect.stringContaining("# mine"),
  });
});
