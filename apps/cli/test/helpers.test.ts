import { parseNotation } from "@gridsmith/io";
import { trial } from "@gridsmith/testing/judge";
import { limitsOf } from "@gridsmith/workbench/host";
import { describe, expect, it } from "vitest";
import { prepareJudges } from "../src/programs/judges.ts";
import { inFolder, python } from "./running.ts";

const judged = (script, test, args = {}) =>
  inFolder({ "c.sh": script }, async (workspace) => {
    const judges = await prepareJudges(workspace, { problem: "", checker: "sh c.sh", ...args });
    const { verdict, reason, blame } = await trial({}, () => test.output, judges, {
      input: "in\n",
      ...test,
    });
    return [verdict, reason, blame];
  });

it("takes the limits from the flags, or else from the format", () => {
  const format = parseNotation("n\n1 <= n <= 9\ntime-limit: 8\nmemory-limit: 64");
  expect(limitsOf({ format }, {})).toEqual({ seconds: 8, memory: 64 });
  expect(limitsOf({ format }, { timeLimit: 1, memoryLimit: 9 })).toEqual({ seconds: 1, memory: 9 });
  expect(limitsOf({}, {})).toEqual({ seconds: 2, memory: 1024 });
});

describe("a testlib checker", () => {
  const COMPARING = 'cmp -s "$2" "$3" || { echo "wrong answer they differ" >&2; exit 1; }';

  it("gets the input, the output and the answer", async () => {
    const script = `grep -q in "$1" && grep -q 7 "$3" || exit 3; ${COMPARING}`;
    expect(await judged(script, { output: "8", answer: "7" })).toEqual([
      "WA",
      "they differ",
      "program",
    ]);
  });

  it.each(["7", ""])(
    "that reads the answer asks for a reference, for the output %j",
    async (output) => {
      await expect(judged(COMPARING, { output })).rejects.toThrow(/give a reference/);
    },
  );

  it("that never reads the answer needs none", async () => {
    expect((await judged('grep -q 7 "$2"', { output: "8" }))[0]).toBe("WA");
  });

  it.each([
    ['echo "  at cell.x:3" >&2', "AC", undefined],
    ['echo "Traceback (most recent call last):" >&2; exit 1', "FAIL", "checker"],
    ['cmp -s "$2" "$3" || exit 4', "PE", "program"],
    ['cmp -s "$2" "$3" || exit 8', "PE", "program"],
    ['cmp -s "$2" "$3" || echo "partially correct (0) too long" >&2', "WA", "program"],
    ['echo "partially correct (1) nearly" >&2; exit 1', "FAIL", "checker"],
    ['echo "partially correct (42) nearly" >&2; exit 42', "FAIL", "checker"],
    ["exit 3", "FAIL", "checker"],
    ["kill -SEGV $$", "FAIL", "checker"],
  ])("that does %s gives %s", async (script, verdict, blame) => {
    expect(await judged(script, { output: "8", answer: "7" })).toEqual([
      verdict,
      expect.any(String),
      blame,
    ]);
  });
});

describe.each(["kattis", undefined])(
  "a Kattis output validator, with the protocol %s",
  (protocol) => {
    const script = 'cmp -s - "$2" && exit 42; echo "not it" > "$3judgemessage.txt"; exit 43';

    it("accepts, and refuses with its message", async () => {
      expect((await judged(script, { output: "7", answer: "7" }, { protocol }))[0]).toBe("AC");
      expect(await judged(script, { output: "8", answer: "7" }, { protocol })).toEqual([
        "WA",
        "not it",
        "program",
      ]);
    });
  },
);

describe.skipIf(!python)("a validator", () => {
  const admits = (code) =>
    inFolder({ "v.py": code }, async (workspace) => {
      const { validator } = await prepareJudges(workspace, {
        problem: "",
        validator: "v.py",
        python,
      });
      return validator("5\n");
    });

  it.each([
    ["exit(42)", true],
    ["exit(43)", false],
    ["exit(3)", false],
    ["assert input() == '6'", false],
  ])("that does %s says %s", async (code, legal) => {
    expect(await admits(code)).toBe(legal);
  });

  it.each([
    ["misspelt()", /validator crashed.*NameError.*Its input was:\n5/s],
    ["import os; os.abort()", /validator crashed.*SIGABRT/],
  ])("that does %s is a set-up error", async (code, message) => {
    await expect(admits(code)).rejects.toThrow(message);
  });
});
