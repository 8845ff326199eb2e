import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, example, folderWith, gridsmith } from "../../../scripts/test-support.js";
import { isLinux, isRunning } from "./running.ts";

const ONE_TEST = { "tests/a.in": "1\n4\n" };

function verdicts(args, files) {
  const { stdout, status } = gridsmith(["test", "mine-strip", "tests", "--json", ...args], {
    cwd: folderWith(files),
  });
  return [status, ...JSON.parse(stdout).results.map(({ verdict }) => verdict)];
}

describe("test", () => {
  it.each([
    ["AC", 'console.log("NO")'],
    ["AC", 'console.log(require("fs").fstatSync(0).size === 4 ? "NO" : "not a file")'],
    ["AC", 'console.error("x".repeat(2e7)); console.log("NO")'],
    ["WA", 'console.log("YES 1 * .")'],
    ["PE", 'console.log("maybe")'],
    ["RE", 'console.log("NO"); process.exit(3)'],
    ["RE", 'process.kill(process.pid, "SIGSEGV")'],
    ["OLE", 'console.log("y".repeat(9e6))'],
  ])("gives %s for %s", (verdict, code) => {
    const files = { ...ONE_TEST, "my solution.js": code };
    expect(verdicts(["--time-limit=20", "--", "my solution.js"], files)).toEqual([
      verdict === "AC" ? 0 : 1,
      verdict,
    ]);
  });

  it("leaves room for an answer past the usual limit, unless a limit is given", () => {
    const cwd = folderWith({
      "problem.format": "n\n1 <= n <= 10^7\n",
      "tests/a.in": "9000000\n",
      "tests/a.ans": `${"y".repeat(9e6)}\n`,
      "long.js": 'console.log("y".repeat(9e6))',
    });
    const statusWith = (...args) =>
      gridsmith(["test", ".", "--time-limit=20", ...args, "--", "long.js"], { cwd }).status;
    expect([statusWith(), statusWith("--output-limit=8")]).toEqual([0, 1]);
  });

  it("takes answers from .ans, from .out or from nowhere, and blames a wrong one", () => {
    const files = {
      ...ONE_TEST,
      "tests/b.in": "\ufeff1\r\n9\r\n",
      "tests/b.ans": "NO",
      "tests/c.in": "1\n2\n",
      "tests/c.out": "YES 1 * .",
    };
    expect(verdicts(["--", process.execPath, "-p", '"NO"'], files)).toEqual([
      2,
      "AC",
      "AC",
      "FAIL",
    ]);
  });

  it("passes arguments on untouched by any shell", () => {
    const code = 'process.argv.slice(1).join() === "$HOME; *,007,-" ? "NO" : "touched"';
    expect(
      verdicts(["--", process.execPath, "-p", code, "$HOME; *", "007", "-"], ONE_TEST),
    ).toEqual([0, "AC"]);
  });

  it("prints a table with times", () => {
    const { stdout } = gridsmith(
      ["test", "mine-strip", "tests", "--", process.execPath, "-p", '"\\x1b[2J"'],
      { cwd: folderWith(ONE_TEST) },
    );
    expect(stdout).toMatch(
      /^test +verdict +time +memory\na +PE +\d+ ms +\d+ MiB +case 1: .*U\+001B\n\nInput \(a\)\n[\n -~]*<U\+001B>\[2J\n[\n -~]*Failed: .*\n0 of 1 test passed\.\n$/,
    );
  });

  it("shows the start and the end of a crash's standard error", () => {
    const script = "{ echo first; seq 100000; echo last; } >&2; exit 1";
    const cwd = folderWith(ONE_TEST);
    for (const verb of [
      ["test", "mine-strip", "tests"],
      ["stress", "mine-strip"],
    ]) {
      const { stdout } = gridsmith([...verb, "--", "sh", "-c", script], { cwd });
      expect(stdout).toMatch(/Standard error:?\n {4}first\n.*\n {4}100000\n {4}last\n/s);
    }
  });

  it("judges a folder's samples with no format, and says what it could not judge", () => {
    const cwd = folderWith({ "test/1.in": "Yes", "test/1.out": "YES", "test/2.in": "2" });
    expect(gridsmith(["test", ".", "--letter-case=any", "--", "cat"], { cwd })).toMatchObject({
      status: 3,
      stdout: expect.stringContaining("1 of 2 tests passed.\n1 had no answer"),
    });
  });

  it("takes compiler flags that start with a dash", () => {
    const args = ["--cflags", "-O0 -g", "--", "echo", "NO"];
    expect(verdicts(args, ONE_TEST)).toEqual([0, "AC"]);
  });
});

describe("stress", () => {
  it("shows the counterexample, saves it, and gives a command that replays it", () => {
    const cwd = folderWith({
      "it's.js": readFileSync(example("write-ups/mine-strip.js")),
      "package.json": '{"type":"module"}',
    });
    const { status, stdout } = gridsmith(
      ["stress", "cf2199c", "--save", "found.in", "--", "it's.js"],
      { cwd },
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^Failed: .*\nWrong answer: case 1: NO, but.*Smallest failing input.*Output\n {4}NO.*A right answer.* 1 \| \*/s,
    );
    expect(readFileSync(join(cwd, "found.in"), "utf8")).toBe("1\n1\n");

    const script = stdout.trimEnd().split("\n").at(-1).replace("gridsmith", '"$0" "$1"');
    const replayed = spawnSync("sh", ["-c", script, process.execPath, CLI], {
      cwd,
      encoding: "utf8",
    });
    expect(replayed.stdout.split("Found in")[0]).toBe(stdout.split("Found in")[0]);
  });

  it("counts the cases that a right program passed", () => {
    const args = [
      "stress",
      "mine-strip",
      "--time=2",
      "--time-limit=20",
      "--",
      example("solutions/mine-strip.js"),
    ];
    expect(gridsmith(args)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Passed: no failure in [\d,]+ cases compared/),
    });
  });

  it.each([
    [["no-such-program"], 'cannot run "no-such-program": there is no such command'],
    [["absent.cpp"], "cannot run absent.cpp: there is no such file"],
    [[process.execPath, "absent.js"], "cannot run absent.js: there is no such file"],
    [["broken.js"], "broken.js does not compile"],
    [["./plain.txt"], "permission denied"],
  ])("does not take %j for a counterexample", (program, message) => {
    const cwd = folderWith({ "broken.js": "for (", "plain.txt": "" });
    expect(gridsmith(["stress", "mine-strip", "--", ...program], { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("does not take a checker's crash for a verdict", () => {
    const cwd = folderWith({ "checker.js": "misspelt();" });
    const args = ["stress", "mine-strip", "--checker=checker.js", "--", process.execPath, "-e", ""];
    expect(gridsmith(args, { cwd })).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^Not the program's fault: the checker/),
    });
  });

  it("uses a reference and a validator to generate a suite for a format file", () => {
    const cwd = folderWith({
      "f.json": '{ "version": 1, "cases": "single", "case": [{ "ints": { "n": [0, 99] } }] }',
      "twice it.js": 'console.log(String(2 * require("fs").readFileSync(0)))',
      "even.js": 'process.exit(require("fs").readFileSync(0) % 2)',
    });
    const args = [
      "generate",
      "f.json",
      "--out-dir=t",
      "--reference",
      "twice it.js",
      "--validator",
      `'${process.execPath}' even.js`,
      "--json",
    ];
    const tests = JSON.parse(gridsmith(args, { cwd }).stdout);
    expect(tests.length).toBeGreaterThan(1);
    for (const { input, answer } of tests) {
      const [n, twice] = [input, answer].map((path) => Number(readFileSync(join(cwd, path))));
      expect([n % 2, twice]).toEqual([0, 2 * n]);
    }
    expect(gridsmith(["test", "f.json", "t", "--", "twice it.js"], { cwd }).status).toBe(0);
  });
});

describe("cleaning up", () => {
  // Linux alone shows which processes have left the program's group.
  const hangWithChild = `
    const options = { stdio: "inherit", detached: process.platform === "linux" };
    const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 50000)"], options);
    require("fs").writeFileSync(__dirname + "/pids", process.pid + " " + child.pid);`;
  const survivors = (cwd) => readFileSync(join(cwd, "pids"), "utf8").split(" ").filter(isRunning);

  it("kills the whole tree on a time-out", async () => {
    const cwd = folderWith({ ...ONE_TEST, "hang.js": hangWithChild });
    expect(
      gridsmith(["test", "mine-strip", "tests", "--time-limit=0.5", "--", "hang.js"], { cwd })
        .stdout,
    ).toMatch(/TLE .* ran for over 0.5 s, asleep/);
    await expect.poll(() => survivors(cwd)).toEqual([]);
  });

  it.for(["SIGQUIT", "SIGKILL"])("leaves no program running after %s", async (signal, { skip }) => {
    skip(signal === "SIGKILL" && !isLinux);
    const [cwd, TMPDIR] = [folderWith(), folderWith()];
    const args = [CLI, "stress", "mine-strip", "--jobs=1", "--time-limit=50", "--"];
    const program = ["sh", "-c", "printf $$ > pids; exec sleep 50"];
    const child = spawn(process.execPath, [...args, ...program], {
      cwd,
      env: { ...process.env, TMPDIR },
    });
    await expect
      .poll(() => existsSync(join(cwd, "pids")) && survivors(cwd).length, { timeout: 30_000 })
      .toBe(1);
    child.kill(signal);
    await expect.poll(() => survivors(cwd), { timeout: 20_000 }).toEqual([]);
  });

  it("on Ctrl-C kills the tree, removes its files, and shows the best so far", async () => {
    const wrongThenHanging = `if (require("fs").readFileSync(0).length > 9) console.log("junk"); else { ${hangWithChild} }`;
    const cwd = folderWith({ "hang.js": wrongThenHanging });
    const TMPDIR = folderWith();
    const args = [CLI, "stress", "mine-strip", "--jobs=1", "--time-limit=50", "--", "hang.js"];
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR } });
    const report = child.stdout.toArray();
    await expect
      .poll(() => existsSync(join(cwd, "pids")) && survivors(cwd).length, { timeout: 30_000 })
      .toBe(2);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([1, null]);
    expect((await report).join("")).toContain("Failing input (not fully shrunk)");
    expect(readdirSync(TMPDIR)).toEqual([]);
    await expect.poll(() => survivors(cwd)).toEqual([]);
  });
});
