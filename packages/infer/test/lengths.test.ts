import { expect, test } from "vitest";
import { linesFrom, linesOf, statementOf } from "./support.ts";

test("a length that no line reads does not name the string", () => {
  expect(
    linesOf("The only line has a string of n lowercase letters (1 ≤ n ≤ 700).", "kiwi"),
  ).toEqual(['s[n] of "a-z"', "1 <= n <= 700"]);
  expect(linesOf("The only line has a binary string of length n (1 ≤ n ≤ 700).", "1011")).toEqual([
    's[n] of "01"',
    "1 <= n <= 700",
  ]);
});

test("the story may give the length and the letters", () => {
  const statement = `You are given a string of length n that consists of characters between a and z.
${statementOf("The only line has the string.", "abba")}
Constraints
1 ≤ n ≤ 700`;
  expect(linesFrom({ statement })).toEqual(['s[n] of "a-z"', "1 <= n <= 700"]);
});

test("a number that a later line reads is no length", () => {
  const statement = `A string s grows to a string of length n.
${statementOf(
  "The first line has a string s of lowercase letters (1 ≤ |s| ≤ 20). The second line has an integer n (1 ≤ n ≤ 99).",
  "fig\n7",
)}`;
  expect(linesFrom({ statement }).slice(0, 2)).toEqual(['s[s_len] of "a-z"', "n"]);
});

test("a total length is that of the strings that repeat", () => {
  const input = `The first line has a string t of lowercase letters (1 ≤ |t| ≤ 50). The second line has an integer k (1 ≤ k ≤ 9).
Each of the next k lines has a string w of lowercase letters. The total length of the words is at most 400.`;
  expect(linesOf(input, "pear\n2\npe\nare")).toContain("sum(w_len) <= 400");
});

test("a long number is digits though its line calls it an integer", () => {
  expect(linesOf("The only line has an integer x (1 ≤ x ≤ 10^{300}).", "4096")).toEqual([
    'x[x_len] of "0-9"',
    "1 <= x_len <= 300",
    'x[1] != "0"',
  ]);
});

test("a list whose length differs between samples, and that nothing counts, is guessed", () => {
  const samples = [{ input: "7 8 9 7\n" }, { input: "9 9\n" }, { input: "8 7 7 9 8 9 7\n" }];
  const statement = statementOf("The only line has a list of integers a_i (7 ≤ a_i ≤ 9).");
  expect(linesFrom({ statement, samples })[0]).toBe("a[a_len] // guessed");
});

test.each(["s contains exactly 5 letters.", "$|s| = 2 n - 1$"])(
  "only repeats the layout: %s",
  (rule) => {
    const size = rule.includes("n -") ? "2n-1" : "5";
    const input = `The first line has an integer n (1 ≤ n ≤ 9). The second line has a string s of ${size} lowercase letters.`;
    const statement = `${statementOf(input, "3\nmango")}Constraints\n${rule}`;
    expect(linesFrom({ statement }).slice(2)).toEqual(["1 <= n <= 9"]);
  },
);
