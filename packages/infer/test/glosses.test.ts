import { describe, expect, it } from "vitest";
import { added, linesOf, MAZE, MAZE_SAMPLE } from "./support.ts";

const COUNT = String.raw`The first line has an integer $n$ ($2 \le n \le 50$).`;
const LIST = String.raw`${COUNT}
The second line has $n$ integers $a_1, \ldots, a_n$ ($0 \le a_i \le 99$).`;
const CASES = `The first line has the number of test cases t (1 ≤ t ≤ 90).
The first line of each test case has two integers n and m (1 ≤ n, m ≤ 50).`;
const PAIRS = String.raw`${COUNT}
Each of the next $n$ lines has two integers $u_i$ and $v_i$ ($1 \le u_i \ne v_i \le 9$) — two who know each other.`;

describe("a clause and its gloss", () => {
  it.each([
    "The log is kept tidily, that is, $a_i < a_{i+1}$ for all $i$ from 1 to $n-1$.",
    "It is guaranteed that $a_i < a_{i+1}$ (i.e. the road climbs).",
  ])("are settled by the one that can be read: %s", (sentence) => {
    expect(added(LIST, "3\n1 4 6", sentence)).toEqual(["sorted(a)", "distinct(a)"]);
  });

  it.each([
    "The log is lucky and tidy, that is, $a_i < a_{i+1}$.",
    "Some towers are tall, that is, $a_i \\ge 1$.",
  ])("stay open if the other says more: %s", (sentence) => {
    expect(added(LIST, "3\n1 4 6", sentence).at(-1)).toMatch(/^\/\/ unstated/);
  });

  it("give no rule where they only permit", () => {
    expect(added(LIST, "2\n0 0", "A box may be empty, i.e. $a_i = 0$.")).not.toContain("a = 0");
  });
});

const SIZES = "The only line has two integers n and k (2 ≤ n, k ≤ 99)";

it.each([
  [`${SIZES}, where n and k have the same parity.`, "9 5"],
  [`${SIZES}, where n is a perfect square.`, "9 5"],
  [`${SIZES} — the number of rounds and the prime modulus.`, "9 5"],
  [`${LIST} None of the points can overlap.`, "2\n1 2"],
  [`${LIST} The array is not increasing.`, "2\n2 1"],
  [`${LIST} The houses are listed in order from left to right.`, "2\n1 2"],
  [`${COUNT}\nThe second line has $n$ integers: 1 if red, 2 if green and 3 otherwise.`, "2\n1 2"],
  [
    "The only line has a string s (1 ≤ |s| ≤ 9) of '(' and ')', which represents a correct formula.",
    "()",
  ],
])("marks what it cannot read: %s", (input, sample) => {
  expect(linesOf(input, sample).join("\n")).toMatch(/\/\/ (unstated|guessed)/);
});

it("reads a list between two bounds as one chain", () => {
  const input = "The only line has four integers n, k, s and t (1 ≤ k, n ≤ 9; k + 1 ≤ s, t ≤ n).";
  expect(linesOf(input, "9 1 2 3")).toContain("k + 1 <= s, t <= n");
});

it("reads two comparisons side by side as two", () => {
  const input = String.raw`The only line has four integers $x_1$, $x_2$, $y_1$, $y_2$ ($1 \le x_1, x_2, y_1, y_2 \le 9$, $x_1 \le x_2, y_1 \le y_2$).`;
  expect(linesOf(input, "1 2 3 4").slice(2)).toEqual(["x1 <= x2", "y1 <= y2"]);
});

it.each([
  ["The sequence a is non-increasing.", "3\n4 4 1", ["for i: a[i] >= a[i + 1]"]],
  ["The numbers are given in descending order.", "3\n6 4 1", ["for i: a[i] > a[i + 1]"]],
  ["It is guaranteed that at least one $a_i$ is positive.", "3\n0 4 1", ["total(a) >= 1"]],
  ["The numbers can coincide.", "3\n0 4 1", []],
  ["The events are given in arbitrary order.", "3\n0 4 1", []],
])("reads of a list: %s", (sentence, sample, rules) => {
  expect(added(LIST, sample, sentence)).toEqual(rules);
});

