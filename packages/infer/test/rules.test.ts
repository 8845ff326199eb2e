import { ownCases, parseNotation } from "@gridsmith/io";
import { describe, expect, it } from "vitest";
import { InferenceError, inferFormat } from "../src/index.ts";
import { added, linesFrom, linesOf, MAZE, MAZE_SAMPLE, statementOf, TABLE } from "./support.ts";

describe("a guarantee about a maze", () => {
  it.each([
    ["There is exactly one start and one exit.", ['count(S, "A") = 1', 'count(S, "B") = 1']],
    ["It is guaranteed that at least one cell is empty.", ['count(S, ".") >= 1']],
    ["The number of walls is between 2 and 100.", ['2 <= count(S, "#") <= 100']],
    ["Each row contains at most one 'A'.", ['for i: count(S[i][*], "A") <= 1']],
    ["All cells on the border are walls.", ['border(S) = "#"']],
    ["The cell (r, c) does not contain a wall.", ['S[r][c] != "#"']],
    ["The top-left and bottom-right cells are walls.", ['S[1][1] = "#"', 'S[n][m] = "#"']],
    ["It is guaranteed that the empty cells are connected.", ['connected(S, ".AB")']],
    ["The exit can always be reached from the start.", ['path(S, "A", "B", ".") // guessed']],
    ["There is no exit in the first row.", ['S[1][*] != "B"']],
    ["It is guaranteed that not all cells are walls.", ['count(S, ".AB") >= 1']],
    ["Each of A and B exists exactly once.", ['count(S, "A") = 1', 'count(S, "B") = 1']],
    ["The last character of the first row is always '#'.", ['S[1][m] = "#"']],
    ["The number of starts is equal to the number of exits.", ['count(S, "A") = count(S, "B")']],
    ["Every row ends with '#'.", ['S[*][m] = "#"']],
    ["Each row starts with a '#'.", ['S[*][1] = "#"']],
    ["Each row has a wall.", ['for i: count(S[i][*], "#") >= 1']],
    ["Each row contains a '#'.", ['for i: count(S[i][*], "#") >= 1']],
    ["There is a wall in each column.", ['for i: count(S[*][i], "#") >= 1']],
    ["The grid contains a '.' and a '#'.", ['count(S, ".") >= 1', 'count(S, "#") >= 1']],
    ["Each of the n rows begins and ends with a wall.", ['S[*][1] = "#"', 'S[*][m] = "#"']],
    ["Either r = 2 or c = 2.", ["r = 2 or c = 2"]],
    ["It is guaranteed that n = 3 or m = 3.", ["n = 3 or m = 3"]],
    [
      "It is guaranteed that either r ≤ 2 and c ≤ 3, or r ≤ 3 and c ≤ 2.",
      ["r <= 2 and c <= 3 or r <= 3 and c <= 2"],
    ],
    ["It is guaranteed that if n > 10, then m ≤ 5.", ["if n > 10 then m <= 5"]],
    ["It is guaranteed that c is a divisor of n.", ["n % c = 0"]],
    ["At least one of r and c is greater than 2.", ["max(r, c) > 2"]],
    ["n and m are odd.", ["n % 2 = 1", "m % 2 = 1"]],
    ["It is guaranteed that n·m does not exceed 1,000.", ["n*m <= 1000"]],
  ])("%s", (sentence, rules) => {
    expect(added(MAZE, MAZE_SAMPLE, sentence)).toEqual(rules);
  });
});

it("takes a name before a kind of cell for its count", () => {
  const sample = MAZE_SAMPLE.replace("2 3", "1 3");
  expect(added(MAZE, sample, "The grid contains r exits.")).toEqual(['count(S, "B") = r']);
});

describe("a sentence that is read in part, or not at all, is quoted", () => {
  it.each([
    "There is exactly one start and exactly one exit, and they are not adjacent.",
    "Every row has at least one wall, and so does every column.",
    "The outer cells are walls, except for the exit.",
    "The first and last of the n rows consist of walls only.",
    "r and c are not both 1.",
    "1 ≤ the number of walls ≤ 40.",
  ])("%s", (sentence) => {
    expect(added(MAZE, MAZE_SAMPLE, sentence)).toContain(`// unstated: ${sentence}`);
  });

  it("and its rule is a guess", () => {
    const sentence = "All nonzero numbers are distinct.";
    expect(added(TABLE, "2\n0 2\n3 4", sentence)).toEqual([
      "distinct(a) // guessed",
      `// unstated: ${sentence}`,
    ]);
  });
});

