import { createReadStream, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { folderWith } from "../../../scripts/test-support.js";
import { openPipes } from "../src/programs/launch/pipes.ts";
import { isLinux, python } from "./running.ts";
import { DOUBLING, RIGHT, talk } from "./talking.ts";

it.each(["", "1"])(
  "relays a dialogue, and takes the interactor's verdict (portable: %s)",
  async (portable) => {
    vi.stubEnv("GRIDSMITH_PORTABLE", portable);
    expect(await talk(RIGHT)).toMatchObject({ verdict: "AC", dialogue: "< 21\n> 42\n" });
    expect(await talk("read n; echo $n")).toMatchObject({
      verdict: "WA",
      blame: "program",
      reason: "got '21'",
      dialogue: "< 21\n> 21\n",
    });
  },
);

it("outlives the removal of its pipes, as when the command ends during a dialogue", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const pipes = openPipes(join(folderWith({}), "program"));
  onTestFinished(() => {
    pipes.close();
    vi.useRealTimers();
  });
  const input = createReadStream("", { fd: openSync(pipes.paths.input, "r") });
  pipes.toProcess.end("21");
  expect(await text(input)).toBe("21");
  rmSync(pipes.paths.input);
  expect(() => vi.advanceTimersToNextTimer()).not.toThrow();
});

it("knows a Kattis interactor by its exit codes, and reads its feedback", async () => {
  const kattis = `[ -d "$3" ] || kill -ABRT $$; ok=42 no=43; exec 2>"$3judgemessage.txt"; ${DOUBLING}`;
  expect(await talk(RIGHT, kattis)).toMatchObject({ verdict: "AC" });
  expect(await talk("echo 7", kattis)).toMatchObject({ verdict: "WA", reason: "got '7'" });
});

it.skipIf(!isLinux)("stops two sides that wait for each other, long before the limit", async () => {
  expect(
    await talk("read n; read more", DOUBLING, { timeLimit: 1000, protocol: "testlib" }),
  ).toMatchObject({
    verdict: "TLE",
    blame: "program",
    reason: expect.stringContaining("does not flush"),
  });
});

it.skipIf(!python)(
  "keeps forking though the interactor names its files, which differ each time",
  async () => {
    const { notes } = await talk(["a.py", "pass"], 'echo "$1" >&2; exit 1', {
      protocol: "testlib",
    });
    expect(notes).toEqual([]);
  },
);
