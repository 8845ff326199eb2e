import { describe, expect, it } from "vitest";
import { added, linesOf, MAZE, MAZE_SAMPLE } from "./support.ts";

const WORD = `The first line has an integer n (1 ≤ n ≤ 9).
The second line has a string s of n digits.`;
const FIELD = `The first line has two integers n and t (1 ≤ n, t ≤ 50).
Each of the next n lines has n characters: '.' is grass and '*' is a mine.`;
const DOMINOES = `The first line has an integer n (1 ≤ n ≤ 50).
Each of the next n lines has four integers r1, c1, r2 and c2 (1 ≤ r1, c1, r2, c2 ≤ 9).`;
const MINES = "3 1\n*..\n...\n..*";

describe("a promise about what stands side by side", () => {
  it.each([
    ["No two consecutive characters are equal.", ["for i: s[i] != s[i + 1]"]],
    ["The string s is a palindrome.", ["for i: s[i] = s[n + 1 - i]"]],
    ["The number has no leading zeros.", ['s[1] != "0"']],
    ['s ends with "21".', ['s[n - 1] = "2"', 's[n] = "1"']],
    ["The second character of s is '2'.", ['s[2] = "2"']],
  ])("in a string: %s", (sentence, rules) => {
    expect(added(WORD, "3\n121", sentence)).toEqual(rules);
  });

  it.each([
    ["No two mines are adjacent.", ["[i..i+1][j]", "[i][j..j+1]"]],
    ["No two mines share a side or a corner.", ["[i..i+1][j..j+1]"]],
  ])("on a grid: %s", (sentence, windows) => {
    expect(added(FIELD, MINES, sentence)).toEqual(
      windows.map((window) => `for i, j: count(S${window}, "*") <= 1`),
    );
  });

  it("of two cells on a line", () => {
    expect(added(DOMINOES, "1\n1 2 1 3", "The two cells are adjacent.")).toEqual([
      "abs(r1 - r2) + abs(c1 - c2) = 1",
    ]);
  });

  it.each([
    "Each mine is adjacent to grass.",
    "No mine is adjacent to three others.",
    "The cells adjacent to the first mine are not mines.",
  ])("stays open in other senses: %s", (sentence) => {
    expect(added(FIELD, MINES, sentence)).toContain(`// unstated: ${sentence}`);
  });
});

it("does not take the end of a denial for the name t", () => {
  expect(added(FIELD, MINES.replace("..*", "..."), "The last row doesn't contain '*'.")).toEqual([
    'S[n][*] != "*"',
  ]);
});

it("reads that the given cells are free, under any name for the grid", () => {
  const sample = MAZE_SAMPLE;
  expect(added(MAZE, sample, "The starting position is an empty cell.")).toEqual([
    'S[r][c] = ".AB"',
  ]);
  expect(added(MAZE, sample, "There is at least one wall in the dungeon.")).toEqual([
    'count(S, "#") >= 1',
  ]);
  expect(added(MAZE, sample, "There is at least one wall in the middle.").join()).toContain(
    "unstated",
  );
});

it("does not take one of two grids for both", () => {
  const input = `The first line has an integer n (1 ≤ n ≤ 9).
The next n lines have n integers $a_{i,j}$ ($1 ≤ a_{i,j} ≤ 99$), the initial matrix.
The next n lines have n integers $b_{i,j}$ ($1 ≤ b_{i,j} ≤ 99$), the target matrix.
Both the initial matrix and the target matrix are permutations.`;
  const lines = linesOf(input, "2\n1 2\n3 4\n4 3\n2 1");
  const isRead = ["distinct(a)", "distinct(b)"].every((rule) => lines.includes(rule));
  expect(isRead || lines.at(-1).startsWith("// unstated: Both")).toBe(true);
});

it("takes the names of a query's cell for a place on the grid", () => {
  const input = `${FIELD}
Each of the next t lines has two integers x and y (1 ≤ x, y ≤ n).`;
  expect(added(input, `${MINES}\n1 2`, "The cell (x, y) is grass.")).toEqual(['S[x][y] = "."']);
});

describe("items that are said to differ", () => {
  const EDGES = `The first line has two integers n and m (1 ≤ n, m ≤ 50).
Each of the next m lines has two integers u and v (1 ≤ u, v ≤ n) — an edge between u and v.`;

  it("are edges in either direction, which bound nothing", () => {
    expect(linesOf(`${EDGES}\nNo edge appears twice.`, "3 2\n1 2\n2 3").slice(3)).toEqual([
      "1 <= n, m <= 50",
      "1 <= u, v <= n",
      "simple(u, v)",
    ]);
  });

  it("are all the points of a line, the first one too", () => {
    const input =
      "The only line has six integers ax, ay, bx, by, cx and cy (0 ≤ ax, ay, bx, by, cx, cy ≤ 9).";
    expect(added(input, "0 0 1 1 2 0", "The points are distinct.")).toEqual([
      "(ax, ay) != (bx, by)",
      "(ax, ay) != (cx, cy)",
      "(bx, by) != (cx, cy)",
    ]);
  });
});

it("takes no element out of a quotation", () => {
  const sentence = 'It is guaranteed that "ab $s_1$ c" is lucky.';
  expect(added(WORD, "3\n121", sentence).join()).toContain("// unstated:");
});
