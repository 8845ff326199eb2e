// Promises made of parts that are read apart: a condition and a claim, a place and a symbol, an amount and a range.
import { describe, expect, it } from "vitest";
import { added, linesOf, page } from "./support.ts";

/** Gives what one more constraint adds to the format of a layout. */
const adding = (constraints, drawing, sample) => (sentence) => {
  const before = page(constraints, drawing, sample);
  return page([...constraints, sentence.replaceAll(" < ", " &lt; ")], drawing, sample).filter(
    (line) => !before.includes(line),
  );
};

const SIZE = "2 ≤ N ≤ 50";
const rising = adding([SIZE, "1 ≤ K, A_i ≤ N"], ["N K", "A_1 … A_N"], "5 3\n1 2 3 4 5");
const twice = adding([SIZE, "1 ≤ A_i ≤ N"], ["N", "A_1 … A_{2N}"], "3\n1 2 3 1 3 2");
const gaps = adding([SIZE, "-1 ≤ A_i ≤ N"], ["N", "A_1 … A_N"], "4\n-1 2 -1 1");
const numbers = adding(["1 ≤ A, B, C ≤ 99"], ["A B C"], "2 4 16");
const LETTERS = "S and T consist of lowercase English letters.";
const words = adding(["3 ≤ |S|, |T| ≤ 9", LETTERS], ["S", "T"], "abcde\naxe");
const brackets = adding([SIZE, "S is a string of length N of `(` and `)`."], ["N", "S"], "4\n(())");
const queries = adding(
  [SIZE, "1 ≤ T_i ≤ 2", "0 ≤ X_i, Y_i ≤ 9"],
  ["N", "T_1 X_1 Y_1", "…", "T_N X_N Y_N"],
  "3\n1 1 2\n2 0 3\n1 3 4",
);
const edges = adding(
  [SIZE, "1 ≤ M ≤ 50", "1 ≤ U_i, V_i ≤ N"],
  ["N M", "U_1 V_1", "…", "U_M V_M"],
  "4 4\n1 2\n2 3\n3 4\n1 3",
);
const intervals = adding(
  [SIZE, "1 ≤ L_i ≤ R_i ≤ 99"],
  ["N", "L_1 R_1", "…", "L_N R_N"],
  "2\n1 2\n4 7",
);

describe("a promise is read", () => {
  it.each([
    ["If T_i = 2, X_i is even.", queries, ["if T = 2 then X % 2 = 0"]],
    ["When T_i = 1, Y_i is between 2 and 5.", queries, ["if T = 1 then 2 <= Y <= 5"]],
    ["X_i < Y_i for queries of type 1.", queries, ["if T = 1 then X < Y"]],
    ["In a query of the first type, X_i < Y_i.", queries, ["if T = 1 then X < Y"]],
    ["There is at least one query of the second type.", queries, ["count(T, 2) >= 1"]],
    ["N is odd when K is at most 3.", rising, ["if K <= 3 then N % 2 = 1"]],
    ["A_i ≤ 4 (1 ≤ i ≤ K)", rising, ["for i: if 1 <= i <= K then A[i] <= 4"]],
    ["For each i = 2, 3, …, N, A_1 < A_i.", rising, ["for i: if 2 <= i <= N then A[1] < A[i]"]],
    ["A_i ≤ A_j if i < j.", rising, ["sorted(A)"]],
    ["A is weakly increasing.", rising, ["sorted(A)"]],
    ["A_1, …, A_N are not all equal.", rising, ["count(A, A[1]) < N"]],
    ["The sum of the elements of A is a multiple of N.", rising, ["total(A) % N = 0"]],
    [
      "For every 1 ≤ k ≤ N, there exists i such that A_i = k.",
      twice,
      ["for v in 1..N: count(A, v) >= 1"],
    ],
    ["No integer appears more than twice in A.", twice, ["for v in 1..N: count(A, v) <= 2"]],
    [
      "Every value appears an even number of times in A.",
      twice,
      ["for v in 1..N: count(A, v) % 2 = 0"],
    ],
    ["All A_i other than -1 are distinct.", gaps, ["for v in 0..N: count(A, v) <= 1"]],
    ["A does not exceed B.", numbers, ["A <= B"]],
    ["C is not a multiple of 3.", numbers, ["C % 3 != 0"]],
    ["C is a power of two.", numbers, ["2^62 % C = 0"]],
    ["A ≡ B ≡ C (mod 2)", numbers, ["A % 2 = B % 2 = C % 2"]],
    ["A ≤ min(B, C) (min(B, C) is the smaller of B and C.)", numbers, ["A <= min(B, C)"]],
    ["|S| ≤ 8 (|X| denotes the length of a string X.)", words, ["S_len <= 8"]],
    ["S and T are different.", words, ["S != T"]],
    ["S begins with `a` and ends with `e`.", words, ['S[1] = "a"', 'S[S_len] = "e"']],
    ["The first and third characters of S are not `z`.", words, ['S[1] != "z"', 'S[3] != "z"']],
    ["The first three characters of S are not `z`.", words, ['S[1..3] != "z"']],
    ["S does not contain `z` or `y`.", words, ['count(S, "zy") = 0']],
    ["S and T contain the same number of `e`.", words, ['count(S, "e") = count(T, "e")']],
    ["Half of the characters in S are `(`.", brackets, ['2*count(S, "(") = N']],
    [
      "S is a balanced bracket sequence.",
      brackets,
      ['count(S, ")") = count(S, "(")', 'for i: count(S[1..i], ")") <= count(S[1..i], "(")'],
    ],
    ["Every vertex is reachable from vertex 1.", edges, ["connected(N, U, V)"]],
    ["The graph is connected and self-loops are allowed.", edges, ["connected(N, U, V)"]],
    ["A is strictly sorted.", rising, ["sorted(A)", "distinct(A)"]],
    ["A contains at most 5 values other than 0.", rising, ["N - count(A, 0) <= 5"]],
    ["The sum of |S| and |T| is at most 15.", words, ["S_len + T_len <= 15"]],
    ["There is no pair i ≠ j such that U_i = U_j and V_i = V_j.", edges, ["distinct(U, V)"]],
    [
      "The degree of each vertex is at most 3.",
      edges,
      ["for x in 1..N: count(U, x) + count(V, x) <= 3"],
    ],
    ["No two intervals overlap.", intervals, ["for i: R[i] < L[i + 1] // guessed"]],
  ])("%s", (sentence, add, rules) => {
    expect(add(sentence)).toEqual(rules);
  });
});

