import { describe, expect, it } from "vitest";
import { inferFormat } from "../src/index.ts";
import { added, linesFrom, linesOf, MAZE, MAZE_SAMPLE, statementOf } from "./support.ts";

const GRAPH = `The first line has two integers n and m (2 ≤ n ≤ 50, 1 ≤ m ≤ 99).
Each of the next m lines has three integers u, v and w (1 ≤ u, v ≤ n, 1 ≤ w ≤ 9).`;
const TREE = "5 4\n1 2 3\n1 3 3\n3 4 1\n3 5 1";
const quoted = (sentence) => `// unstated: ${sentence}`;

describe("a promise about a graph", () => {
  it.each([
    ["The edges form a tree.", ["tree(n, u, v)"]],
    [
      "It is guaranteed that the given graph is an undirected tree with n vertices.",
      ["tree(n, u, v)"],
    ],
    ["The graph G is connected.", ["connected(n, u, v)"]],
    ["The graph is simple and connected.", ["simple(u, v)", "connected(n, u, v)"]],
    ["There are no self-loops or multiple edges.", ["simple(u, v)", "u != v"]],
    ["Every vertex can be reached from every other.", ["connected(n, u, v)"]],
    ["The directed graph has no cycles.", ["acyclic(u, v)"]],
    ["The directed graph is simple.", ["u != v", "distinct(u, v)"]],
  ])("%s", (sentence, rules) => {
    expect(added(GRAPH, TREE, sentence).sort()).toEqual(rules.sort());
  });

  it.each([
    "The edges form a binary tree.",
    "The edges form a tree of depth 2.",
    "The edges represent a tree in which no vertex has four neighbours.",
  ])("is a guess, and stays open, if a word is left over: %s", (sentence) => {
    expect(added(GRAPH, TREE, sentence)).toEqual(["tree(n, u, v) // guessed", quoted(sentence)]);
  });

  it("stays open if a sample breaks it", () => {
    const sentence = "The edges form a tree.";
    expect(added(GRAPH, "3 3\n1 2 1\n2 3 1\n1 3 1", sentence)).toEqual([quoted(sentence)]);
  });

  it("is not read from the samples alone, or from what is allowed", () => {
    expect(added(GRAPH, TREE, "The graph may be a tree.").join()).not.toContain("tree(");
    expect(linesOf(GRAPH, TREE).join()).not.toContain("tree(");
  });

  it("needs only the word, where every sample is a tree", () => {
    const input = GRAPH.replace("next m lines", "next n - 1 lines");
    const statement = `Ann was sent a tree by post.\n${statementOf(input, TREE)}`;
    expect(linesFrom({ statement }).at(-1)).toBe("tree(n, u, v)");
  });

  it("keeps a tree open if its edges have a direction", () => {
    const sentence = "The edges form a directed tree rooted at 1.";
    expect(added(GRAPH, TREE, sentence)).toContain(quoted(sentence));
  });

  it("is found in the story", () => {
    const statement = `You are given a simple undirected graph.\n${statementOf(GRAPH, TREE)}`;
    expect(linesFrom({ statement }).at(-1)).toBe("simple(u, v)");
  });
});

describe("one rule in many wordings", () => {
  const WORDINGS = {
    'count(S, "A") = 1': [
      "The maze has a single start.",
      "Precisely one cell holds 'A'.",
      "The letter 'A' occurs only once in the maze.",
      "The number of starts is exactly 1.",
      "There is one and only one 'A'.",
    ],
    'border(S) = "#"': [
      "The maze is surrounded by walls.",
      "Walls surround the maze.",
      "It's guaranteed that the maze's boundary is all walls.",
      "Every cell along the perimeter is '#'.",
      "The outer cells consist only of walls.",
    ],
    'S[*][m] = "#"': ["Every row ends with a wall.", "The rightmost column is filled with '#'."],
    'connected(S, ".AB")': [
      "The empty cells form one connected region.",
      "There is a path between any two empty cells.",
      "There is a path between any two empty cells (including the start and the exit).",
      "Each empty cell is reachable from every other.",
    ],
  };
  it.each(Object.entries(WORDINGS).flatMap(([rule, all]) => all.map((one) => [one, rule])))(
    "%s",
    (sentence, rule) => expect(added(MAZE, MAZE_SAMPLE, sentence)).toEqual([rule]),
  );

  it.each([
    "All walls are on the border.",
    "Only the border cells are walls.",
    "There is exactly one start next to a wall.",
    "There is exactly one start in the second row.",
    "The walls form a connected ring.",
    "All test cases are distinct.",
  ])("but not in the same words with another meaning: %s", (sentence) => {
    expect(added(MAZE, MAZE_SAMPLE, sentence)).toContain(quoted(sentence));
  });
});

