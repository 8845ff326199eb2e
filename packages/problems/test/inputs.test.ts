// Files as users bring them.

import { solveTo } from "@gridsmith/testing";
import { describe, expect, it } from "vitest";
import { inChunks } from "../../io/test/support.ts";
import { explain, InputError, solve, validate } from "../../workbench/src/public.ts";
import { findProblem } from "../src/index.ts";

const row = "..........\n";
const target = `X.........\n${row.repeat(9)}`;

describe("gives the clean file's answer, though validate refuses it", () => {
  it.each([
    ["CRLF", "mine-hints", "1 2\r\n#.\r\n", "#1\n"],
    ["CR", "mine-hints", "2 1\r#\r.\r", "#\n1\n"],
    ["mixed line ends", "mine-hints", "3 1\r\n#\n.\r.\r\n", "#\n1\n0\n"],
    ["no final line end", "mine-hints", "1 2\n#.", "#1\n"],
    ["blank lines", "mine-census", "2\n\n1\n#\n  \n1\n0\n\n \n", "0 0\n0 1\n"],
    ["blank lines between targets", "target-practice", `2\n${target}\n${target}`, "1\n1\n"],
    [
      "double spacing",
      "target-practice",
      `2\n${target}${target}`.replaceAll("\n", "\r\r\n"),
      "1\n1\n",
    ],
    ["trailing spaces and indentation", "mine-hints", "2 1 \n  # \n\t. \n", "#\n1\n"],
    ["a byte order mark", "mine-strip", "\ufeff1\n4\n", "NO\n"],
    ["a no-break space", "mine-hints", "1\u00a02\n#.\n", "#1\n"],
    ["numbers on other lines", "mine-strip", "2 4 9\n", "NO\nNO\n"],
    ["a closing line in two", "mine-fields", "1\n1\n*\n0\n0\n", "Field #1:\n*\n"],
    ["spaces between cells", "mine-hints", "1 3\n# . .\n", "#10\n"],
    ["the other letter case", "target-practice", `1\n${target.toLowerCase()}`, "1\n"],
    ["leading zeros", "mine-strip", "01\n04\n", "NO\n"],
    ["more than the judge allows", "mine-strip", "1\n104\n", "NO\n"],
    [
      "a heading",
      "mine-strip",
      "Input\nCopy\n1\n4\n",
      "NO\n",
      'skipped the heading above line 3: "Input", "Copy"',
    ],
    [
      "a heading with a number",
      "mine-hints",
      "入力例 1\n1 1\n#\n",
      "#\n",
      'skipped the heading above line 2: "入力例 1"',
    ],
    [
      "no closing line",
      "mine-fields",
      "1 1\n*\n",
      "Field #1:\n*\n",
      'the closing line "0 0" is missing',
    ],
  ])("%s", (_, problem, input, answer, ...expected) => {
    for (const size of [1, 2, 3, 7, 1e6]) {
      const warnings = [];
      expect(
        solve(problem, inChunks(input, size), { onWarning: (text) => warnings.push(text) }),
      ).toBe(answer);
      expect(warnings).toEqual(expected.filter((text) => typeof text === "string"));
    }
    expect(answer).toContain(explain(problem, input).answer);
    expect(validate(problem, input).valid).toBe(false);
  });
});

