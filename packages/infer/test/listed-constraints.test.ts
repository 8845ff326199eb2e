import { describe, expect, it } from "vitest";
import { page } from "./support.ts";

const marksIn = (lines) => lines.filter((line) => /\/\/ (?:guessed|unstated)/.test(line));
const SIZE = "$1 ≤ N ≤ 50$";

/** Each gives the format of one layout with one more constraint. */
const queries = (more) =>
  page([SIZE, "$1 ≤ x, y ≤ 9$", more], ["N", "query 1", "…", "query N"], "3\n1 4\n2 5\n3", [
    "`1 x`: add a coin.",
    "`2 y`: take a coin.",
    "`3`: count the coins.",
  ]);
const arrays = (more) => page([SIZE, more], ["N", "A_1 … A_N", "B_1 … B_N"], "3\n1 2 3\n4 6 5");
const pairs = (more) =>
  page(
    [SIZE, "$1 ≤ u_i, v_i ≤ N$", more],
    ["N", "u_1 v_1", "…", "u_{N-1} v_{N-1}"],
    "4\n1 2\n2 3\n2 4",
    ["The land has $N$ islands."],
  );
const word = (sample) => (more) => page([more], ["S"], sample);
const verdicts = (more) =>
  page([SIZE, "$1 ≤ p_i ≤ N$", more], ["N", "p_1 S_1", "…", "p_N S_N"], "2\n1 ON\n2 OFF");
const table = (more) =>
  page(
    [SIZE, "$A_{i,j}$ is `-`, `W` or `L`.", more],
    ["N", "A_{1,1}…A_{1,N}", "…", "A_{N,1}…A_{N,N}"],
    "3\n-WW\nL-W\nLL-",
  );
const numbers = (more) => page(["$0 ≤ A, B ≤ 9$", more], ["A B"], "5 7");

describe("a constraint that only repeats the layout is not quoted", () => {
  it.each([
    "Every operation is of Type 1, 2, or 3.",
    "Each query is in the form `1 x`, `2 y` or `3`.",
    "$x ≤ 9$ for all queries.",
    "In the queries of the second kind, $y ≤ 9$.",
  ])("%s", (sentence) => expect(marksIn(queries(sentence))).toEqual([]));
});