it.each([
  ["The sum of n over test cases does not exceed 99.", ["sum(n) <= 99"]],
  [
    "The sum of the values of n and the sum of the values of m in the test do not exceed 99.",
    ["sum(n) <= 99", "sum(m) <= 99"],
  ],
  [
    "The sum of n over all test cases and the sum of m over all test cases do not exceed 99.",
    ["sum(n) <= 99", "sum(m) <= 99"],
  ],
  ["Note that there is no bound on the sum of n over all test cases.", []],
])("reads of the cases: %s", (sentence, rules) => {
  expect(added(CASES, "2\n3 4\n5 6", sentence)).toEqual(rules);
});

it.each([
  "Each of them is 1 if the lamp is lit, and 0 if it is dark.",
  "Each of them is either 0 or 1.",
])("bounds a table by its codes: %s", (sentence) => {
  const input = `${COUNT}\nThe second line has $n$ integers. ${sentence}`;
  expect(linesOf(input, "3\n1 1 1")).toEqual(["n", "a[n]", "2 <= n <= 50", "0 <= a <= 1"]);
});

it("keeps the bounds beside an even number and a binary table", () => {
  const input =
    "The only line has two even integers n and m (2 ≤ n, m ≤ 50) — the sides of the binary matrix.";
  expect(linesOf(input, "2 4")).toEqual(["n m", "n % 2 = 0", "m % 2 = 0", "2 <= n, m <= 50"]);
});

it("bounds both sides of a ≠ in a chain, and takes such a pair for an edge", () => {
  const sample = "2\n1 2\n3 1";
  expect(linesOf(PAIRS, sample).slice(-2)).toEqual(["1 <= u, v <= 9", "u != v"]);
  expect(added(PAIRS, sample, "Each pair occurs exactly once.")).toEqual(["simple(u, v)"]);
});

it("bounds a list by the list that it stays under", () => {
  const input = String.raw`${LIST}
The third line has $n$ integers $b_1, \ldots, b_n$ ($0 \le b_i \le a_i$).`;
  expect(linesOf(input, "2\n4 5\n1 5")).toContain("b <= 99");
});

it("tells points in space apart by all three numbers", () => {
  const input = String.raw`${COUNT}
Each of the next $n$ lines has three integers $x_i$, $y_i$ and $z_i$ ($0 \le x_i, y_i, z_i \le 9$).`;
  const ruleFor = (meaning) =>
    added(`${input} ${meaning}`, "2\n1 2 3\n4 5 6", "No two points coincide.");
  expect(ruleFor("They are a point in space.")).toEqual(["distinct(x, y, z)"]);
  expect(ruleFor("They are a point and its weight.")).toEqual(["distinct(x, y)"]);
});

it("needs no quote for the edges of a tree, or for what a number means", () => {
  const input = String.raw`${COUNT}
The next $n - 1$ lines describe the edges of the tree. Each has two integers $u$ and $v$ ($1 \le u, v \le n$) — the huts, where the goats of Ada graze.`;
  expect(linesOf(input, "3\n1 2\n1 3").slice(3)).toEqual(["2 <= n <= 50", "tree(n, u, v)"]);
});

it("counts in each column when a comma follows it", () => {
  expect(added(MAZE, MAZE_SAMPLE, "In each column, there is at least one wall.")).toEqual([
    'for i: count(S[*][i], "#") >= 1',
  ]);
});

it("needs no quote for the number that tells the kinds of query apart", () => {
  const input = `The first line has an integer q (1 ≤ q ≤ 50). Each of the next q lines has a query.
"1 x" (1 ≤ x ≤ 9) — add x.
"2 y z" (1 ≤ y, z ≤ 9) — count.`;
  const sentence = "Each line starts with an integer t (1 ≤ t ≤ 2) — the type of the query.";
  expect(added(input, "2\n1 4\n2 3 5", sentence)).toEqual([]);
});
