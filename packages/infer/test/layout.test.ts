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

describe("where the words leave a line open, the samples decide", () => {
  const pick = (input, sample) => layoutIn(linesOf(input, sample)).replace(/ of "[^"]*"/g, "");
  it.each([
    [
      "a line that is not announced",
      "A lone integer $n$ ($1 \\le n \\le 9$) opens the file. Below it stand $n$ integers $h_i$ ($1 \\le h_i \\le 9$).",
      "3\n4 5 6",
      "n; h[n]",
    ],
    [
      "lines that are counted as things",
      "The first line has integers $n$ and $m$. Then follow $m$ ropes in the form $u_i$, $v_i$ ($1 \\le u_i, v_i \\le n$).",
      "2 2\n1 2\n2 1",
      "n m; repeat m;   u v",
    ],
    [
      "two lines that are told as one",
      "The first line has an integer $n$. The next two lines have $n$ integers each: the costs $c_i$ and the weights $w_i$ ($1 \\le c_i \\le 9$, $1 \\le w_i \\le 99$).",
      "3\n1 2 3\n40 50 60",
      "n; c[n]; w[n]",
    ],
    [
      "one line that is told as two",
      "The first line has an integer $n$. Each of the next $n$ lines starts with an integer $k_i$ ($1 \\le k_i \\le 9$). Then follow the marks $d_{i,1}, \\ldots, d_{i,k_i}$ ($1 \\le d_{i,j} \\le 9$).",
      "2\n1 7\n3 4 5 6",
      "n; repeat n;   k d[k]",
    ],
    [
      "a block that repeats",
      "The first line has integers $w$ and $q$. Then $q$ orders follow. The first line of an order has an integer $c$. The second line has $c$ integers $x_i$.",
      "9 2\n1\n7\n3\n4 5 6",
      "w q; repeat q;   c;   x[c]",
    ],
    [
      "a width that no other name could be",
      "The first line has integers $r$ and $c$. The next $r$ lines show the garden, with '.' for grass and '#' for a tree.",
      "2 5\n..#..\n#....",
      "r c; S[r][c]",
    ],
    [
      "but not one that another name could be",
      "The first line has integers $r$ and $c$. The next $r$ lines show the garden, with '.' for grass and '#' for a tree.",
      "4 4\n..#.\n#...\n....\n....",
      "r c; S[r][c] // guessed",
    ],
    [
      "kinds of query that are told in words",
      "The first line has an integer $q$. Each of the next $q$ lines has a query. One of the first type goes on with a place $p$ and a colour $c$. One of the second type has only a time $z$.",
      "2\n2 5\n1 3 4",
      "q; repeat q;   either;     1 p c;   or;     2 z",
    ],
    [
      "one name for two numbers",
      "The first line has an integer $k$. The second line has $k$ integers $a_i$. The third line has an integer $k$. The last line has $k$ integers $b_i$.",
      "2\n4 5\n3\n6 7 8",
      "k; a[k]; k_2; b[k_2]",
    ],
  ])("%s", (_, input, sample, layout) => {
    expect(pick(input, sample)).toBe(layout);
  });
});

describe("a drawn layout", () => {
  const drawn = (drawing, constraints, sample) =>
    linesOf(
      `Input is given from Standard Input in the following format:\n${drawing.replace(/^.+$/gm, "$$$&$$")}\nConstraints\n${constraints}`,
      sample,
    ).join("; ");
  it.each([
    [
      "with a repeat inside a repeat",
      "N\nK_1\nx_{11} y_{11}\n:\nx_{1K_1} y_{1K_1}\n:\nK_N\nx_{N1} y_{N1}\n:\nx_{NK_N} y_{NK_N}",
      "$1 \\le N, K_i \\le 9$\n$1 \\le x_{ij}, y_{ij} \\le 7$",
      "2\n1\n1 2\n2\n3 4\n5 6",
      "N; repeat N;   K;   repeat K;     x y; 1 <= N, K <= 9; 1 <= x, y <= 7",
    ],
    [
      "with places that count down",
      "N\nc_N\n:\nc_0",
      "$1 \\le N, c_i \\le 9$",
      "1\n5\n6",
      "N; repeat N + 1;   c; 1 <= N, c <= 9",
    ],
    [
      "with an array that may be empty",
      "N\nP_2 .. P_N\nV_1 .. V_N",
      "$1 \\le N, P_i, V_i \\le 9$",
      "1\n\n5\nOutput\n1\nInput\n2\n1\n5 6",
      "N; P[N - 1]; V[N]; 1 <= N, P, V <= 9",
    ],
    ["with one character", "c", "$c$ is a lowercase English letter.", "q", 'c of "a-z"'],
    [
      "with a length that no line reads",
      "s",
      "$2 \\le n \\le 50$\n$s$ is a string of length $n$ consisting of `0` and `1`.",
      "101",
      's[n] of "01"; 2 <= n <= 50',
    ],
    [
      "with a long number in binary",
      "X",
      "$X$ is given in binary.\n$1 \\le X < 2^{500}$",
      "101",
      'X[X_len] of "01"; 1 <= X_len <= 500; X[1] != "0"',
    ],
    [
      "with digits after the point that vary",
      "X Y",
      "$0 \\le X, Y \\le 9$\n$X$ and $Y$ have at most four digits after the decimal point.",
      "1.5 2.25",
      "X decimals 4 Y decimals 4; 0 <= X, Y <= 9",
    ],
    [
      "with a letter among the numbers of a tuple",
      "M\nd_1 a_1\n:\nd_M a_M",
      "$1 \\le M, a_i \\le 99$\n$d_i$ is `L` or `R`.\n$(d_i, a_i)$ are pairwise distinct.",
      "3\nL 70\nR 80\nL 90",
      'M; repeat M;   d of "LR" a; 1 <= M, a <= 99; distinct(d, a)',
    ],
    [
      "with a partial score below its constraints",
      "N",
      "$1 \\le N \\le 900$\nPartial Points\nHalf of them are for $N \\le 9$.",
      "5",
      "N; 1 <= N <= 900",
    ],
  ])("%s", (_, drawing, constraints, sample, format) => {
    expect(drawn(drawing, constraints, sample)).toBe(format);
  });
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

it("does not take one of several integers for a string, where a size is spoken of", () => {
  const input = `The first line has 3 integers $a_1$, $a_2$, $a_3$ ($1 \\le a_i \\le 99$) — the cost of a tile of size 1, 2 or 3.`;
  expect(linesOf(input, "1 10 8")[0]).not.toContain(" of ");
});