describe("a guarantee about a table", () => {
  it.each([
    ["It is guaranteed that all $a_{i,j}$ are distinct.", "2\n1 2\n3 4", ["distinct(a)"]],
    [
      "Each number from $1$ to $n^2$ appears exactly once.",
      "2\n1 2\n3 4",
      ["1 <= a <= n^2", "distinct(a)"],
    ],
    [
      "It is guaranteed that $a_{i,j} = a_{j,i}$ and $a_{i,i} = 0$.",
      "2\n0 2\n2 0",
      ["symmetric(a)", "diagonal(a) = 0"],
    ],
    [
      "It is guaranteed that $a_{i,j} < a_{i+1,j}$.",
      "2\n1 2\n3 4",
      ["for i, j: a[i][j] < a[i + 1][j]"],
    ],
    ["The sum of all $a_{i,j}$ is even.", "2\n1 2\n3 4", ["total(a) % 2 = 0"]],
    [
      "There is exactly one pair $i, j$ such that $a_{i,j} = 0$.",
      "2\n1 0\n3 4",
      ["count(a, 0) = 1"],
    ],
    [
      "Every value from $1$ to $n$ occurs at least once.",
      "2\n1 2\n2 2",
      ["for v in 1..n: count(a, v) >= 1"],
    ],
    ["$a_{i,j} \\le \\lceil \\frac{70}{n} \\rceil$", "2\n1 2\n3 4", ["a <= ((70 - 1)/n + 1)"]],
    [
      "$a_{i,j} = 0$ if $i = 1$ or $i = n$.",
      "2\n0 0\n0 0",
      ["for i, j: if i = 1 or i = n then a[i][j] = 0"],
    ],
    ["All numbers are positive.", "2\n1 2\n3 4", ["1 <= a"]],
    ["All $n \\cdot n$ numbers are distinct.", "2\n1 2\n3 4", ["distinct(a)"]],
    [
      "All n rows and all n columns are distinct.",
      "2\n1 2\n3 4",
      ["distinct(rows(a))", "distinct(columns(a))"],
    ],
    [
      "The numbers from 0 to $n^2 - 1$ each occur exactly once.",
      "2\n0 1\n2 3",
      ["0 <= a <= n^2 - 1", "distinct(a)"],
    ],
    [
      "The numbers in each row and column are distinct.",
      "2\n1 2\n2 1",
      ["for i: distinct(a[i][*])", "for i: distinct(a[*][i])"],
    ],
    ["No two rows are equal.", "2\n1 2\n3 4", ["distinct(rows(a))"]],
    ["The sum of all $a_{i,j}$ is at most $500$.", "2\n1 2\n3 4", ["total(a) <= 500"]],
    ["Each number is 1, 2 or 4.", "2\n1 2\n4 4", ["1 <= a <= 4", "a != 3"]],
  ])("%s", (sentence, sample, rules) => {
    expect(added(TABLE, sample, sentence)).toEqual(rules);
  });
});

it("holds a bound to the kind of query that it is stated for", () => {
  const input = `The first line has an integer q (1 ≤ q ≤ 9). Each of the next q lines has two integers t and x (1 ≤ t ≤ 2).
If t = 1, then 1 ≤ x ≤ 5. If t = 2, then 4 ≤ x ≤ 8.`;
  const format = parseNotation(linesOf(input, "1\n1 1").join("\n"));
  const accepts = (query) => {
    try {
      return [...ownCases({ format }, `1\n${query}\n`, { strict: true })].length === 1;
    } catch {
      return false;
    }
  };
  expect(["1 5", "1 6", "2 3", "2 8"].map(accepts)).toEqual([true, false, false, true]);
});

describe("a name that two lines use", () => {
  it("is told apart by its subscript", () => {
    const input = `The first line has two integers $R$ and $K$ ($1 \\le R, K \\le 50$).
Each of the next $K$ lines has an integer $R_i$ ($0 \\le R_i < R$).`;
    expect(linesOf(input, "3 2\n0\n2").slice(3)).toEqual(["1 <= R, K <= 50", "0 <= R_2 < R"]);
  });

  it("takes the bound of its own kind of query", () => {
    const input = `The first line has three integers n, m and q (1 ≤ n, m, q ≤ 50). Each of the next q lines is a query:
"1 x" (1 ≤ x ≤ n) turns a row over.
"2 x" (1 ≤ x ≤ m) turns a column over.`;
    expect(linesOf(input, "3 3 2\n1 2\n2 3").slice(-2)).toEqual(["1 <= x <= n", "1 <= x_2 <= m"]);
  });
});

it("reads what follows a line that announces more constraints", () => {
  const input = `The first line has an integer $n$ ($1 \\le n \\le 9$). The second line has $n$ integers $b_i$ ($1 \\le b_i \\le 9$).
Additional constraints on the input:
$b_1 + b_2 + \\dots + b_n \\le 20$;
the numbers are lucky.`;
  expect(linesOf(input, "2\n4 7").slice(-2)).toEqual([
    "total(b) <= 20",
    "// unstated: the numbers are lucky.",
  ]);
});

