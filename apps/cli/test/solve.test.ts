import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, example, folderWith, gridsmith } from "../../../scripts/test-support.js";

const start = (args, options) => spawn(process.execPath, [CLI, ...args], options);
const inShell = (script, options) =>
  spawnSync("sh", ["-c", script, process.execPath, CLI], { encoding: "utf8", ...options });
const LONG_ANSWER = `50\n${"10000000\n".repeat(50)}`;

describe("a batch", () => {
  const files = {
    "in/2.in": "1\n4\n",
    "in/3.in": "2\n9\nx\n",
    "in/10.in": "Input\n1\n1\n",
    "in/notes.txt": "?",
  };

  it("reports a bad file, solves the rest in natural order, and exits 2", () => {
    expect(gridsmith(["solve", "mine-strip", "in"], { cwd: folderWith(files) })).toMatchObject({
      status: 2,
      stdout: "NO\nNO\nYES\n1\n*\n.\n",
      stderr: expect.stringMatching(
        /^gridsmith: in.3\.in: line 3, column 1 \(case 2\): .*\ngridsmith: warning: in.10\.in: .*\n$/,
      ),
    });
  });

  it("says the same in JSON", () => {
    const records = JSON.parse(
      gridsmith(["solve", "mine-strip", "in", "--json"], { cwd: folderWith(files) }).stdout,
    );
    expect(records.map(({ answer, error }) => answer?.possible ?? error.slice(0, 15))).toEqual([
      false,
      false,
      "in/3.in: line 3",
      true,
    ]);
  });

  it("writes each answer whole or not at all", () => {
    const cwd = folderWith(files);
    expect(gridsmith(["solve", "mine-strip", "in", "--out-dir", "out/deep"], { cwd }).status).toBe(
      2,
    );
    expect(readdirSync(join(cwd, "out/deep")).sort()).toEqual(["10.ans", "2.ans"]);
    expect(readFileSync(join(cwd, "out/deep/2.ans"), "utf8")).toBe("NO\n");
  });

  it.each([
    [["a/x.in", "b/x.in"], "would both be answered in"],
    [["a/x.in", "y.ans"], "would overwrite the input y.ans"],
    [["a/y.in", "link.in"], "would overwrite the input link.in"],
  ])("refuses %j before it writes anything", (paths, message) => {
    const cwd = folderWith({
      "a/x.in": "1\n4\n",
      "a/y.in": "1\n4\n",
      "b/x.in": "1\n4\n",
      "y.ans": "1\n9\n",
    });
    symlinkSync("y.ans", join(cwd, "link.in"));
    const { status, stderr } = gridsmith(["solve", "mine-strip", ...paths, "--out-dir", "."], {
      cwd,
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(readdirSync(cwd).sort()).toEqual(["a", "b", "link.in", "y.ans"]);
    expect(readFileSync(join(cwd, "y.ans"), "utf8")).toBe("1\n9\n");
  });
});

describe("streaming", () => {
  it("answers a case before the next one has been sent", async () => {
    const child = start(["solve", "mine-census"]);
    child.stdin.write("2\n1\n0\n");
    expect(String((await once(child.stdout, "data"))[0])).toBe("0 1\n");
    child.stdin.end("1\n#\n");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("ends quietly when the pipe closes", () => {
    const { stdout, stderr } = inShell(
      '{ "$0" "$1" solve mine-strip; echo "exit $?" >&2; } | head -n 1',
      { input: LONG_ANSWER },
    );
    expect([stdout, stderr]).toEqual(["YES\n", "exit 0\n"]);
  });

  it.runIf(existsSync("/proc/self/status"))(
    "waits for a slow reader instead of storing 600 MB",
    async () => {
      const child = start(["solve", "mine-strip"]);
      child.stdin.end(LONG_ANSWER);
      await once(child.stdout, "readable");
      // It waits once it is asleep, and has used no time since the last look.
      let ticks = "";
      const isWaiting = () => {
        const fields = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
        const before = ticks;
        ticks = fields.slice(11, 13).join();
        return fields[0] === "S" && ticks === before;
      };
      await expect.poll(isWaiting, { interval: 100, timeout: 40_000 }).toBe(true);
      const peak = Number(
        /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1],
      );
      child.kill();
      expect(peak).toBeLessThan(160 * 1024);
    },
  );
});

describe("when writing fails", () => {
  it.runIf(existsSync("/dev/full"))("says that standard output is full", () => {
    const { status, stderr } = inShell('"$0" "$1" solve mine-strip > /dev/full', {
      input: "1\n4\n",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("no space left on device")]);
  });

  it("keeps the old answer if the new one does not fit", () => {
    const cwd = folderWith({ "big.in": "1\n1000000\n", "big.ans": "old" });
    const script = 'trap "" XFSZ; ulimit -f 100; "$0" "$1" solve mine-strip big.in --out-dir .';
    expect(inShell(script, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot write big.ans"),
    });
    expect(readdirSync(cwd).sort()).toEqual(["big.ans", "big.in"]);
    expect(readFileSync(join(cwd, "big.ans"), "utf8")).toBe("old");
  });

  it("leaves no answer under its name if it is killed", async () => {
    const cwd = folderWith({ "big.in": LONG_ANSWER });
    const child = start(["solve", "mine-strip", "big.in", "--out-dir", "."], { cwd });
    await expect.poll(() => readdirSync(cwd).length, { interval: 5, timeout: 20_000 }).toBe(2);
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(readdirSync(cwd)).not.toContain("big.ans");
  });
});

it.each([
  [299_999, "lacks a row", []],
  [300_001, "has a row too many", []],
  [299_999, "lacks a row", ["--json"]],
])("gives no answer if 30,000 targets have %i rows: one %s %j", (rows, cause, flags) => {
  const input = `30000\n${"..X.......\n".repeat(rows)}`;
  expect(gridsmith(["solve", "target-practice", ...flags], { input })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^(\[\n\{"file":"-","error":.*\n\]\n)?$/),
    stderr: expect.stringContaining(`${cause}, and none is answered`),
  });
});

it.runIf(process.platform === "linux")("solves with too few addresses for WebAssembly", () => {
  const command = [
    process.execPath,
    CLI,
    "solve",
    "target-practice",
    example("target-practice.in"),
  ];
  const limited = ["-c", 'ulimit -v 4000000 && exec "$@"', "sh", ...command];
  expect(spawnSync("sh", limited, { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "17\n0\n5\n220\n",
  });
});
