import { OutputReader, parseNotation } from "@gridsmith/io";
import { describe, expect, it } from "vitest";
import { compareTokens, runOnce, trial } from "../src/judge/index.ts";
import { runTests } from "../src/outcome/index.ts";

describe("comparing words", () => {
  it.each([
    ["Yes", "YES", {}, "WA"],
    ["Yes", "YES", { letterCase: "any" }, "AC"],
    ["0.5000001", "0.5", {}, "WA"],
    ["0.500001", "0.5", { tolerance: 1e-6 }, "AC"],
    ["0.500002", "0.5", { tolerance: 1e-6 }, "WA"],
    ["1.0000005e9", "1000000000", { tolerance: 1e-6 }, "AC"],
    ["1000.5", "1000", { tolerance: { absolute: 0.01, relative: 0 } }, "WA"],
    ["1000.5", "1000", { tolerance: { absolute: 0, relative: 0.01 } }, "AC"],
    ["0.005", "0.001", { tolerance: { absolute: 0, relative: 0.01 } }, "WA"],
    ["-0.0", "0", { tolerance: 0 }, "AC"],
    ["nan", "0.5", { tolerance: 1 }, "WA"],
    ["0x10", "16", { tolerance: 1 }, "WA"],
    ["9007199254740993", "9007199254740992", {}, "WA"],
    ["\ufeff1 2\r\n", "1 2 \n\n", { strict: true }, "AC"],
  ])("judges %j against %j with %j as %s", (output, answer, how, verdict) => {
    expect(compareTokens(output, answer, how).verdict).toBe(verdict);
  });

  it.each([
    ["1 2 \n3\n", "line 1: extra spaces"],
    ["1 2\n\n3\n", "line 2: an extra blank line"],
    ["1\n2\n3\n", "line 1: an extra line break"],
    ["1 2 3\n", "line 1: a missing line break"],
    ["1 2\n3", "line 2: no line end after the last line"],
  ])("is strict about %j", async (output, reason) => {
    const test = { input: "", answer: "1 2\n3\n" };
    expect((await trial({}, () => output, {}, test)).verdict).toBe("AC");
    expect(await trial({}, () => output, { strict: true }, test)).toMatchObject({
      verdict: "PE",
      reason,
    });
  });
});

it("follows a format's settings, unless the judges have their own", async () => {
  const format = parseNotation("n\n1 <= n <= 9\nletter-case: any\ntolerance: 1e-3\nanswers: many");
  const verdict = async (output, judges = {}) =>
    (await trial({ format }, () => output, judges, { input: "1\n", answer: "YES 1" })).verdict;
  expect(await verdict("Yes 1.0001")).toBe("AC");
  expect(await verdict("Yes 1.0001", { tolerance: 0 })).toBe("DOUBT");
  expect(await verdict("Yes 1", { letterCase: "exact", answers: "one" })).toBe("WA");
});

describe("blame", () => {
  const crash = () => ({ output: "", failure: { verdict: "RE", reason: "crashed" } });
  const slow = (output, more) => () => ({
    output,
    failure: { verdict: "TLE", reason: "" },
    ...more,
  });
  const utf16 = String(Buffer.from("\ufeff1\r\n", "utf16le"));

  it.each([
    ["a right answer", () => "1", {}, "1", "AC", undefined],
    ["a wrong answer", () => "2", {}, "1", "WA", "program"],
    ["one of many answers", () => "2", { answers: "many" }, "1", "DOUBT", undefined],
    ["a crash among many answers", crash, { answers: "many" }, "1", "RE", "program"],
    ["a crashing reference", () => "1", { reference: crash }, undefined, "FAIL", "reference"],
    ["a stale answer file", () => "2", { reference: () => "2" }, "1", "FAIL", "test"],
    ["an answer in UTF-16", () => "1", {}, utf16, "FAIL", "test"],
    ["the same without its mark", () => "1", {}, utf16.slice(2), "FAIL", "test"],
    ["a slow right answer", slow("1", { finished: true }), {}, "1", "TLE", "program"],
    ["a slow wrong answer", slow("2", { finished: true }), {}, "1", "WA", "program"],
    ["a run that was cut off", slow("", { cutOff: true }), {}, "1", "TLE", undefined],
  ])("for %s", async (_, program, judges, answer, verdict, blame) => {
    const outcome = await trial({}, program, judges, { input: "", answer });
    expect([outcome.verdict, outcome.blame]).toEqual([verdict, blame]);
  });

  it("is not given where nothing can judge", async () => {
    expect(await trial({}, () => "1", {}, { input: "" })).toMatchObject({ unjudged: true });
  });
});

it.each([undefined, 7, {}])("says what run must return, if it returns %j", async (value) => {
  await expect(runOnce(() => value, "")).rejects.toThrow(/^run must return the program's output/);
});

it("runs tests that are too much for the reference without it", async () => {
  const asked = [];
  const reference = (input) =>
    asked.push(input) && input.length > 1
      ? { output: "", failure: { verdict: "TLE", reason: "" } }
      : input;
  const program = (input) => (input === "444" ? JSON.parse("crash") : input);
  const tests = ["22", "333", "444", "1"].map((input) => ({ name: input, input }));
  const { results } = await runTests({}, program, tests, { reference }, { runUnjudged: true });
  const seen = results.map((result) => (result.unjudged ? "-" : result.verdict));
  expect([seen, asked]).toEqual([
    ["-", "-", "RE", "AC"],
    ["22", "1"],
  ]);
});

describe("notes on whitespace", () => {
  function notesOn(text, { allowBlankLine = false, onBlankLine = undefined } = {}) {
    const output = new OutputReader(text, false);
    for (const name of ["a", "b"]) {
      output.word(name);
      output.endLine();
    }
    if (allowBlankLine) output.allowBlankLine();
    output.end(onBlankLine);
    return [...output.notes.values()];
  }

  it("name the blank line itself", () => {
    expect(notesOn("\na\nb\n")).toEqual(["line 1: an extra blank line"]);
    expect(notesOn("a\n\n\nb\n")).toEqual(["line 2: an extra blank line"]);
    expect(notesOn("a\nb\n\n")).toEqual(["line 3: an extra blank line"]);
    expect(notesOn("a\nb\n\n", { onBlankLine: "none last" })).toEqual(["line 3: none last"]);
  });

  it("spare a blank line only where one is allowed", () => {
    expect(notesOn("a\nb\n\n", { allowBlankLine: true })).toEqual([]);
    expect(notesOn("a\n\nb\n", { allowBlankLine: true })).toHaveLength(1);
  });
});
