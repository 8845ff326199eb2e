import { expect, it } from "vitest";
import { folderWith, gridsmith } from "../../../scripts/test-support.js";

const doubling = (
  change,
) => `const [, ...all] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
for (const n of all) console.log(${change});`;

const FILES = {
  "p.format": "t\ncases t\n  n\n1 <= t, n <= 9\n",
  "test/sample-1.in": "3\n1\n7\n2\n",
  "test/sample-1.out": "2\n14\n4\n",
  "good.js": doubling("2 * n"),
  "bad.js": doubling("(2 * n) % 10"),
  "scaled.js": doubling("process.argv[2] * n"),
  "broken.js": "(",
};

const inFolder = (line) => gridsmith(line.split(" "), { cwd: folderWith(FILES) });

it("judges each source file, and shows the failing case with both outputs", () => {
  const { status, stdout } = inFolder("test . -- good.js bad.js");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^good\.js\n.* AC .*\nbad\.js\n.* WA .*case 2: /s);
  expect(stdout).toContain(
    "Input (sample-1, case 2 of 3)\n    1\n    7\n\nOutput\n    4\n\nA right answer\n    14\n",
  );
});

it("goes on after a program that does not compile", () => {
  const { status, stdout } = inFolder("test . --json -- broken.js good.js");
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject([
    { program: "broken.js", error: expect.stringContaining("does not compile") },
    { program: "good.js", passed: 1 },
  ]);
});

it.each([
  ["scaled.js 2", /^$/],
  ["node good.js", /^$/],
  ["node good.js bad.js", /bad\.js is only an argument/],
])("takes %s for one command", (words, message) => {
  const { status, stderr } = inFolder(`test . -- ${words}`);
  expect([status, stderr]).toEqual([0, expect.stringMatching(message)]);
});

it.each(["stress .", "shrink . test/sample-1.in"])("%s refuses a second program", (verb) => {
  const { status, stderr } = inFolder(`${verb} -- good.js bad.js`);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("good.js and bad.js are 2 programs"),
  ]);
});
