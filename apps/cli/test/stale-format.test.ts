import { appendFileSync, existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openProblem, openTests } from "@gridsmith/workbench/open";
import { expect, it } from "vitest";
import { folderWith } from "../../../scripts/test-support.js";
import { host } from "../src/system/host.ts";

const ROUGH =
  "Your answer is accepted if its absolute or relative error does not exceed $10^{-6}$.";

const statement = (least, output = "Print the half of $n$.") =>
  `Input\nThe only line contains one integer $n$ ($${least} \\le n \\le 50$).\n\nOutput\n${output}\n`;

function folder(files) {
  const path = folderWith({ "test/sample-1.in": "7\n", "test/sample-1.out": "3.5\n", ...files });
  const at = (name) => join(path, name);
  return {
    at,
    saved: () => readFileSync(at("problem.format"), "utf8"),
    async open() {
      const { ranges, doubts, settings } = (await openProblem(host, { problem: path })).problem
        .format;
      const isDoubted = doubts.unstated.some((line) => line.includes("has changed since"));
      return {
        least: ranges[0].min,
        most: ranges[0].max,
        isDoubted,
        tolerance: settings.tolerance,
      };
    },
  };
}

it.each([
  ["changed", { "statement.txt": statement(1) }],
  ["added", {}],
])("infers an unedited format again when the statement is %s", async (_, files) => {
  const { at, open, saved } = folder(files);
  await open();
  writeFileSync(at("problem.format"), saved().replaceAll("\n", "\r\n"));
  writeFileSync(at("statement.txt"), statement(2));
  expect(await open()).toMatchObject({ least: 2, most: 50, isDoubted: false });
  expect(saved()).toContain("2 <= n <= 50");
});

it("keeps an edited format, and doubts it until its stamp is deleted", async () => {
  const { at, open, saved } = folder({ "statement.txt": statement(1) });
  await open();
  appendFileSync(at("problem.format"), "n <= 9\n");
  const edited = saved();
  writeFileSync(at("statement.txt"), `${statement(1)}\nNote\nHave fun.\n`);
  expect(await open()).toMatchObject({ most: 9, isDoubted: false });

  writeFileSync(at("statement.txt"), statement(2, ROUGH));
  expect(await open()).toEqual({ least: 1, most: 9, isDoubted: true, tolerance: 1e-6 });
  expect(saved()).toBe(edited);

  writeFileSync(at("problem.format"), edited.replace(/^\/\/ inferred.*/m, ""));
  expect(await open()).toMatchObject({ least: 1, isDoubted: false });
});

it("doubts a format with no stamp, as earlier releases saved them, beside a newer statement", async () => {
  const old = "n\n\n1 <= n <= 50\n";
  const { at, open, saved } = folder({ "statement.txt": statement(2), "problem.format": old });
  utimesSync(at("problem.format"), 1, 1);
  expect(await open()).toMatchObject({ least: 1, isDoubted: true });
  expect(saved()).toBe(old);

  writeFileSync(at("problem.format"), old);
  expect(await open()).toMatchObject({ least: 1, isDoubted: false });
});

it("follows the statement's settings where it only runs tests, and saves no format", async () => {
  const { at } = folder({ "statement.txt": statement(1, ROUGH) });
  expect((await openTests(host, { problem: at(".") })).problem.format.settings.tolerance).toBe(
    1e-6,
  );
  expect(existsSync(at("problem.format"))).toBe(false);
});

it("gives each problem its own format where a contest shares the folder", async () => {
  const problem = folderWith({ "A_1.in": "1\n", "A_1.ans": "", "B_1.in": "1 2\n", "B_1.ans": "" });
  const names = async (program) =>
    (await openProblem(host, { problem, program: [program] })).problem.format.variables.length;
  expect([await names("A.py"), await names("B.py")]).toEqual([1, 2]);
});
