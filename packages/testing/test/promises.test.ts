// `if` and `or`, the number of a turn, decimals, words, `apart` and `coprime`: how well they are built and shrunk.
import { expect, it } from "vitest";
import { buildCase } from "../src/build/index.ts";
import { validateInput } from "../src/index.ts";
import { builtOnce, inputsListed, lines, problemOf, shrunk } from "./building.js";

it.each([
  ["n <= 10", "1 0", true],
  ["n <= 10", "0 0", false],
  ["n <= 10", "-3 0", false],
  ["0 <= n <= 10", "0 0", true],
])("holds n to the bound that an empty list lends it: with %s, %s is %s", (rule, input, valid) => {
  const problem = problemOf(`n m;repeat m;  u;0 <= m <= 5;${rule};1 <= u <= n`);
  expect(validateInput(problem, lines(input)).valid).toBe(valid);
});

it("asks nothing of the sizes of strings that are not read", () => {
  const problem = problemOf('n m q;repeat q;  S[n] of "a" T[m] of "a";0 <= n, m, q <= 3;S = T');
  expect(validateInput(problem, "1 2 0\n").valid).toBe(true);
});

const STRINGS = 'S[n] of "ab";T[m] of "ba";c of "ab";a[2];1 <= n, m, a <= 3';

it.each([
  [
    "S != T",
    "ab;ab;a;1 1",
    "line 2, column 1 (case 1): expected S != T, found that they are equal",
  ],
  [
    "T = S",
    "aba;abb;a;1 1",
    "line 2, column 3 (case 1): expected T = S, found that they first differ",
  ],
  ['S = word("ab")', "aa;b;a;1 1", 'line 1, column 2 (case 1): expected S = word("ab")'],
  // These are about each letter, and not about the whole.
  ["S != c", "ab;b;b;1 1", 'S[2] = "b"'],
  ['S != "b"', "ab;b;b;1 1", 'S[2] = "b"'],
])("says where %s is broken", (rule, input, reason) => {
  expect(validateInput(problemOf(`${STRINGS};${rule}`), lines(input)).message).toContain(reason);
});

it.each([
  ["S != a", "S is a row of symbols and a is a row of whole numbers"],
  ["S < T", "compare them cell by cell"],
  ['S < word("ab")', "words have no order"],
  ['c = word("a")', "the bare name of a string"],
  ['S != word("ax")', 'S has no symbol "x"'],
  ['if n = 1 then S != word("a")', "takes no if and no or"],
])("refuses %s", (rule, reason) => {
  expect(() => problemOf(`${STRINGS};${rule}`)).toThrow(reason);
});

it("spreads a value over the bounds of its own kind of query", () => {
  const { t, x } = builtOnce(
    "repeat 400;  t x;1 <= t <= 2;if t = 1 then 1 <= x <= 10;if t = 2 then 1 <= x <= 1e9",
  );
  const ofKind = (kind) => new Set(x.filter((_, turn) => t[turn] === kind));
  expect(ofKind(1).size).toBe(10);
  expect(ofKind(2).size).toBeGreaterThan(150);
});

it("takes each side of an or, however far apart they are", () => {
  const { a, x } = builtOnce("a[200];repeat 200;  x;a = 5 or a = 1e9;x = 5 or x = 1e6 or x = 2e6");
  expect(new Set(a.cells)).toEqual(new Set([5, 1e9]));
  expect(new Set(x)).toEqual(new Set([5, 1e6, 2e6]));
});

it("spreads a value that the turn bounds only by way of another", () => {
  const { l } = builtOnce("repeat 400 as i;  l r;1 <= l <= r <= i");
  expect(l.filter((value, turn) => value > 1 && value < turn - 1).length).toBeGreaterThan(350);
});

it("mends one table to suit another, cell by cell", () => {
  builtOnce(
    'S[30][30] of ".123";T[30][30] of "321";for i, j: if S[i][j] != "." then T[i][j] = S[i][j]',
  );
});

