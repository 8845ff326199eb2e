import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, folderWith, gridsmith } from "../../../scripts/test-support.js";

const NUMBER = 'Number(require("fs").readFileSync(0, "utf8"))';
const PROBLEM = {
  "a.format": "n\n1 <= n <= 9\n",
  "brute.js": `console.log(2 * ${NUMBER})`,
  "wrong.js": "console.log(0)",
};

/** A folder to run commands in. */
function place(files) {
  const cwd = folderWith(files);
  const options = { cwd };
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    read,
    run: (line, ...more) => gridsmith([...line.split(" "), ...more], options),
    /** Runs as if the disk were full once a file has so many blocks. It needs no rights to mount one. */
    runCramped: (blocks, line) =>
      spawnSync(
        "sh",
        ["-c", `ulimit -f ${blocks} && exec "$@"`, "sh", process.execPath, CLI, ...line.split(" ")],
        { ...options, encoding: "utf8" },
      ),
    contents: (folder) =>
      Object.fromEntries(
        readdirSync(join(cwd, folder), { recursive: true }).map((name) => {
          const path = join(folder, name);
          return [name, statSync(join(cwd, path)).isFile() && read(path)];
        }),
      ),
  };
}

describe("a file in the way", () => {
  const FILES = { ...PROBLEM, "in/1.in": "1\n4\n", "out/keep": "", "2.in": "2\n", "2.txt": "4\n" };

  it.each([
    ["infer --sample 2.in --out brute.py3", "brute.py3"],
    ["shrink a.format 2.in --reference brute.js --save out/1.in FORCE -- wrong.js", "out/1.in"],
    ["solve mine-strip in --out-dir out", "out/1.ans"],
    ["solve a.format 2.in --reference brute.js --out-dir out", "out/2.ans"],
    ["generate a.format --out-dir out", "out/02-random.in"],
    ["check a.format 2.in 2.txt 2.txt report", "report"],
  ])("of %s needs --force", (command, name) => {
    const { run, read, contents } = place({ ...FILES, [name]: "mine" });
    const line = command.includes("FORCE") ? command : `${command} FORCE`;
    const [plain, forced] = ["", " --force"].map((flag) => line.replace(" FORCE", flag));
    const before = contents(".");
    expect(run(plain).stderr).toContain(`will not overwrite ${name}: gridsmith did not write it`);
    expect(contents(".")).toEqual(before);

    run(forced);
    expect(read(name)).not.toBe("mine");
  });

  it("is replaced freely if it is ours, or has the very same bytes, but not once it is edited", () => {
    const { cwd, run, read } = place({
      "a/1.in": "1\n4\n",
      "b/1.in": "1\n3\n",
      "out/1.ans": "NO\n",
    });
    expect(run("solve mine-strip a --out-dir out").status).toBe(0);
    expect(run("solve mine-strip b --out-dir out").status).toBe(0);
    expect(read("out/1.ans")).not.toBe("NO\n");

    appendFileSync(join(cwd, "out/1.ans"), "edit");
    expect(run("solve mine-strip b --out-dir out").stderr).toContain("it has been changed since");
    expect(read("out/1.ans")).toMatch(/edit$/);
  });

  it("is seen through a link", () => {
    const { cwd, run, read } = place(FILES);
    symlinkSync("brute.js", join(cwd, "link"));
    expect(run("infer --sample 2.in --out link").status).toBe(2);
    expect(read("brute.js")).toBe(PROBLEM["brute.js"]);
  });
});

