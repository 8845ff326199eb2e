// Promises that stand where none is expected, and words that only look like one.
import { expect, test } from "vitest";
import { linesFrom, linesOf } from "./support.ts";

const POINTS = `The first line has an integer n (1 ≤ n ≤ 50).
Each of the next n lines has integers x and y (0 ≤ x, y ≤ 99).`;

function pointsWith({ story = "", output = "Print the area.", answer = "1" }) {
  const statement = `${story}\nInput\n${POINTS}\nOutput\n${output}\nExample\nInput\n3\n1 2\n1 5\n4 2\nOutput\n${answer}\n`;
  return linesFrom({ statement }).slice(5);
}

test("the story counts distinct points", () => {
  expect(pointsWith({ story: "Mia has marked n different spots on a map." })).toEqual([
    "distinct(x, y) // guessed",
  ]);
  expect(pointsWith({ story: "Mia has n different queries about a map." })).toEqual([]);
});

test.each([
  { story: "You may assume that the result fits in a 64-bit integer." },
  { story: "You are given a simple polygon." },
  { output: "Print the area. The data will be set in such a way that the fence closes." },
  { output: "Print the side. Such a square will always exist in the test data." },
])("is quoted: %j", (parts) => {
  expect(pointsWith(parts)).toContainEqual(expect.stringMatching(/^\/\/ unstated:/));
});

test("the story says in brackets that a size is odd", () => {
  expect(pointsWith({ story: "There are n posts (1 ≤ n ≤ 50, n odd)." })).toEqual([
    "n % 2 = 1 // guessed",
  ]);
});

test("a bound may be given in millions", () => {
  const input =
    "The only line has two positive integers a and b. Both numbers are at most 2 million.";
  expect(linesOf(input, "4 5")).toContain("a, b <= 2000000");
});

test("a bound on a name that the layout lacks falls on no other", () => {
  const input = "The only line contains n and Top, where Top is an integer of value at most 500.";
  expect(linesOf(input, "4 5").filter((line) => /^n.* <= 500$/.test(line))).toEqual([]);
});

test.each([":", " —"])("what follows %j may be a promise", (mark) => {
  const input = `The first line contains n and k${mark} two coprime integers (1 ≤ n, k ≤ 99).`;
  expect(linesOf(input, "4 5").at(-1)).toMatch(/^\/\/ unstated:/);
});

test("a line that ends in a small word does not swallow the next", () => {
  const input = `The first line has an integer n (1 ≤ n ≤ 9).
The second line has n integers a_i (1 ≤ a_i ≤ 9) — the room that the i-th door leads to
The doors form a single cycle`;
  expect(linesOf(input, "2\n2 1")).toContain("// unstated: The doors form a single cycle");
});

test("a story that leaves letters out does not settle the alphabet", () => {
  const statement = `You are given a string consisting of lowercase letters other than z.
Input\nThe only line has a string s (1 ≤ |s| ≤ 9).`;
  expect(linesFrom({ statement, samples: [{ input: "abc\n" }] })[0]).toMatch(/guessed$/);
});

test("a bound in words is not lost among those in brackets", () => {
  const input = `The first line has integers n and k, denoting the beds and the seeds to sow (1 ≤ n ≤ 9, 1 ≤ k ≤ 99, k does not exceed the total number of seeds).
The second line has n integers a_i (1 ≤ a_i ≤ 9).`;
  expect(linesOf(input, "2 3\n4 5").at(-1)).toMatch(/^\/\/ unstated: The first line/);
});

test("the number of a jar is no value in it", () => {
  const statement = `There are n jars of beads in k colours.
Input
The first line has integers n and k (1 ≤ n, k ≤ 9).
Each of the next n lines has k integers a_{i,j} (0 ≤ a_{i,j} ≤ 9).
It is guaranteed that there is at least one bead in jar 1.`;
  const lines = linesFrom({ statement, samples: [{ input: "2 2\n0 1\n3 0\n" }] });
  expect(lines).not.toContain("count(a, 1) >= 1");
  expect(lines.at(-1)).toMatch(/^\/\/ unstated: It is guaranteed/);
});

test.each([
  ["n uppercase letters, each of which is one of 'N', 'S' and 'Q'", '"NSQ"'],
  ["n characters for a period of time: 'N' for night and 'S' for sun", '"NS"'],
])("the symbols of %s", (holds, symbols) => {
  const input = `The first line has an integer n (1 ≤ n ≤ 9). The second line has a string of ${holds}.`;
  expect(linesOf(input, "3\nNSN")[1]).toBe(`s[n] of ${symbols}`);
});

test("an alphabet that a number cuts short is quoted", () => {
  const input = `The first line has integers n and k (1 ≤ n, k ≤ 9). The second line has a string of n letters.
The letters are the first k uppercase letters.`;
  expect(linesOf(input, "3 2\nABA")).toContain(
    "// unstated: The letters are the first k uppercase letters.",
  );
});

test.each([
  "Print two integers a and b that satisfy the rule of the game.",
  "Print the size of the optimal fence you found, and its posts.",
])("has many answers: %s", (output) => {
  expect(pointsWith({ output, answer: "2 3" })).toContain("answers: many");
});

test("an answer with lines of unread number gets no block", () => {
  const output = `Print "YES" or "NO". If there is a fence, print \\(\\frac{n+1}{4}\\) more lines.
Each of these lines should contain two integers a and b. If there are several fences, print any.`;
  expect(pointsWith({ output, answer: "YES\n2 3" })).toEqual(["answers: many"]);
});

test.each([
  ["$a_{i,1}, a_{i,2}, \\ldots, a_{i,k}$ are pairwise distinct.", "distinct(a)"],
  ["$b_{i+1}$ is a multiple of $b_i$ for every $1 \\le i \\le n-1$.", "for i: b[i + 1] % b[i] = 0"],
])("is read with no mark: %s", (rule, line) => {
  const statement = `Input
The first line has an integer $n$ ($1 \\le n \\le 9$). The second line has $n$ integers $b_i$ ($1 \\le b_i \\le 9$).
Each of the next $n$ lines has an integer $k$ and $k$ integers $a_{i,j}$ ($1 \\le k, a_{i,j} \\le 9$).
Constraints
${rule}`;
  const lines = linesFrom({ statement, samples: [{ input: "2\n2 6\n3 1 2 3\n2 3 1\n" }] });
  expect(lines.at(-1)).toBe(line);
});