describe("a promise that the notation can state is read, with no mark", () => {
  it.each([
    [queries, "At least one query in the form `2 y` is given.", "sum(min(1, y)) >= 1"],
    [numbers, "$A$ and $B$ are different.", "A != B"],
    [numbers, "$A ≤ \\frac{B+5}2$", "A <= ((B + 5)/2)"],
    [numbers, "$A = 4, 5$", "4 <= A <= 5"],
    [arrays, "$1 ≤ A_i ≤ B_i ≤ 70$", "1 <= A, B <= 70"],
    [pairs, "$2 ≤ u_1 + … + u_{N-1} ≤ 80$", "2 <= sum(u) <= 80"],
    [pairs, "There are at most 7 edges with $u_i = 2$.", "count(u, 2) <= 7"],
    [pairs, "The sum of $u_i$ is odd.", "total(u) % 2 = 1"],
    [pairs, "$N ≤ \\sum_{i=1}^{N-1} v_i ≤ 70$", "N <= sum(v) <= 70"],
    [pairs, "$v_1 ≠ 3$", "v[1] != 3"],
    [pairs, "$v_i ≠ v_{i+1}$", "for i: v[i] != v[i + 1]"],
    [pairs, "There is a path from vertex 1 to vertex $N$.", "reaches(1, N, u, v)"],
    [
      pairs,
      "In the undirected graph, vertex 1 is reachable from vertex $N$.",
      "joined(N, 1, u, v)",
    ],
    [numbers, "$A ≤ 999,999$", "A <= 999999"],
    [pairs, "Any island can be reached from any other by taking ferries.", "tree(N, u, v)"],
    [pairs, "The spots of the huts, $(u_i, v_i)$, are all distinct.", "distinct(u, v)"],
    [numbers, "At least one of $A ≠ 1$ and $B ≠ 2$ holds.", "A != 1 or B != 2"],
    [pairs, "If $i ≠ j$, then $(u_i, v_i) ≠ (v_j, u_j)$.", "simple(u, v)"],
    [numbers, "$\\frac{B}{2} ≤ A$", "B <= 2*A"],
    [arrays, "$(A_1, …, A_N, B_1, …, B_N)$ is a permutation of $(1, 2, …, 2N)$.", "apart(A, B)"],
    [pairs, "The graph is a forest.", "forest(u, v)"],
    [pairs, "No two roads link the same pair of towns.", "simple(u, v)"],
    [pairs, "When $i ≠ j$, $(u_i, v_i) ≠ (u_j, v_j)$", "distinct(u, v)"],
    [queries, "There are at most 5 queries of type 2.", "sum(min(1, y)) <= 5"],
    [numbers, "$A$ and $B$ are coprime.", "coprime(A, B)"],
    [numbers, "$\\gcd(A, B) = 1$", "coprime(A, B)"],
    [numbers, "$A ≤ 1000 (=10^3)$ (Added at 21:40)", "A <= 1000"],
    [
      word("abab"),
      "$S$ is a string of `a` and `b`, and $|S| ≤ 9$, where $|S|$ is the length of $S$.",
      "S_len <= 9",
    ],
    [pairs, "The graph has no loops and no multi-edges.", "simple(u, v)"],
    [pairs, "It is possible to travel between any two islands.", "tree(N, u, v)"],
    [table, "$A_{i,j}$ is `W` or `L` for $i ≠ j$.", 'count(A, "-") = N'],
    [table, "At most 8 pairs $(i,j)$ satisfy $A_{i,j} =$ `W`.", 'count(A, "W") <= 8'],
    [
      (more) =>
        page([SIZE, "$S$ consists of `A` and `B`.", "$|S| = 2N$", more], ["N", "S"], "2\nABBA"),
      "The string $S$ contains $N$ letters `A`, and $N$ letters `B`.",
      'count(S, "B") = N',
    ],
    [word("tea"), "$S$ is a permutation of `eat`.", "S_len = 3"],
    [word("tea"), "$S$ is a lowercase English string of length 3.", 'S[3] of "a-z"'],
    [word("N"), "$S$ is one of `N`, `NE`, `E`.", '  "NE"'],
    [word("120"), "$S$ is an integer between 1 and $10^{500}$, inclusive.", "1 <= S_len <= 500"],
    [
      verdicts,
      "$S_i$ is `ON` or `OFF`.",
      'S_len = 2 and S[1] = "O" and S[2] = "N" or S_len = 3 and S[1] = "O" and S[2] = "F" and S[3] = "F"',
    ],
  ])("case %#", (formatWith, sentence, rule) => {
    const lines = formatWith(sentence);
    expect(lines).toContain(rule);
    expect(marksIn(lines)).toEqual([]);
  });

  it("reads that a string repeats no letter", () => {
    const kind = "$S$ is a string of lowercase English letters with length between 1 and 9.";
    const lines = page([kind, "$S$ does not contain the same letter twice."], ["S"], "tea");
    expect(lines).toContain("distinct(S)");
    expect(marksIn(lines)).toEqual([]);
  });
});

it("quotes a guarantee that only the story gives", () => {
  const story = "It is guaranteed that the numbers go up and down.";
  const lines = page(
    [SIZE, "$1 ≤ A_i ≤ 9$", "$A_i$ are distinct."],
    ["N", "A_1 … A_N"],
    "3\n1 3 2",
    [story],
  );
  expect(lines).toContain(`// unstated: ${story}`);
});

describe("a promise that sounds like those, and cannot be stated, stays quoted", () => {
  it.each([
    [queries, "The first query is of type 1."],
    [queries, "The $N$-th query is of type 3."],
    [queries, "If the $i$-th query is of type 1, the next query is of type 2."],
    [queries, "The purse is not empty in the queries of the second kind."],
    [numbers, "The input can occur when the scales are fair."],
    [numbers, "$A$ and $B$ are not coprime."],
    [pairs, "Any island can be reached from any other by taking at most two ferries."],
    [pairs, "The remainders of $u_i$ are distinct."],
    [pairs, "$u_i ≠ v_j$"],
    [pairs, "$\\sum_{j=1}^{i} v_j ≥ 2$"],
    [numbers, "(The two are lucky.)"],
    [numbers, "$\\max(\\frac{A}{B}, \\frac{B}{A}) ≤ 2$"],
    [pairs, "The product of $u_i$ is even."],
    [pairs, "There is a short path from vertex 1 to vertex $N$."],
    [pairs, "There is no path from vertex 1 to vertex $N$."],
    [pairs, "The graph has no loops and no triangles."],
    [verdicts, "$S_i$ is `NO` or `OFF`."],
  ])("case %#", (formatWith, sentence) =>
    expect(formatWith(sentence).join("\n")).toContain("// unstated:"),
  );
});
