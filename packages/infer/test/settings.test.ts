import { describe, expect, it } from "vitest";
import { inferFormat } from "../src/index.ts";
import { linesFrom } from "./support.ts";

function page({ story = "", heading = "Output", output = "Print it.", answer = "1", remark = "" }) {
  return `<p>${story}</p><h3>Input</h3><p>The only line has an integer n (1 ≤ n ≤ 9).</p>
<h3>${heading}</h3><p>${output}</p>
<h3>Sample Input 1</h3><pre>3</pre><h3>Sample Output 1</h3><pre>${answer}</pre><p>${remark}</p>`;
}

const settingsOf = (parts) => linesFrom({ statement: page(parts) }).slice(2);

describe("many answers", () => {
  it.each([
    { output: "Output any such matrix if many of them exist." },
    { output: "If there are several, any of them will be accepted." },
    { output: "You may print the cells in any order." },
    { output: "The order of the cells does not matter." },
    { output: "Print -1 if there is none, and any word which fits otherwise." },
    { output: "Print any such matrix.", heading: "Input" },
    { story: "Print one way to place the rooks." },
    { story: "Construct a tree that meets these conditions." },
    { story: "Your task is to construct such a tree." },
    { story: "Find a permutation with no fixed point." },
    { story: "Find an n × n matrix with odd sums." },
    { story: "Lead him out, or report that it is impossible.", answer: "1 2" },
    { output: 'Print "YES" if he can, and his cells in the second line.', answer: "YES\n1 2" },
    { output: "Print the minimum cost. In the next line print the cells.", answer: "3\n1 2" },
    { output: "Print n numbers. The answer always exists.", answer: "1 2" },
    { output: "Print the way to the exit." },
    { output: "Then print k lines describing the moves." },
    { output: "Print two integers x and y (1 ≤ x, y ≤ n), the rook's cell." },
    { output: "Print a solution in the format below." },
    { output: "The relative error has to be small." },
    { story: "Produce any square with these sums." },
    { output: "Print n integers — any order of the array that does it." },
    { output: "If no such row exists, print -1. Otherwise print n integers.", answer: "1 2" },
    {
      output: 'Print "YES" if he can. If so, print an extra 4 lines with the plan.',
      answer: "YES\n1 2",
    },
    {
      story: "If there are several, print any of them.",
      output: "For each query print the number of the hut.",
    },
    { story: "Find n positive integers such that their sum is prime.", answer: "1 2" },
    { output: "Print n integers. They must form a reordering of the row.", answer: "1 2" },
    { remark: "The output 2 would also be accepted." },
    { output: "Print the cells. Ties may be broken arbitrarily." },
    { output: "Print the cells. The answer is not necessarily unique." },
    { output: "Print the cells. There can be many solutions." },
    { output: "Print the cells in whatever order you prefer." },
    { output: "Print the cells. All valid answers will be accepted." },
    { output: "Print the cells. This problem has a special judge." },
    { output: "Print the moves. Their number need not be minimal." },
    { output: "Print an optimal order of the cells.", answer: "1 2" },
  ])("are allowed by %o", (parts) => {
    expect(settingsOf(parts)).toEqual(["answers: many"]);
  });

  it.each([
    { output: "You should not output any blank lines." },
    { output: "Do not print any spaces." },
    { output: "Print the cells. If there are several answers, print the smallest." },
    { output: "Print the best score if you can choose any cell to start from." },
    { output: "Print the maximum sum when you choose any two cells." },
    { output: "Print the cells. If there are multiple solutions, print MULTIPLE." },
    { output: "Print the best score after as many moves as you want." },
    { story: "You don't need to minimize the moves.", output: "Print the minimum cost." },
    { story: "Below you can find an example of such a board. Count its holes." },
    {
      story: "You don't need to minimize its length.",
      output: "Print the lexicographically least word.",
    },
    { remark: "The difference is |10 - 10| = 0, so the answer is right." },
    { output: "Print the least time. You may visit the cells in any order." },
    { output: "Print the least time if no more than one dish is out at any minute." },
    { story: "He will find one by one all the items." },
    { story: "Construct a graph on the cells. Find its diameter." },
    {
      story: "Find a permutation with no fixed point.",
      output: "Print the lexicographically least.",
    },
    { story: "Find the number of ways to construct a tree." },
    { output: "Print how many different scores there are at i + 0.5 seconds." },
    { story: "In one move you can choose any cell." },
    { output: "If no such row exists, print -1. Otherwise print the longest one.", answer: "1 2" },
    {
      story: "Find the minimum cost, or report that there is no way.",
      output: "Print the minimum.",
    },
    { output: "Print the length of the shortest sequence of moves." },
    { output: "Print the number of ways to pick integers a and b (0 ≤ a, b ≤ n) that differ." },
    { output: "Print two integers x and y (1 ≤ x, y ≤ n). There is exactly one such cell." },
    { output: "Print n integers, the i-th (1 ≤ i ≤ n) being the distance to cell i." },
  ])("are not allowed by %o", (parts) => {
    expect(settingsOf(parts)).toEqual([]);
  });
});

it.each([
  [{ output: "Its absolute or relative error must be at most 10<sup> - 9</sup>." }, "1e-9"],
  [{ output: "Print it. Its relative error is at most $10^{-6}$.", heading: "Input" }, "1e-6"],
  [{ output: "Its absolute or relative error is at most $10^{-6}$.", heading: "Notes" }, "1e-6"],
  [{ output: "Its relative error is at most 10\u2009<sup>\u2009-\u20094</sup>." }, "1e-4"],
  [{ output: "It may differ from the jury's by 0.005." }, "5e-3"],
  [{ output: "Print it with at least 4 digits after the point." }, "1e-4"],
  [{ output: "Print at least 9 decimal places. An error of 1e-6 is allowed." }, "1e-6"],
  [{ output: "Be within $10^{-3}$.", remark: "The output 1.0 is also accepted." }, "1e-3"],
])("reads the tolerance of %o", (parts, tolerance) => {
  expect(settingsOf(parts)).toEqual([`tolerance: ${tolerance}`]);
});

it.each([
  [{ output: 'For "Yes" or "No" you may use uppercase or lowercase English letters.' }, true],
  [{ remark: 'The judge is case-insensitive, so "yES" is accepted too.' }, true],
  [{ output: 'Print a word of uppercase or lowercase English letters, or "No".' }, false],
  [{ output: 'Note that "YES" and "NO" can be only uppercase words.' }, false],
])("reads whether letter case is free in %o", (parts, isFree) => {
  expect(settingsOf(parts).includes("letter-case: any")).toBe(isFree);
});

it("takes an empty <pre> for an empty answer, and not the remark below it", () => {
  const statement = page({ answer: "", remark: "Nothing is printed" });
  expect(inferFormat({ statement }).samples).toEqual([{ input: "3\n", answer: "\n" }]);
});

it.each([
  ["Print the area with at least six digits after the point.", "tolerance: 1e-6"],
  ["Print the area. A deviation of up to 10^{-4} is tolerated.", "tolerance: 1e-4"],
  ["Print YES or NO. Letter case is ignored.", "letter-case: any"],
])("reads a setting from: %s", (output, setting) => {
  expect(settingsOf({ output })).toEqual([setting]);
});