describe("the symbols of a grid", () => {
  it.each([
    ["Each is one of 1, 2, ... 7 and #.", "1#\n27", '"1-7#"'],
    ["Each is a dot or a digit zero.", ".0\n00", '".0"'],
    ['Each is one of "<>^".', "<>\n><", '"<>^"'],
    ["Each is an uppercase letter, and they give the colors of dots.", "AB\nBA", '"A-Z"'],
    ["Land is “.” and water is “~,” both without quotes.", "..\n..", '".~"'],
    ["Each is '.' or the Cyrillic-looking 'х'.", "..\n..", '".x"'],
  ])("%s", (sentence, rows, symbols) => {
    const input = `The first line has an integer n (1 ≤ n ≤ 9). The next n lines have n characters each. ${sentence}`;
    expect(linesOf(input, `2\n${rows}`)[1]).toBe(`S[n][n] of ${symbols}`);
  });
});

describe("honesty", () => {
  it.each([
    "It is guaranteed that the walls form a spiral.",
    "It is guaranteed that the cell (1, 1) is not among them.",
    "No two walls touch at a corner.",
    "There is at least one way to win.",
  ])("quotes what it does not understand: %s", (sentence) => {
    expect(added(MAZE, MAZE_SAMPLE, sentence)).toEqual([`// unstated: ${sentence}`]);
  });

  it("quotes a rule that a sample breaks", () => {
    const sentence = "There are exactly two exits.";
    expect(added(MAZE, MAZE_SAMPLE, sentence)).toEqual([`// unstated: ${sentence}`]);
  });

  it("lets a given sample overrule the statement", () => {
    const statement = statementOf(TABLE, "1\n5");
    const { guessed, unstated } = inferFormat({ statement, samples: [{ input: "1\n120\n" }] });
    expect(guessed).toEqual(["0 <= a", "a <= 120"]);
    expect(unstated).toEqual([
      "Each of the next n lines has n integers a_{i,j} (0 ≤ a_{i,j} ≤ 99).",
    ]);
  });

  it("keeps to a pattern of the samples only behind a promise that it could not read", () => {
    const sample = "4\n0 1 1 5\n1 0 2 2\n1 2 0 3\n5 2 3 0";
    const sentence = "It is guaranteed that the table holds the distances in some town.";
    expect(added(TABLE, sample, sentence)).toEqual([
      "diagonal(a) = 0 // guessed",
      "symmetric(a) // guessed",
      `// unstated: ${sentence}`,
    ]);
  });

  it("takes no rule from the Output section", () => {
    const statement = statementOf(MAZE, MAZE_SAMPLE);
    const longer = statement.replace("Print the answer.", "Print at most 90 of the walls.");
    expect(linesFrom({ statement: longer })).toEqual(linesFrom({ statement }));
  });

  it("does not take a name for a letter of the grid", () => {
    const input = `The first line contains a single integer n (1 ≤ n ≤ 9). The next n lines have n lowercase letters each.`;
    expect(linesOf(input, "2\nan\nab")).toEqual(["n", 'S[n][n] of "a-z"', "1 <= n <= 9"]);
  });

  it("takes no rule from a condition", () => {
    expect(added(TABLE, "1\n0", "If $a_{i,j} = 0$, the cell is dark.")).toEqual([]);
  });

  it("marks symbols and bounds that only the samples show", () => {
    expect(
      linesOf(
        "The first line has an integer n. The next n lines have n characters each.",
        "2\n.x\nxx",
      ),
    ).toEqual(["n", 'S[n][n] of ".x" // guessed', "1 <= n <= 10 // guessed"]);
  });
});

it("takes the last test set, down to the first one's least values, with its few large cases", () => {
  const statement = `Input
The first line gives the number of test cases, T. Each test case begins with a line containing N.
Output
Limits
1 ≤ T ≤ 100.
Test Set 1
Time limit: 10 seconds.
1 ≤ N ≤ 10.
Test Set 2
Time limit: 40 seconds.
For at most 5 cases: 11 ≤ N ≤ 1000.
For the remaining cases, 11 ≤ N ≤ 50.
`;
  expect(linesFrom({ statement }).slice(3)).toEqual([
    "1 <= T <= 100",
    "1 <= N <= 1000",
    "sum(min(1, N/51)) <= 5",
    "time-limit: 40",
  ]);
});

it("writes a format that accepts the sample, or refuses, however the statement is damaged", () => {
  const words =
    `${MAZE}\nThere is exactly one start, and $n \\cdot m \\le 10^{3}$. All cells on the border are walls.`.split(
      " ",
    );
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  let written = 0;
  for (let round = 0; round < 30; round++) {
    const damaged = [...words];
    for (let cut = 0; cut < 6; cut++)
      damaged.splice(below(damaged.length), below(3), words[below(words.length)]);
    try {
      const format = parseNotation(
        inferFormat({ statement: statementOf(damaged.join(" "), MAZE_SAMPLE) }).notation,
      );
      expect([...ownCases({ format }, `${MAZE_SAMPLE}\n`, { strict: true })]).toHaveLength(1);
      written++;
    } catch (error) {
      if (!(error instanceof InferenceError)) throw error;
    }
  }
  expect(written).toBeGreaterThan(27);
});
