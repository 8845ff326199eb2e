import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { keepTest, readFolder } from "@gridsmith/workbench/folder";
import { describe, expect, it } from "vitest";
import { folderWith, gridsmith } from "../../../scripts/test-support.js";
import { disk, host } from "../src/system/host.ts";

const cph = (...tests) =>
  JSON.stringify({
    name: "A",
    timeLimit: 3000,
    tests: tests.map(([input, output], id) => ({ id, input, output })),
  });

async function testsOf(files, program) {
  const { tests } = await readFolder(host, folderWith(files), program);
  return tests.map(({ kind, read }) => ({ kind, ...read() }));
}

describe("a folder's tests", () => {
  it.each([
    ["online-judge-tools", { "test/sample-1.in": "1\n", "test/sample-1.out": "2\n" }],
    ["CP Editor", { "sol_1.in": "\ufeff1\r\n", "sol_1.ans": "2\r\n", "scratch.in": "9" }],
    ["cph", { ".cph/.sol.cpp_0123abcd.prob": cph(["1", "2"], ["", ""]) }],
    ["Kattis", { "data/sample/1.in": "1\n", "data/sample/1.ans": "2\n", "data/sample/._1.in": "" }],
  ])("are found as %s saves them", async (_, files) => {
    expect(await testsOf(files)).toMatchObject([{ kind: "sample", input: "1\n", answer: "2\n" }]);
  });

  it.each([
    { "A_1.in": "a\n", "A_1.ans": "", "B_1.in": "b\n", "B_1.ans": "" },
    { ".cph/.A.cpp_01.prob": cph(["a", "1"]), ".cph/.B.py_02.prob": cph(["b", "1"]) },
  ])("are the program's own where a contest shares the folder", async (files) => {
    expect(await testsOf(files, ["python3", "B.py"])).toMatchObject([{ input: "b\n" }]);
    await expect(testsOf(files, ["./a.out"])).rejects.toThrow("tests for A and B");
  });

  it("have the kept ones after the samples, and keep no input twice", async () => {
    const path = folderWith({ "test/big.in": "9\n", "test/sample-1.in": "1\n" });
    for (const input of ["5\n", "6\n", "5\n"])
      await keepTest(disk, await readFolder(host, path), { input });
    const names = (await readFolder(host, path)).tests.map(({ name }) => name);
    expect(names).toEqual(["sample-1", "counterexample-1", "counterexample-2", "big"]);
  });
});

describe.skipIf(process.platform === "win32")("a path with a backslash is refused", () => {
  it.each(["test/a\\b.in", "test/a\\b/1.in", "a\\b.format"])("in a folder: %s", async (name) => {
    await expect(testsOf({ [name]: "1\n" })).rejects.toThrow("it has a backslash");
  });

  it.each(["a\\b", "a/b a\\b/test/1.in"])("as an argument: test %s", (paths) => {
    const cwd = folderWith({ "a\\b/test/1.in": "1\n", "a/b/test/1.in": "2\n" });
    expect(gridsmith(["test", ...paths.split(" "), "--", "cat"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("it has a backslash"),
    });
  });
});

describe("a folder's helpers", () => {
  it("are source files, of which two are too many", async () => {
    const path = folderWith({ brute: "", "brute.py": "", "gen.py": "", "gen.cpp": "" });
    const folder = await readFolder(host, path);
    expect(folder.helper("reference")).toBe(join(path, "brute.py"));
    expect(() => folder.helper("generator")).toThrow("choose one with --generator");
  });

  it("never make an accepted solution its own reference", async () => {
    const path = folderWith({ "solutions/accepted/a.py": "", "solutions/accepted/b.py": "" });
    const [a, b] = ["a.py", "b.py"].map((name) => join(path, "solutions/accepted", name));
    expect((await readFolder(host, path, [a])).helper("reference")).toBe(b);
  });
});

const STATEMENT = `Print the largest number.

Input
The first line contains one integer $n$ ($1 \\le n \\le 50$).
The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($-100 \\le a_i \\le 100$).

Output
Print one integer.

Sample Input 1
3
1 5 2

Sample Output 1
5
`;
const largest = (...more) =>
  `const [, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
   console.log(Math.max(${["...a", ...more]}));`;

it("goes from a statement to a kept counterexample, and never overwrites an edited format", () => {
  const files = { "statement.txt": STATEMENT, "brute.js": largest(), "sol.js": largest(0) };
  const cwd = folderWith(files);
  const run = (...args) => gridsmith([...args, "--", "sol.js"], { cwd });
  expect(run("test", ".")).toMatchObject({ status: 0, stdout: expect.stringContaining("1 of 1") });
  expect(readdirSync(cwd)).toHaveLength(3);

  const first = run("stress", ".", "--keep", "--time=40");
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining("a[n]") });
  expect(readFileSync(join(cwd, "test/counterexample-1.in"), "utf8")).toBe("1\n-1\n");

  const format = join(cwd, "problem.format");
  const edited = `${readFileSync(format, "utf8")}n <= 9\n`;
  writeFileSync(format, edited);
  const { counterexample } = JSON.parse(run("stress", ".", "--time=40", "--json").stdout);
  expect(counterexample.strategy).toContain("counterexample-1");
  expect(readFileSync(format, "utf8")).toBe(edited);
});

it("infers from standard input, and exits 2 without a layout", () => {
  expect(gridsmith(["infer"], { input: STATEMENT }).stdout).toContain("1 <= n <= 50");
  expect(gridsmith(["infer"], { input: "Once upon a time." })).toMatchObject({
    status: 2,
    stdout: "",
  });
});
