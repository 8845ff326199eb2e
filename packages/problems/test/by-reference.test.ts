import { expect, it } from "vitest";
import { check, InputError, solve } from "../../workbench/src/public.ts";

const formatWith = (settings = "") => ({
  version: 2,
  notation: `a b\n1 <= a, b <= 9\n${settings}`,
});
const format = formatWith();
const echo = async (input) => input;
const crash = () => {
  throw new Error("no");
};

it("hands the reference an input as a judge lays it out", async () => {
  const saved = new TextEncoder().encode("\ufeff 2  3\r\n\r\n");
  expect(await solve(format, saved, { reference: echo })).toBe("2 3\n");
  const reference = (input) => String(input === "2 3\n");
  expect((await check(format, saved, "true\n", { reference })).verdict).toBe("AC");
});

it("gives no answer where it has none", async () => {
  await expect(solve(format, "2 x", { reference: echo })).rejects.toThrow(InputError);
  await expect(solve(format, "2 3", { reference: crash })).rejects.toThrow("the reference threw");
  await expect(solve(format, "2 3")).rejects.toThrow("give a reference");
  await expect(check(format, "2 3", "5")).rejects.toThrow("give an answer");
});

it.each([
  ["", "5\n", { answer: "5\n" }, { verdict: "AC" }],
  ["", "6\n", { answer: "5\n" }, { verdict: "WA", blame: "program" }],
  ["", "", { answer: "" }, { verdict: "AC" }],
  ["", "6\n", { reference: () => "5\n" }, { verdict: "WA", blame: "program" }],
  ["", "5\n", { reference: crash }, { verdict: "FAIL", blame: "reference" }],
  ["", "5\n", { answer: "6\n", reference: () => "5\n" }, { verdict: "FAIL", blame: "test" }],
  ["", "6\n", { checker: () => ({ verdict: "WA", reason: "even" }) }, { verdict: "WA" }],
  ["tolerance: 1e-3", "0.6667\n", { answer: "0.666667\n" }, { verdict: "AC" }],
  ["answers: many", "6\n", { answer: "5\n" }, { verdict: "DOUBT" }],
])("judges by %j, %j and %j", async (settings, output, options, expected) => {
  expect(await check(formatWith(settings), "2 3\n", output, options)).toMatchObject(expected);
});

it("does not blame an output for an unreadable input", async () => {
  expect(await check(format, "2", "6", { answer: "5" })).toMatchObject({
    verdict: "FAIL",
    blame: "test",
  });
});
