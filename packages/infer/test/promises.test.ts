import { describe, expect, it } from "vitest";
import { inferFormat } from "../src/index.ts";
import { added, linesOf, statementOf } from "./support.ts";

const INPUT = `The first line has two integers n and m (3 ≤ n, m ≤ 50).
The second line has n integers $a_1, \\ldots, a_n$ ($0 \\le a_i \\le 99$).
Each of the next n lines has m characters: '.' is an empty cell, '#' is a wall, 'A' is the start and 'B' is the exit.`;
const SAMPLE = "3 5\n1 2 3\n#####\n#A.B#\n#####";

const quotesOf = (statement) => inferFormat({ statement }).unstated;
const withStory = (story) => quotesOf(`${story}\n${statementOf(INPUT, SAMPLE)}`);

describe("a promise that is not read is quoted, whatever its words", () => {
  it.each([
    "The edges form a tree.",
    "Each coin has an empty neighbour.",
    "The first number is 1.",
    "The last number is n.",
    "The first number is the smallest.",
    "The first and the last rows are the same.",
    "All numbers are equal.",
    "The rows are equal.",
    "The start is to the left of the exit.",
    "The start is the leftmost free cell.",
    "The start is the neighbour of the exit.",
    "The maze has no dead ends.",
    "The maze is solvable.",
    "You can get out of the maze.",
    "The maze can be solved.",
    "Walls outnumber the empty cells.",
    "The numbers go up.",
    "The sum of the numbers is a square.",
    "The numbers are coprime.",
    "The array is a palindrome.",
    "The number of walls is the number of rows.",
    "'A' is the start, and it lies in the second row.",
    "'A' is in the second row.",
    "'A' is next to a wall.",
    "'A' and 'B' are in the same row.",
    "'A' is the start, and the walls form a ring.",
    "'#' marks a wall; walls form a ring.",
    "The walls describe a closed curve.",
    "The numbers represent a tree.",
    "The grid represents a simple polygon.",
    "If a cell is '#', the cell below it is '#'.",
    "If n = 3, the maze has one corridor.",
    "The numbers (all of them lucky) follow.",
    "The rows are numbered from 1, and the first is solid.",
    "It is not guaranteed that the exit is near, but the start is in a corner.",
    "The time limit is generous, and the walls form a ring.",
    "n is a square.",
    "n is m.",
    "n is lucky",
    "The grid is a square.",
    "The grid is square.",
    "a_1 is small.",
    "One of the numbers is 1.",
    "The numbers may only grow.",
    "The numbers may be large, but their product fits in a byte.",
    "The input ends after the exit is walled in.",
    "a is a permutation of the squares.",
    "a is a permutation of 1, 2, ..., n with one cycle.",
    "Some number is positive.",
    "Both ends of each row are '#'.",
    "Each column has the same number of walls.",
    "The maze is the same upside down.",
  ])("%s", (sentence) => {
    for (const heading of ["", "Constraints\n"])
      expect(quotesOf(statementOf(`${INPUT}\n${heading}${sentence}`, SAMPLE))).toHaveLength(1);
  });

  it.each([
    "It is guaranteed that the maze has no dead ends.",
    "It is guaranteed that the maze meets the following conditions.",
    "It is not guaranteed that the exit is near, but it is guaranteed that it is lit.",
    "You can be sure that the walls form a ring.",
    "You are given a connected maze.",
  ])("in the story: %s", (sentence) => {
    expect(withStory(sentence)).toEqual([sentence]);
  });

  it("behind more text than is read", () => {
    const input = `${INPUT}\n${"The rows are numbered from 1. ".repeat(100)}The edges form a tree.`;
    expect(quotesOf(statementOf(input, SAMPLE))).toEqual([expect.stringContaining("too long")]);
  });
});