describe("the constraints of a drawn input", () => {
  const drawn = (lines, constraints, sample) =>
    linesOf(
      `The input is given from Standard Input in the following format:\n${lines}\nConstraints\n${constraints}`,
      sample,
    );
  const LIST = "$N$\n$A_1$ $\\ldots$ $A_N$";
  const QUERIES = "$N$\n$t_1$ $u_1$ $v_1$\n$\\vdots$\n$t_N$ $u_N$ $v_N$";

  it.each([
    [
      "$X$ $Y$ $Z$",
      "$1 ≤ X, Y, Z ≤ 9$\n$X$, $Y$ and $Z$ are distinct.",
      "1 2 3",
      ["X != Y", "X != Z", "Y != Z"],
    ],
    [
      LIST,
      "$1 ≤ N ≤ 9$\n$A_i$ is between $1$ and $N$, or $-1$.",
      "2\n-1 2",
      ["1 <= A <= N or A = -1"],
    ],
    [LIST, "$1 ≤ N ≤ 9$\n$A_i = -1$ or $1 ≤ A_i ≤ N$", "2\n-1 2", ["A = -1 or 1 <= A <= N"]],
    [
      LIST,
      "$2 ≤ N ≤ 9$\n$0 ≤ A_i ≤ 9$\nIf $A_1 = 0$, then $A_2 = 0$.",
      "2\n1 2",
      ["if A[1] = 0 then A[2] = 0"],
    ],
    [LIST, "$1 ≤ N, A_i ≤ 9$\n$\\sum_{i=1}^{N} A_i \\le 20$", "2\n1 2", ["total(A) <= 20"]],
    [
      "$N$\n$p_2$ $\\ldots$ $p_N$",
      "$2 ≤ N ≤ 9$\n$1 ≤ p_i ≤ i-1$",
      "3\n1 2",
      ["1 <= p", "for i: p[i] <= i", "p <= N - 1"],
    ],
    [
      QUERIES,
      "$1 ≤ N, u_i, v_i ≤ 9$\n$1 ≤ t_i ≤ 2$\nIn a type 1 query, $1 ≤ u_i < v_i ≤ N$.",
      "2\n1 1 2\n2 2 1",
      ["if t = 1 then 1 <= u < v <= N"],
    ],
    [
      QUERIES,
      "$1 ≤ N, t_i, v_i ≤ 9$\n$0 ≤ u_i < i$",
      "2\n1 0 2\n2 1 1",
      ["repeat N as i", "  t u v", "1 <= N, t, v <= 9", "0 <= u", "u < i"],
    ],
    [
      "$S$",
      "$S$ is a string of length $7$ consisting of `K`, `R`, `B` and `N`.\n$S$ has exactly one `K`, and exactly two `R`'s, `B`'s and `N`'s.",
      "RNBKBNR",
      ['count(S, "K") = 1', 'count(S, "R") = 2', 'count(S, "B") = 2', 'count(S, "N") = 2'],
    ],
    [
      "$N$\n$X$\n$Y$",
      "$1 ≤ N ≤ 9$\nEach of $X$ and $Y$ is a string of length $N$ consisting of `a` and `b`.",
      "2\nab\nbb",
      ['X[N] of "ab"', 'Y[N] of "ab"', "1 <= N <= 9"],
    ],
    ["$S$", "$S$ is `Rain` or `Sun`.", "Sun", ["either", '  "Rain"', "or", '  "Sun"']],
    ["$R$", "$0 < R ≤ 99.5$", "40.0", ["R decimals 1", "0 < R <= 99.5"]],
    [
      "$N$\n$W_1$ $\\ldots$ $W_N$",
      "$1 ≤ N ≤ 9$\n$1 ≤ |W_i| ≤ 5$\n$W_i$ consists of lowercase English letters.",
      "3\nno more tea",
      ['W[N] of "a-z" words W_len', "1 <= N <= 9", "1 <= W_len <= 5"],
    ],
    [
      "$N$\n$A_{1,1}$\n$A_{2,1}$ $A_{2,2}$\n$\\vdots$\n$A_{N,1}$ $\\ldots$ $A_{N,N}$",
      "$1 ≤ N, A_{i,j} ≤ 9$",
      "3\n1\n2 3\n4 5 6",
      ["repeat N as i", "  A[i]", "1 <= N, A <= 9"],
    ],
  ])("%s with %s", (lines, constraints, sample, expected) => {
    expect(drawn(lines, constraints, sample).slice(-expected.length)).toEqual(expected);
  });
});

it("gives the sentence or the evidence behind each line", () => {
  const [header, edges] = GRAPH.split("\n");
  const statement = statementOf(`${GRAPH}\nThe edges form a tree.`, TREE);
  const { notation, reasons } = inferFormat({ statement });
  for (const { line, text } of reasons) expect(notation.split("\n")[line - 1].trim()).toBe(text);
  expect(reasons.slice(0, 4).map(({ sentence }) => sentence)).toEqual([
    header,
    edges,
    edges,
    header,
  ]);
  expect(reasons.at(-1)).toMatchObject({
    text: "tree(n, u, v)",
    sentence: "The edges form a tree.",
    evidence: expect.stringMatching(/by chance that happens once in \d+/),
  });
  expect(inferFormat({ samples: [{ input: "7\n" }] }).reasons.at(-1)).toEqual({
    line: 3,
    text: "1 <= n <= 7",
    evidence: "It fits every sample.",
  });
});

it("does not take what is said of a size for the meaning of that letter", () => {
  const input = `The first line has two integers R and C (1 ≤ R, C ≤ 9).
Each of the next R lines has C uppercase letters, which show the polyominos in R rows.`;
  const sentence = "No two polyominos are labeled with the same letter.";
  expect(added(input, "2 2\nAA\nBB", sentence).at(-1)).toBe(quoted(sentence));
});