it.each([
  "repeat 2000;  l r;1 <= l < r <= 4000;apart(l, r)",
  "repeat 500;  a b c;1 <= a, b, c <= 1500;apart(c, b, a)",
  "x;A[999];repeat 500;  B[2];1 <= x, A, B <= 2000;apart(A, B, x);sorted(A);sorted(B)",
  "A[500];B[500];1 <= A, B <= 1000;apart(A, B);A[1] = 7",
  'S[30][30] of ".A-Z";apart(S, "A-Z");count(S, "A-Z") >= 20',
  "A[2];B[50];6 <= A <= 8;1 <= B <= 99;coprime(A);B % 6 = 0 or B = 35;coprime(B)",
  "repeat 200;  a b;1 <= a, b <= 1e9;coprime(a, b)",
  'repeat 500;  S[n] of "ab" T[m] of "ba";1 <= n, m <= 2;S != T;T != word("ab")',
  'repeat 200;  S[3] of "01" T[3] of "01";count(S, "1") = 1;count(T, "1") = 1;S != T',
  "repeat 200;  P[3] Q[3];1 <= P, Q <= 3;distinct(P);distinct(Q);P != Q",
  'S[n] of "a-z";T[m] of "cba";400 <= n, m <= 900;S = T',
  "repeat 25;  a[3];1 <= a <= 8;distinct(rows(a));distinct(a);sorted(a)",
  "b[2000];0 <= b <= 1e5;for i: b[i] >= b[i + 1];distinct(b);b[2000] = 0",
  "A[20][30];B[20][30];1 <= A <= 99;50 <= B <= 200;A = B",
])("builds %s at the first try", (notation) => {
  builtOnce(notation);
});

it("builds a chain of 400 names", () => {
  const names = Array.from({ length: 400 }, (_, at) => `a${at}`);
  const problem = problemOf(`${names.join(" ")};1 <= ${names.join(" < ")} <= 1000`);
  expect(problem.format.ranges[0]).toEqual({ min: 1, max: 601 });
  const built = buildCase(problem, { number: () => 1e9, cells: () => () => 0 });
  expect([built.a0, built.a399]).toEqual([601, 1000]);
});

it.each([
  // 3 pairs with x < y, and all 9 for the other kind.
  ["t x y;1 <= t <= 2;1 <= x, y <= 3;if t = 1 then x < y", 12],
  ["a[2];1 <= a <= 2 or a = -1", 9],
  ["repeat 2;  l r;1 <= l < r <= 4;apart(l, r)", 6],
  ["x A[2];1 <= x, A <= 3;apart(x, A)", 6],
  // All 16 pairs but 2 2, 2 4, 4 2, 4 4 and 3 3.
  ["A[2];1 <= A <= 4;coprime(A)", 11],
  ["repeat 4 as i;  p;1 <= p <= i", 24],
  ["repeat 2 as i;  a[i];0 <= a <= 1", 8],
  ["x decimals 1 y decimals 2;0 <= x, y;x + y = 0.3", 4],
  ['W[2] of "ab" words len;1 <= len <= 2;distinct(W)', 30],
  // Each of the 6 strings, beside any of the other 5.
  ['S[n] of "ab";T[m] of "ba";1 <= n, m <= 2;S != T', 30],
  ['S[n] of "ab";T[m] of "cb";1 <= n, m <= 2;S = T', 2],
  ['S[n] of "ab";1 <= n <= 2;S != word("ab")', 5],
])("lists every input of %s", (notation, count) => {
  expect(inputsListed(notation)).toBe(count);
});

it.each([
  [
    "q;repeat q;  t x y;1 <= q, x, y <= 99;1 <= t <= 2;if t = 2 then x < y",
    "3;1 50 7;2 30 80;1 9 9",
    /^2 [1-9]\d /m,
    "1;2 10 11",
  ],
  [
    "n;repeat n as i;  a[i];1 <= n <= 9;0 <= a <= 9",
    "5;1;2 3;4 5 6;1 2 3 4;5 6 1 8 7",
    /8 7$/m,
    "2;0;8 7",
  ],
  [
    "n;repeat n;  l r;1 <= n;1 <= l < r <= 99;apart(l, r)",
    "3;50 70;9 80;60 61",
    /^2$|^3$/m,
    "2;1 2;3 4",
  ],
  ['n;S[n] of "a-z";T[n] of "a-z";1 <= n <= 9;S != T', "5;hello;world", /^[2-9]/, "2;aa;ab"],
  ['S[n] of "a-z";T[m] of "a-z";1 <= n, m <= 9;S = T', "hello;hello", /l.*o/, "lo;lo"],
  ["a b;1 <= a, b <= 999;coprime(a, b)", "840 121", /^\d+[05] \d\d/, "10 11"],
  ["n;a[n] decimals 2;1 <= n <= 9;0 <= a <= 99", "3;0.25 71.33 0.50", /[1-9]\./, "1;1.00"],
  [
    'n m;W[n][m] of "a-z" words len;1 <= n, m, len <= 9',
    "3 3;one two three;four fizz six;seven eight nine",
    /zz/,
    "1 1;zz",
  ],
])("shrinks an input of %s", async (notation, start, bug, smallest) => {
  expect(await shrunk(notation, start, bug)).toBe(lines(smallest));
});
