import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, folderWith, gridsmith } from "../../../scripts/test-support.js";

const counting = (expression) => `import sys\ns = sys.stdin.read()\nprint(${expression})\n`;

/** Count the walls. The wrong program sees "##" as one. */
const WALLS = {
  "walls.format": 'h w\nS[h][w] of ".#"\n1 <= h, w <= 200\n',
  "brute.py": counting('s.count("#")'),
  "wrong.py": counting('s.replace("##", "#").count("#")'),
  "test/sample-1.in": "1 3\n#.#\n",
  "test/sample-1.out": "2\n",
};
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe("stress", () => {
  it("keeps a counterexample in the folder, and tries it first the next time", () => {
    const cwd = folderWith(WALLS);
    const args = ["stress", ".", "--time=50", "--json", "--", "wrong.py"];
    expect(gridsmith(args.toSpliced(2, 0, "--keep"), { cwd }).status).toBe(1);
    expect(["in", "out"].map((ending) => read(cwd, `test/counterexample-1.${ending}`))).toEqual([
      "1 2\n##\n",
      "2\n",
    ]);
    const { counterexample, passedRuns } = JSON.parse(gridsmith(args, { cwd }).stdout);
    expect([counterexample.strategy, passedRuns]).toEqual([
      expect.stringContaining("counterexample-1"),
      1,
    ]);
  });

  it("reports a reference that fails a sample, and not the program", () => {
    const cwd = folderWith({ ...WALLS, "brute.py": "print(7)" });
    expect(gridsmith(["stress", ".", "--time=50", "--", "wrong.py"], { cwd })).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^Not the program's fault: the reference fails .*sample-1/),
    });
  });

  it("leaves out a catalogue problem's sample that breaks --where", () => {
    const cwd = folderWith({ "no.py": 'for _ in range(int(input())): print("NO")' });
    const args = ["stress", "mine-strip", "--where=k = 4", "--json", "--", "no.py"];
    expect(JSON.parse(gridsmith(args, { cwd }).stdout).outcome).toBe("passed");
  });

  it("mixes in a generator's inputs", () => {
    const cwd = folderWith({
      ...WALLS,
      "mine.py":
        'import sys\nprint(1, 174 + int(sys.argv[1]))\nprint("." * (174 + int(sys.argv[1])))',
      "odd.py": counting('s.count("#") + s.startswith("1 177")'),
    });
    const { stdout } = gridsmith(
      ["stress", ".", "--generator=mine.py", "--time=50", "--shrink-time=0.1", "--", "odd.py"],
      { cwd },
    );
    expect(stdout).toContain("(your generator with seed 3)");
  });

  it.each(["wrong.py", "walls.format", "brute.py", "test/sample-1.out"])(
    "will not save over %s",
    (name) => {
      const cwd = folderWith(WALLS);
      expect(gridsmith(["stress", ".", "--save", name, "--", "wrong.py"], { cwd })).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(`will not overwrite ${name}`),
      });
      expect(read(cwd, name)).toBe(WALLS[name]);
    },
  );

  it("says that it was stopped, on Ctrl-C before the first run has ended", async () => {
    const cwd = folderWith({
      "wait.js":
        'require("fs").writeFileSync(__dirname + "/started", ""); setTimeout(() => {}, 50000);',
    });
    const args = [CLI, "stress", "mine-strip", "--time=50", "--time-limit=50", "--", "wait.js"];
    const child = spawn(process.execPath, args, { cwd });
    const report = child.stdout.toArray();
    await expect.poll(() => existsSync(join(cwd, "started")), { timeout: 40_000 }).toBe(true);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect((await report).join("")).toBe("Stopped: no verdict yet; no run had been compared.\n");
  });
});

describe("shrink", () => {
  const big = `200 200\r\n${`${".".repeat(99)}##${".".repeat(99)}\r\n`.repeat(200)}`;

  it("shrinks a test that the user has", () => {
    const cwd = folderWith({ ...WALLS, "big.txt": big });
    const { status } = gridsmith(["shrink", ".", "big.txt", "--save=small.txt", "--", "wrong.py"], {
      cwd,
    });
    expect([status, read(cwd, "small.txt")]).toEqual([1, "1 2\n##\n"]);
  });

  it("saves a result that is too long to print, over nothing", () => {
    const long = counting('s.count("#") + (s.count("\\n") > 70)');
    const cwd = folderWith({ ...WALLS, "long.py": long, "failing-1.in": "mine" });
    const { stderr } = gridsmith(["shrink", ".", "-", "--", "long.py"], { cwd, input: big });
    expect(stderr).toContain("Saved it to failing-2.in");
    expect([read(cwd, "failing-1.in"), read(cwd, "failing-2.in")]).toEqual([
      "mine",
      `70 1\n${".\n".repeat(70)}`,
    ]);
  });

  it.each([
    [".", "1 1\n#\n", 0, "Passed: the program does not fail on this input"],
    [".", "1 201\n#\n", 2, "standard input: line 1"],
    ["walls.format", "1 2\n##\n", 3, "Give a reference or a checker"],
  ])("with %s says why %j is not shrunk", (problem, input, code, message) => {
    const { status, stdout, stderr } = gridsmith(["shrink", problem, "-", "--", "wrong.py"], {
      cwd: folderWith(WALLS),
      input,
    });
    expect([status, stdout + stderr]).toEqual([code, expect.stringContaining(message)]);
  });
});
