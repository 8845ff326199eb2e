import { parseNotation } from "@gridsmith/io";
import { expect, it } from "vitest";
import { shrinkInput, stressProblem } from "../src/stress/index.ts";

const problem = { format: parseNotation("n\n1 <= n <= 10^5") };
const failing = (verdict) => ({ output: "1", seconds: 0.001, failure: { verdict, reason: "" } });
const flooding = () => failing("OLE");
const giving = () => ({ output: "1", seconds: 0.001 });
const stalling = () => failing("TLE");

it.each([
  ["failed", "the right answer is short", "100000\n", giving],
  ["failed", "no answer is known, and the input asks for little", "7\n", stalling],
  ["unsure", "no answer is known, and one number may ask for much", "100000\n", stalling],
  ["unsure", "the reference prints as much", "7\n", flooding],
])("an output past the limit is %s where %s", async (outcome, _, input, reference) => {
  const report = await shrinkInput(problem, flooding, input, { reference });
  expect(report.outcome).toBe(outcome);
});

it("leaves room for a test's own answer", async () => {
  const answer = "1 ".repeat(600_000);
  const echo = (_, { answerLength = 0 }) => (answerLength < answer.length ? flooding() : answer);
  const samples = [{ input: "100000\n", output: answer }];
  const report = await stressProblem({ ...problem, samples }, echo, { time: 0.2 });
  expect(report.passedCases).toBe(1);
});

it("does not take a row of digits for a large number", async () => {
  const row = { format: parseNotation('s[4] of "01"') };
  const report = await shrinkInput(row, flooding, "1011\n", { reference: stalling });
  expect(report.outcome).toBe("failed");
});
