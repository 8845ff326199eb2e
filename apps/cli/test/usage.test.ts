import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, gridsmith, root } from "../../../scripts/test-support.js";

it("has a version, help with examples, and completion", () => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(gridsmith(["--version"]).stdout).toBe(`${version}\n`);
  expect(gridsmith(["stress", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ +--no-remember +Neither.*Examples:/ms),
  });
  expect(gridsmith(["completion"]).stdout).toContain("--get-yargs-completions");
  const complete = (...words) =>
    gridsmith(["--get-yargs-completions", "gridsmith", ...words]).stdout;
  expect(complete("so")).toContain("solve");
  expect(complete("solve", "mine-")).toContain("mine-census\n");
  expect(complete("solve", "mine-census", "--o")).toContain("--out-dir");
  expect(complete("solve", "mine-census", "")).toBe("");
});

it.each([
  [[], "give a command"],
  [["slove"], "Did you mean solve?"],
  [["solve"], "Not enough non-option arguments"],
  [["solve", "mine-sensus"], 'did you mean "mine-census"?'],
  [["solve", "mine-census", "--fast"], "Unknown argument: fast"],
  [["solve", "mine-census", "absent.in"], "cannot read absent.in: no such file or directory"],
  [["solve", "mine-census", "a\x1b[2J.in"], "a<U+001B>[2J.in"],
  [["solve", "mine-census", "--out-dir", "out"], "it needs files"],
  [["solve", "mine-census", "."], "has no .in files"],
  [["explain", "mine-census", "."], "cannot read .: it is a folder"],
  [
    ["explain", "mine-census", "--case", "two"],
    '--case takes a whole number from 1 to 4294967296, not "two"',
  ],
  [["generate", "mine-census", "--seed", "-1"], "--seed takes a whole number"],
  [["generate", "absent.json"], "cannot read absent.json"],
  [["generate", "bad.json"], "bad.json: line 1, column 14: version should be 1"],
  [["stress", "mine-census"], "give the program after --"],
  [["stress", "mine-census", "--save", "no/where.in", "--", "x"], "there is no such folder"],
])("refuses %j in one line", (args, message) => {
  const { status, stdout, stderr } = gridsmith(args, {
    cwd: folderWith({ "bad.json": '{ "version": 2 }' }),
  });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^gridsmith: .*\n$/);
  expect(stderr).toContain(message);
});