describe("names the cause and the place", () => {
  it.each([
    [
      "mine-fields",
      "1 4\n*…\n0 0\n",
      'line 2, column 2 (case 1): expected "." or "*" in row 1 of 1, found "…" (U+2026)',
    ],
    [
      "mine-census",
      "1\n2\n0#\n#O\n",
      'line 4, column 2 (case 1): expected "0" or "#" in row 2 of 2, found "O"',
    ],
    [
      "mine-hints",
      "1 2\n\u00a0#\u200b.\n",
      'line 2, column 3 (case 1): expected "." or "#" in row 1 of 1, found a zero-width space',
    ],
    ["mine-hints", "1 1\n\x1b\n", "the invisible character U+001B"],
    ["mine-hints", Uint8Array.from([49, 32, 49, 10, 0xe9, 10]), "bytes that are not UTF-8"],
    [
      "mine-strip",
      "<div>1\n4\n",
      'line 1, column 1: expected the number of cases, a whole number of at least 0, found "<div>1"',
    ],
    [
      "mine-hints",
      "2 3\n#.\n...\n",
      "line 2, column 3 (case 1): expected 3 cells in row 1 of 2, found only 2",
    ],
    [
      "mine-hints",
      "2 2\n#..\n.\n",
      "line 2, column 3 (case 1): expected the end of row 1 after 2 cells",
    ],
    [
      "mine-hints",
      "1 2\n#.\n..\n",
      'line 3, column 1: expected the end of the file after the case, found ".."',
    ],
    [
      "mine-fields",
      "2 1\n*\n1 1\n*\n0 0\n",
      'line 3, column 1 (case 1): expected "." or "*" in row 2 of 2, found "1" (is a row missing?)',
    ],
    [
      "target-practice",
      `2\n${row.repeat(9)}\n${target}`,
      "line 11, column 1 (case 1): expected row 10 of 10, found a blank line",
    ],
    [
      "target-practice",
      `4\n${target.repeat(3)}`,
      "(case 4): expected the 4 cases announced on line 1, found the end of the file after 3",
    ],
    [
      "target-practice",
      `1\n${target.repeat(2)}`,
      "line 12, column 1: expected the end of the file after the 1 case announced",
    ],
    [
      "target-practice",
      target,
      'line 1, column 1: expected the number of cases, found the grid row "X........."',
    ],
    ["mine-census", "2\n0#\n00\n", "is the number of cases missing?"],
    [
      "mine-fields",
      "1 1\n*\n0 0\n1 1\n",
      "line 4, column 1: expected the end of the file after the closing line",
    ],
    ["mine-fields", "", "line 1, column 1: expected test cases, found an empty file"],
    ["mine-fields", "Input\tOutput\n", 'found only the text "Input\\tOutput"'],
    ["mine-fields", "hello\n", 'found only the text "hello"'],
    [
      "mine-strip",
      "1\n-3\n",
      "line 2, column 1 (case 1): expected k, a whole number of at least 1, found -3",
    ],
    ["mine-strip", "1\n2.5\n", 'found "2.5"'],
    ["mine-strip", `1\n${"9".repeat(30)}\n`, "which is too large"],
    ["mine-strip", "1\n10000001\n", "line 2, column 1 (case 1): expected k of at most 10,000,000"],
    [
      "mine-census",
      "1\n99999999999\n",
      "line 2, column 1 (case 1): expected at most 1,073,741,824 cells",
    ],
    ["one-click", "1\n40000 40000 0\n", "found an answer of 1,600,000,000 cells"],
    ["one-click", "1\n2 3 6\n", "line 2, column 5 (case 1): expected M below R*C = 6, found 6"],
    [
      "mine-strip",
      Buffer.from("\ufeff1\r\n4\r\n", "utf16le"),
      "looks like UTF-16; save it as UTF-8",
    ],
  ])("%s %j", (problem, input, message) => {
    for (const size of [1, 5, 1e6])
      expect(() => solve(problem, inChunks(input, size))).toThrow(message);
    expect(() => explain(problem, input)).toThrow(InputError);
  });
});

describe("before a mistake", () => {
  function printed(problem, input) {
    let text = "";
    const sink = (bytes) => {
      text += Buffer.from(bytes);
    };
    expect(() => solveTo(findProblem(problem), inChunks(input, 1e6), sink)).toThrow(InputError);
    return text;
  }

  it("prints the answers that are sure", () => {
    expect(printed("mine-census", "3\n1\n0\n1\n#\n1\n?\n")).toBe("0 1\n0 0\n");
  });

  it("holds back those that a missing or extra row puts in doubt", () => {
    expect(printed("target-practice", `2\n${row.repeat(9)}${target}`)).toBe("");
    expect(printed("mine-hints", "1 2\n#.\n..\n")).toBe("");
  });
});

it.each([
  ["1 2\r\n#.\r\n", "line 1, column 4 (case 1): expected a line feed, found a carriage return"],
  ["\ufeff1 2\n#.\n", "found a byte order mark"],
  [
    "1  2\n#.\n",
    "line 1, column 3 (case 1): expected W, a whole number from 1 to 50, found a space",
  ],
  [
    "1 2\n#. \n",
    "line 2, column 3 (case 1): expected the end of row 1 after 2 cells, found a space",
  ],
  ["1 2\n#.", "expected a line feed, found the end of the file"],
  [
    "1 2\n#.\n\n",
    "line 3, column 1: expected the end of the file after the case, found a blank line",
  ],
  ["1 02\n#.\n", "line 1, column 3 (case 1): expected a number without leading zeros"],
  ["51 2\n", "expected H, a whole number from 1 to 50, found 51"],
])("validate names the rule that %j breaks", (input, message) => {
  expect(validate("mine-hints", input).message).toContain(message);
});
