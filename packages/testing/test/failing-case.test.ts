import { parseNotation } from "@gridsmith/io";
import { expect, it } from "vitest";
import { runTests } from "../src/outcome/index.ts";

const format = parseNotation("t\ncases t\n  n\n1 <= t <= 99\n0 <= n <= 9");
const input = "5\n1\n3\n0\n4\n2\n";

const program = (answerTo) => (text) =>
  text.trim().split("\n").slice(1).map(Number).map(answerTo).join("");
const oneLine = (n) => `${2 * n}\n`;
const manyLines = (n) => `${n}\n${"x x\n".repeat(n)}`;
const except = (right, at, text) => program((n) => (n === at ? text : right(n)));

async function judge(problem, run, right, judges = {}) {
  const test = { name: "a", input, answer: program(right)(input) };
  return (await runTests(problem, run, [test, test], judges)).results;
}

it.each([
  ["a wrong number", 3, "7\n", 2],
  ["the first case", 1, "7\n", 1],
  ["the last case", 2, "7\n", 5],
  ["a case with no output", 0, "", 3],
  ["a word too many", 4, "8 8\n", 4],
  ["a line too many at the end", 2, "4\n4\n", 5],
])("names and shows %s, among answers of one line", async (_, n, output, number) => {
  const [first, second] = await judge({ format }, except(oneLine, n, output), oneLine);
  expect(first.failing).toEqual({
    case: number,
    cases: 5,
    input: `1\n${n}\n`,
    output,
    answer: oneLine(n),
  });
  expect(first.reason).toMatch(new RegExp(`^case ${number}: `));
  expect(second.failing).toBeUndefined();
});

it.each(["3\nx x\nx o\nx x\n", "3\nx x\n", "-1\n"])(
  "learns from the reference where a long answer ends, given %j",
  async (output) => {
    const reference = program(manyLines);
    const [{ failing }] = await judge({ format }, except(manyLines, 3, output), manyLines, {
      reference,
    });
    expect(failing).toEqual({ case: 2, cases: 5, input: "1\n3\n", output, answer: manyLines(3) });
  },
);

it("says so when nothing tells where the answer ends", async () => {
  const [{ failing }] = await judge({ format }, except(manyLines, 4, "-1\n"), manyLines);
  expect(failing).toMatchObject({
    case: 4,
    output: "-1\n",
    answer: manyLines(4) + manyLines(2),
    answerRunsOn: true,
  });
});

it("is not misled by a program that ignores its input", async () => {
  const [{ failing }] = await judge({ format }, () => "2\n6\n0\n9\n4\n", oneLine);
  expect(failing).toMatchObject({ case: 4, output: "9\n", answer: "8\n" });
});

it.each([
  ["there is no format", {}],
  ["the format cannot read it", { format: parseNotation('S[2][2] of ".#"') }],
  ["no run tells the cases apart", { format }],
])("shows the whole test if %s", async (_, problem) => {
  const [{ failing }] = await judge(problem, () => "?\n", manyLines);
  expect(failing).toEqual({ input, output: "?\n", answer: program(manyLines)(input) });
});
