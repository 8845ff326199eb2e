import { describe, expect, it } from "vitest";
import { linesOf, MAZE, MAZE_SAMPLE } from "./support.ts";

describe("the length of a string", () => {
  it.each([
    "The only line has a non-empty string s of at most 500 lowercase English letters.",
    "The only line has a string s of lowercase English letters. It contains between 1 and 500 characters.",
    "The only line has a string s of lowercase English letters. The string is not empty and its length does not exceed 500 symbols.",
  ])("is read from: %s", (input) => {
    const rules = linesOf(input, "lamp").slice(1).join(" ");
    expect(["1 <= s_len s_len <= 500", "1 <= s_len <= 500"]).toContain(rules);
  });

  it("is not bounded by an amount of one kind of character", () => {
    const input =
      "The only line has a string s (1 ≤ |s| ≤ 500) of lowercase English letters and digits. It has at most 3 digits.";
    expect(linesOf(input, "lamp7").slice(1)).toEqual(["1 <= s_len <= 500", 'count(s, "0-9") <= 3']);
  });

  it("is not bounded by the range of its digits", () => {
    const input = "The only line has a string s (1 ≤ |s| ≤ 500), consisting of digits from 1 to 9.";
    expect(linesOf(input, "731")).toEqual(['s[s_len] of "1-9"', "1 <= s_len <= 500"]);
  });
});

it("gives each string the letters that are said of both", () => {
  const input = `The first line has a string x (1 ≤ |x| ≤ 90). The second line has a string y (1 ≤ |y| ≤ 90).
Both strings consist of lowercase English letters.`;
  expect(linesOf(input, "aa\nbb").slice(0, 2)).toEqual(['x[x_len] of "a-z"', 'y[y_len] of "a-z"']);
});

it("takes an amount of letters for the string on that line, and not for a grid", () => {
  const sentence =
    "The last line has a non-empty string s of at most 70 lowercase English letters.";
  const lines = linesOf(`${MAZE}\n${sentence}`, `${MAZE_SAMPLE}\nabc`);
  expect(lines.filter((line) => line.includes("70"))).toEqual(["s_len <= 70"]);
});

it("reads symbols that are set as code with their quotes", () => {
  const input = `The first line has an integer n (1 ≤ n ≤ 9).
The second line has a string of n characters, each <code>'W'</code> or <code>'B'</code>.`;
  expect(linesOf(input, "2\nWW")).toContain('s[n] of "WB"');
});

it("reads that two strings differ, which says less than that all their letters do", () => {
  const input = String.raw`The first line has an integer $n$ ($1 \le n \le 9$).
Each of the next $n$ lines has two strings $s_i$ and $t_i$ ($1 \le |s_i|, |t_i| \le 8$) of lowercase English letters.
It is guaranteed that $s_i \ne t_i$.`;
  expect(linesOf(input, "2\nab cd\nx y").slice(5)).toEqual(["s != t"]);
});