describe("a sentence that promises nothing leaves the format as it is", () => {
  it.each([
    "All numeric values in the input are integers.",
    "Print the answer.",
    "Do not use the %lld specifier to read 64-bit integers.",
    "The maze may contain no wall.",
    "The rows are numbered from 1 to n from top to bottom.",
    "There may be several walls in a row.",
    "Note that the numbers are not necessarily distinct.",
    "The j-th character of the i-th line describes the cell (i, j).",
    "Here $a_i$ is the price of the i-th row.",
    "If $a_i = 0$, the i-th row is free of charge.",
    "The numbers are separated by spaces.",
    '$S_{i,j} = $ "." or $S_{i,j} = $ "#" or $S_{i,j} = $ "A" or $S_{i,j} = $ "B"',
  ])("%s", (sentence) => {
    expect(added(INPUT, SAMPLE, sentence)).toEqual([]);
  });

  it.each([
    "It can be shown that there is only one shortest way.",
    "The constraints guarantee that the answer is small.",
    "It is not guaranteed that the exit is near.",
  ])("in the story: %s", (sentence) => {
    expect(withStory(sentence)).toEqual([]);
  });
});

describe("a constraint is read whole", () => {
  const drawn = (lines, constraints, sample) =>
    linesOf(
      `The input is given from Standard Input in the following format:\n${lines}\nConstraints\n${constraints}`,
      sample,
    );
  const LISTS = "$N$\n$P_1$ $\\ldots$ $P_N$\n$Q_1$ $\\ldots$ $Q_N$";
  const STRINGS = "$S$ and $T$ consist of `a` and `b`.\n$1 \\le |S|, |T| \\le 9$\n";

  it.each([
    "$P$ and $Q$ are permutations of $(1, 2, \\ldots, N)$.",
    "Each of $P$ and $Q$ is a permutation of $1$ to $N$.",
  ])("%s", (sentence) => {
    expect(
      drawn(LISTS, `$1 \\le N \\le 1.5 \\times 10^5$\n${sentence}`, "2\n1 2\n2 1").slice(3),
    ).toEqual(["1 <= N <= 15*10^4", "distinct(P)", "1 <= P <= N", "distinct(Q)", "1 <= Q <= N"]);
  });

  it.each([
    ["$S$ and $T$ have the same length.", ["S_len = T_len"]],
    ["The lengths of $S$ and $T$ are equal.", ["S_len = T_len"]],
    ["$S$ contains both `a` and `b`.", ['count(S, "a") >= 1', 'count(S, "b") >= 1']],
  ])("%s", (sentence, rules) => {
    expect(drawn("$S$\n$T$", STRINGS + sentence, "ab\nbb").slice(3)).toEqual(rules);
  });

  it.each([
    "$1 \\le N \\le k$",
    "$P_1, \\ldots, P_N, Q_1, \\ldots, Q_N$ are nearly distinct.",
    "$\\{P_i, Q_i\\} \\ne \\{P_j, Q_j\\}$ if $i \\ne j$.",
  ])("or quoted: %s", (sentence) => {
    const lines = drawn(LISTS, `$1 \\le N, P_i, Q_i \\le 9$\n${sentence}`, "2\n1 2\n3 4");
    expect(lines.at(-1)).toMatch(/^\/\/ unstated: /);
  });

  it("where a permutation is given only its length", () => {
    const constraints = "$1 \\le N, Q_i \\le 9$\n$P$ is a permutation of $N$ elements.";
    expect(drawn(LISTS, constraints, "2\n1 2\n1 1").slice(4)).toEqual([
      "distinct(P)",
      "1 <= P <= N",
    ]);
  });

  it("with no guess where the samples show strings of several lengths", () => {
    const constraints = "$1 \\le N \\le 9$\n$1 \\le |S_i| \\le 9$\n$S_i$ consists of `a` and `b`.";
    expect(drawn("$N$\n$S_1$\n$\\vdots$\n$S_N$", constraints, "2\nab\nb")).toContain(
      '  S[S_len] of "ab"',
    );
  });
});