describe("a promise that only looks like one of those is quoted", () => {
  it.each([
    ["A contains at least one -1.", gaps],
    ["The absolute values of A_i are distinct.", rising],
    ["The sum of A_i and K is at most 1000.", rising],
    ["A_i ≤ 5 for i = 1, 3, …, N.", rising],
    ["A_i ≤ A_j + 1 if i < j.", rising],
    ["At least one of the first two characters of S is `a`.", words],
    ["The second to last character of S is not `z`.", words],
    ["Every second character of S is not `z`.", words],
    ["S does not contain both `z` and `y`.", words],
    ["Every prefix of S has at least as many `(` as `)`.", brackets],
    ["The red edges form a connected graph.", edges],
    ["The in-degree of each vertex is at most 2.", edges],
    ["X_i = 0 only if T_i = 2.", queries],
    ["The sum of X_i and Y_i is at most 9.", queries],
    ["N is odd, and K is odd if N is at most 3.", rising],
    ["If all A_i are odd, N is even.", rising],
    ["There is no pair i, j with j - i ≤ K such that A_i = A_j.", rising],
    ["A does not contain only zeros.", rising],
    ["The first and last characters of S are not both `z`.", words],
    ["Here, f(x) is the XOR of 1000000000000000000 and 1000000007 modulo x.", numbers],
    ["The out-degree of each vertex is at most 2.", edges],
  ])("%s", (sentence, add) => {
    expect(add(sentence).filter((line) => line.startsWith("// unstated"))).toHaveLength(1);
  });
});

it("leaves the letters that are excepted out of an alphabet", () => {
  const constraint = "C is a lowercase English letter other than `y` and `z`.";
  expect(page([constraint], ["C"], "a")).toEqual(['C of "a-x"']);
});

const CASES = `The first line has an integer $t$ ($1 \\le t \\le 9$), the number of test cases.
The first line of each test case has an integer $n$ ($1 \\le n \\le 99$) — the number of lamps.
The second line has $n$ integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 9$)`;
const CASES_SAMPLE = "2\n3\n5 1 7\n2\n2 2";

it.each([
  "The total number of lamps in all test cases does not exceed 500.",
  "The sum of $n$ from all inputs is at most 500.",
  "The total length of all arrays in one test is at most 500.",
])("reads a sum over the cases: %s", (sentence) => {
  expect(added(`${CASES}.`, CASES_SAMPLE, sentence)).toEqual(["sum(n) <= 500"]);
});

it.each([
  " — the powers of the lamps.",
  ", where $a_i$ is glow of the $i$-th lamp.",
  ", telling the glow of each lamp.",
  ". The lamps may coincide.",
  ". The numbers are seperated.",
  ". One can show that under these constraints a plan always exists.",
  ". The sum of $n$ over all test cases is not bounded.",
])("quotes nothing that promises nothing: %s", (ending) => {
  expect(linesOf(CASES + ending, CASES_SAMPLE).filter((line) => line.includes("//"))).toEqual([]);
});

it("takes numbers for positive that were brought in as non-negative", () => {
  const input =
    "The only line has two non-negative integers a and b. Both numbers are positive integers, at most 50.";
  expect(linesOf(input, "3 4")).toContain("1 <= a");
});

it("reads what a relative clause says of a number", () => {
  const input = "The only line has an integer n (2 ≤ n ≤ 99), which is a multiple of 4.";
  expect(linesOf(input, "8")).toEqual(["n", "n % 4 = 0", "2 <= n <= 99"]);
});
