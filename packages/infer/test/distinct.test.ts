import { describe, expect, it } from "vitest";
import { added, linesOf } from "./support.ts";

const guessed = (rule) => `${rule} // guessed`;

it("does not take a count for what is distinct", () => {
  const input = `The first line has two integers n and m (1 ≤ n, m ≤ 50).
Each of the next n lines has m integers a (1 ≤ a ≤ 9999).`;
  const rulesOf = (sentence) => added(input, "2 3\n1 2 3\n4 5 6", sentence);
  expect(rulesOf("All n·m numbers are distinct.")).toEqual(["distinct(a)"]);
  expect(rulesOf("The numbers n and m are distinct.")).toEqual(["n != m"]);
});

describe("two lists of cells", () => {
  const input = `The first line has four integers H, W, N and M (1 ≤ H, W, N, M ≤ 50).
Each of the next N lines has two integers $a_i$ and $b_i$ ($1 ≤ a_i ≤ H$, $1 ≤ b_i ≤ W$), a lamp.
Each of the next M lines has two integers $c_j$ and $d_j$ ($1 ≤ c_j ≤ H$, $1 ≤ d_j ≤ W$), a pillar.`;
  const apart = ["distinct(a, b)", "distinct(c, d)", "(a, b) != (c, d)"];
  const unread = "It is guaranteed that no cell holds both a lamp and a pillar.";

  it.each([
    ["All N + M cells are distinct.", apart],
    ["The positions of the N lamps and the M pillars are pairwise distinct.", apart],
    ["All $(a_i, b_i)$ and $(c_j, d_j)$ are distinct.", apart],
    ["All cells are distinct.", apart.map(guessed)],
    ["All $a_i$ and $c_j$ are distinct.", [guessed("apart(a, c)")]],
    [unread, [...apart.map(guessed), `// unstated: ${unread}`]],
  ])("%s", (sentence, rules) => {
    expect(added(input, "3 4 2 1\n1 1\n2 1\n3 3", sentence)).toEqual(rules);
  });
});

describe("a list of cells beside a single one", () => {
  const input = `The first line has two integers n and k (1 ≤ n, k ≤ 50).
The second line has two integers r and c (1 ≤ r, c ≤ n), the king.
Each of the next k lines has two integers x and y (1 ≤ x, y ≤ n), a rook.`;
  const rulesOf = (sentence) => added(input, "4 2\n3 4\n1 1\n2 2", sentence);

  it.each([
    ["All k positions are distinct.", ["distinct(x, y)"]],
    ["All k + 1 positions are distinct.", ["distinct(x, y)", "(r, c) != (x, y)"]],
    [
      "The positions of the king and the k rooks are distinct.",
      [
        guessed("distinct(x, y)"),
        guessed("(r, c) != (x, y)"),
        "// unstated: The positions of the king and the k rooks are distinct.",
      ],
    ],
  ])("%s", (sentence, rules) => {
    expect(rulesOf(sentence)).toEqual(rules);
  });

  it("quotes a sentence whose second half was not read", () => {
    const sentence = "The k cells are all distinct, and none holds the king.";
    expect(rulesOf(sentence)).toContain(`// unstated: ${sentence}`);
  });
});

it("does not take what one name is for a promise about the next", () => {
  const input = `The first line has an integer n (1 ≤ n ≤ 9).
Each of the next n lines has two integers a and b (1 ≤ a, b ≤ 99). a — unique number of a team, b — its score.`;
  expect(linesOf(input, "2\n1 5\n2 7")).not.toContain("distinct(b)");
});