describe("no answer outlives its input", () => {
  it("in a suite that is generated again", () => {
    const { run, contents } = place({ ...PROBLEM, "slow.js": "for (;;);" });
    run("generate a.format --reference brute.js --out-dir t");
    expect(Object.keys(contents("t")).join()).toContain(".ans");
    const slow = "--reference slow.js --reference-time-limit 0.05";
    expect(run(`generate a.format ${slow} --out-dir t --where`, "3 <= n <= 4").status).toBe(0);
    const files = contents("t");
    for (const [name, text] of Object.entries(files)) {
      if (name.endsWith(".in")) expect(text).toMatch(/^[34]\n$/);
      else expect(Number(text)).toBe(2 * Number(files[name.replace(".ans", ".in")]));
    }
  });

  it("under --save", () => {
    const { run, contents } = place({ ...PROBLEM, "9.in": "9\n", "t/1.out": "18\n" });
    const shrink = (flags) => run(`shrink a.format 9.in --reference brute.js ${flags} -- wrong.js`);
    expect(shrink("--save t/1.in")).toMatchObject({ status: 2, stdout: "" });
    expect(shrink("--save t/1.in --force").status).toBe(1);
    expect(contents("t")).toEqual({ "1.in": "1\n" });
  });
});

it("leaves out a sample that breaks --where, and the rest of an earlier suite", () => {
  const { run, contents } = place({});
  run("generate mine-strip --out-dir t --where", "k <= 99");
  run("generate mine-strip --out-dir t --where", "k = 7");
  expect(Object.keys(contents("t")).join()).not.toContain("sample");
  expect(run("validate mine-strip t --where", "k = 7").status).toBe(0);
});

describe.skipIf(process.platform === "win32")("with no room on the disk", () => {
  // Like a program in C, it takes no notice of a write that fails.
  const LONG = {
    ...PROBLEM,
    "long.js": 'try { require("fs").writeSync(1, "1\\n".repeat(1e5)) } catch {}',
  };
  const FILES = { ...LONG, "t/1.in": "1\n", "t/1.ans": "1\n".repeat(1e5) };

  it.each([
    "test a.format t -- long.js",
    "solve a.format t --reference long.js --out-dir t --force",
  ])("%s gives no verdict and replaces nothing", (line) => {
    const { runCramped, read } = place(FILES);
    expect(runCramped(128, line)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("cannot write in the temporary folder"),
    });
    expect(read("t/1.ans")).toBe(FILES["t/1.ans"]);
  });

  it("an earlier export stays whole, and the next try works", () => {
    const { cwd, run, runCramped, contents } = place({
      "p/a.format": PROBLEM["a.format"],
      "p/statement.md": "Double it.",
      "p/data/secret/old.in": "1\n",
      "p/solutions/accepted/a.js": PROBLEM["brute.js"],
    });
    expect(run("export p --out-dir out").status).toBe(0);
    const before = contents("out");
    cpSync(join(cwd, "p/data/secret/old.in"), join(cwd, "p/data/sample/1.in"));
    cpSync(join(cwd, "p/data/secret/old.in"), join(cwd, "p/data/secret/new.in"));
    writeFileSync(join(cwd, "p/statement.pdf"), "x".repeat(2e5));
    expect(runCramped(128, "export p --out-dir out").status).toBe(2);
    expect(contents("out")).toEqual(before);
    expect(run("export p --out-dir out").status).toBe(0);
    expect(existsSync(join(cwd, "out/problem_statement/problem.txt"))).toBe(false);

    writeFileSync(join(cwd, "out/notes"), "mine");
    writeFileSync(join(cwd, "out/problem.yaml"), "edited");
    expect(run("export p --out-dir out --force").status).toBe(0);
    expect(contents("out")).toMatchObject({
      notes: "mine",
      "problem.yaml": expect.stringContaining("uuid"),
    });
  });
});

it.runIf(process.platform === "linux").each([
  [
    "/proc/gridsmith/tests",
    /cannot write in \/proc\/gridsmith\/tests: (the system allows no|permission|read-only)/,
  ],
  ["a.format/tests", /not a directory/],
])("names the cause if %s cannot be an output folder", (folder, cause) => {
  const { status, stderr } = place(PROBLEM).run(`generate a.format --out-dir ${folder}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});
