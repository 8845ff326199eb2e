import { describe, expect, it } from "vitest";
import { InferenceError, inferFormat } from "../src/index.ts";
import { linesFrom, linesOf, statementOf } from "./support.ts";

const layoutIn = (lines) => lines.filter((line) => !/[<=]|^\/\//.test(line)).join("; ");

describe("a layout in prose", () => {
  it.each([
    [
      "The first line has the width W and the height H. H lines follow, each of W characters, . or #.",
      "3 2\n..#\n#..",
      'W H; S[H][W] of ".#"',
    ],
    [
      "The first line has an integer $n$. Then come $2n+1$ lines with $2n+1$ characters each, + or -.",
      "1\n+-+\n---\n+-+",
      'n; S[2*n + 1][2*n + 1] of "-+"',
    ],
    [
      "The first line has two integers n and m. The second line has n integers $r_1, \\ldots, r_n$. Each of the next m lines has two integers $x_i$ and $y_i$.",
      "3 2\n5 6 7\n1 2\n2 3",
      "n m; r[n]; repeat m;   x y",
    ],
    [
      'The first line has an integer q. Finally, there are q lines. Each line is either "1 x y" or "2 k".',
      "2\n2 5\n1 3 4",
      "q; repeat q;   either;     1 x y;   or;     2 k",
    ],
    [
      "The first line has an integer t: the number of tests. After this, there are t lines, each with integers y and x.",
      "2\n2 3\n1 1",
      "t; cases t;   y x",
    ],
    [
      "The first line has the number of test cases, T. Each test case consists of three lines of three characters, X or O.",
      "2\n\nXOX\nOOO\nXXO\n\nOOO\nXXX\nOXO",
      'T; cases T;   blank;   S[3][3] of "XO"',
    ],
    [
      "There are several test cases, up to the end of file. Each case starts with a line with two integers M and N. Then M lines follow, each with N integers.",
      "2 3\n1 2 3\n4 5 6\n1 1\n7",
      "cases to end;   M N;   A[M][N]",
    ],
    [
      "The first line has an integer k followed by k integers. The last line has a string s of letters L and R.",
      "3 7 8 9\nLRRLL",
      'k a[k]; s[s_len] of "LR"',
    ],
    [
      "The first line has an integer n. The next n lines each have n characters, B or W, separated by spaces.",
      "2\nB W\nW W",
      'n; S[n][n] of "BW" spaced',
    ],
    [
      "The first line has an integer k. Each of the next k lines has two integers i and j (1 ≤ i, j ≤ 9).",
      "2\n1 2\n3 4",
      "k; repeat k;   i j",
    ],
    [
      "The first line has an integer q. The next q lines each hold one move, given as three integers a, b and c.",
      "2\n1 2 3\n3 4 5",
      "q; repeat q;   a b c",
    ],
    [
      "The first line has an integer $n$. The next $n$ lines have $\\frac{n}{2}$ digits each.",
      "4\n12\n34\n56\n70",
      'n; S[n][n/2] of "0-9"',
    ],
    [
      "The first line has an integer k. The second line has k pairs of integers.",
      "1\n5 6",
      "k; a[2*k]",
    ],
  ])("%s", (input, sample, layout) => {
    expect(layoutIn(linesOf(input, sample))).toBe(layout);
  });

  it("needs no sample", () => {
    const input =
      "The first line has two integers n and m (1 ≤ n, m ≤ 50). Each of the next n lines has m characters, each '.' or '#'.";
    expect(linesOf(input)).toEqual(["n m", 'S[n][m] of ".#"', "1 <= n, m <= 50"]);
  });

  it("follows the samples where the statement is wrong, and says so", () => {
    const input =
      "The first line has two integers n and m. Each of the next n lines has n characters, . or #.";
    expect(layoutIn(linesOf(input, "2 3\n..#\n#.."))).toBe('n m; S[n][m] of ".#" // guessed');
  });
});

it("reads a drawn layout with cases, places from 0 and kinds of query", () => {
  const input = String.raw`The input is given from Standard Input in the following format:
$T$
$\mathrm{case}_1$
$\vdots$
$\mathrm{case}_T$
Each test case is given in the following format:
$N$ $Q$
$A_{0,0}$ $\ldots$ $A_{0,N-1}$
$\vdots$
$A_{N-1,0}$ $\ldots$ $A_{N-1,N-1}$
$\mathrm{query}_1$
$\vdots$
$\mathrm{query}_Q$
Each query has one of these forms:
$1$ $x$
$2$ $x$ $v$
Constraints
$1 \le T, N, Q, v \le 9$
$0 \le A_{i,j} \le 9$
$A_{0,0} = 0$
$1 \le x \le N$`;
  expect(linesOf(input, "1\n2 2\n0 1\n2 3\n1 2\n2 1 5").join("; ")).toBe(
    "T; cases T;   N Q;   A[N][N];   repeat Q;     either;       1 x;     or;       2 x_2 v; " +
      "1 <= T, N, Q, v <= 9; 0 <= A <= 9; A[1][1] = 0; 1 <= x <= N; 1 <= x_2 <= N",
  );
});

describe("samples alone", () => {
  it.each([
    [["3 4\n...#\n.#..\n....\n2\n1 1\n3 4\n"], 'n m; S[n][m] of ".#"; q; repeat q;   x y'],
    [["2\n2 3\n1 2 3\n4 5 6\n1 2\n7 8\n"], "t; cases t;   n m;   A[n][m]"],
    [["2 3\n*..\n...\n1 4\n.*..\n0 0\n"], 'cases until "0 0";   n m;   S[n][m] of ".*"'],
    [["2 2\n01\n10\n", "3 1\n011\n"], 'n m; S[m][n] of "01"'],
    [["5\r\n1 2 3 4 5 \r\n\r\n"], "n; a[n]"],
  ])("%j", (inputs, layout) => {
    const lines = linesFrom({ samples: inputs.map((input) => ({ input })) });
    expect(lines.filter((line) => !line.endsWith(" // guessed"))).toEqual([]);
    expect(layoutIn(lines.map((line) => line.replace(" // guessed", "")))).toBe(layout);
  });
});

describe("a refusal", () => {
  function refusal(sources) {
    try {
      inferFormat(sources);
    } catch (error) {
      expect(error).toBeInstanceOf(InferenceError);
      return error;
    }
    throw new Error("a format was inferred");
  }

  it("names the cause and what was found", () => {
    const input = "The first line has an integer n. Each of the next n lines has n numbers.";
    const { message, found } = refusal({
      statement: `Rain\n${statementOf(input, "2\n1 2\n3 4")}`,
      samples: [{ input: "x\n" }],
    });
    expect(message).toMatch(
      /no layout fits[\s\S]*"Rain"[\s\S]*1 sample[\s\S]*n lines of n numbers/,
    );
    expect(found.samples).toEqual([{ input: "2\n1 2\n3 4\n", answer: "1\n" }]);
  });

  it.each([
    [{}, /neither an Input section nor a sample/],
    [{ statement: "A story, and no more." }, /neither an Input section nor a sample/],
    [{ statement: "This is an interactive problem." }, /is interactive/],
    [{ statement: "%PDF-1.4 ..." }, /copy its text/],
    [{ statement: "x".repeat(8_000_001) }, /at most 8,000,000 characters/],
  ])("is clear (%#)", (sources, cause) => {
    expect(refusal(sources).message).toMatch(cause);
  });
});
