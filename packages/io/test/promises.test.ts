// `if` and `or`, the number of a turn, decimals, words, `apart` and `coprime`: how they are read, and what is said of mistakes.
import { describe, expect, it } from "vitest";
import { ownCases, parseNotation, printInput, showNotation } from "../src/index.ts";
import { inChunks } from "./support.ts";

const lines = (text) => `${text.replaceAll(";", "\n")}\n`;
const parse = (text) => parseNotation(lines(text));
const read = (format, input, options) => [...ownCases({ format }, input, options)];

const QUERY = "t x y;1 <= t <= 2;1 <= x, y <= 9;if t = 1 then x < y";
const TRIANGLE = "n;repeat n as i;  a[i];1 <= n <= 3;1 <= a <= i";
const DECIMAL = "x decimals 2;-1.5 <= x <= 10";
const WORDS = 'n m;W[n][m] of "a-z" words len;1 <= n, m, len <= 3';

it.each([
  [QUERY, "2 5 5"],
  ["n a[n];1 <= n <= 3;1 <= a <= n or a = -1", "3 -1 3 1"],
  ["k a[2];0 <= k, a <= 2;if k > 0 then a[k] = 1", "0 2 2"],
  [TRIANGLE, "3;1;2 1;3 3 1"],
  ["repeat 3 as i;  a[3 - i];0 <= a <= 9", "1 2;3;"],
  [DECIMAL, "-0.05"],
  ["x decimals 1 y decimals 1;0 <= x, y <= 1;x + y = 0.3", "0.1 0.2"],
  ["x decimals 9;0 <= x <= 1e10", "9999999999.999999999"],
  ["A[6][6] decimals 1;0 <= A <= 1", Array(6).fill("0.0 0.1 0.2 0.3 0.4 1.0").join(";")],
  [WORDS, "2 2;a bcd;ef g"],
  ['W[3] of "ab" words 2;distinct(W)', "aa ab ba"],
])("reads %s however it is saved, and prints it as it was", (notation, text) => {
  const [format, input] = [parse(notation), lines(text)];
  expect(printInput(format, read(format, input, { strict: true }))).toBe(input);
  const saved = `\ufeff${input.replaceAll(" ", " \t").replaceAll("\n", " \r\n")}`;
  expect(printInput(format, read(format, inChunks(saved, 3)))).toBe(input);
  const shown = parseNotation(showNotation({ ...format, text: undefined }));
  expect(printInput(shown, read(shown, input, { strict: true }))).toBe(input);
});

it.each([
  [QUERY, "1 5 5", "column 5 (case 1): expected if t = 1 then x < y, found t = 1, x = 5 and y = 5"],
  [
    "a[2];1 <= a <= 5 or a = -1",
    "5 0",
    "column 3 (case 1): expected 1 <= a or a = -1, found a[2] = 0",
  ],
  [
    TRIANGLE,
    "2;1;1 3",
    "line 3, column 3 (case 1): expected a value of a, a whole number from 1 to 2",
  ],
  [DECIMAL, "10.01", "x, a number with 2 digits after the point from -1.50 to 10.00, found 10.01"],
  [DECIMAL, "1.5", 'found "1.5"'],
  [DECIMAL, "-0.00", 'found "-0.00"'],
  ["n x decimals 1;0 <= n, x <= 5;n + 1 != x", "1 2.0", "(n + 1) != x, found n = 1 and x = 2.0"],
  [
    "a[2] decimals 1;0 <= a <= 1;distinct(a)",
    "0.5 0.5",
    "column 5 (case 1): expected distinct(a), found 0.5 twice",
  ],
  [WORDS, "1 2;a bcde", "line 2, column 3 (case 1): expected len <= 3, found len = 4"],
  [
    "x;repeat 2;  repeat 2;    a[2];1 <= x, a <= 9;apart(a, x)",
    "9;1 2;3 4;5 6;7 9",
    "line 5, column 3 (case 1): expected apart(a, x), found 9 twice",
  ],
  [
    's[3] of ".ab";apart(s, "a-b")',
    "b.b",
    'column 3 (case 1): expected at most 1 "b" in s, found 2',
  ],
  ["a[2];0 <= a <= 9;coprime(a)", "6 9", "found that their greatest common divisor is 3"],
  [WORDS, "1 2;a", "line 2, column 2 (case 1): expected one space before W"],
  [
    'W[3] of "ab" words 1;distinct(W)',
    "a b a",
    "column 5 (case 1): expected distinct(W), found that words 1 and 3",
  ],
])("holds %s against %s", (notation, text, message) => {
  expect(() => read(parse(notation), lines(text), { strict: true })).toThrow(message);
});

it("forgives other spellings of a decimal, but rounds none", () => {
  const x = (text) => read(parse(DECIMAL), text)[0].x;
  expect(["1.5", "1.500", "01.50", "2", "2.", ".25", "-0.0"].map(x)).toEqual([
    150, 150, 150, 200, 200, 25, 0,
  ]);
  for (const text of ["1.505", "1,5", "1.5.0", ".", "-", "1e1"])
    expect(() => x(text)).toThrow(`found "${text}"`);
});

it.each([
  ["n x;1 <= n <= 7;1 <= x <= n or x = -1", -1, 7],
  ["t x;1 <= t <= 3;if t = 1 then 1 <= x <= 5;if t > 1 then 3 <= x < 100", 1, 99],
  ['t of "ab" x;if t = "a" then x = 0;if t != "a" then -4 <= x <= -2', -4, 0],
  ["n;repeat n as i;  x;1 <= n <= 7;0 <= x < i", 0, 6],
  ["k;repeat k;  l r;x;x = k >= 1;1 <= l < r <= 9;apart(l, r)", 1, 4],
  ["x decimals 2;1e-3 <= x < 0.255", 1, 25],
])("finds the range of x in %s", (notation, min, max) => {
  expect(parse(notation).ranges.at(-1)).toEqual({ min, max });
});

it.each([
  ["t x;1 <= t <= 3;if t < 3 then 1 <= x <= 5", "x has no bounds"],
  [`${QUERY};if t = 1 x < y`, 'expected "then", found "x"'],
  [`${QUERY};if (t = 1) then x < y`, "write a comparison without brackets"],
  [`${QUERY};if t = 1 then x = 1 else x = 2`, "an if of its own"],
  [`${QUERY};t = 1 or 2`, "expected a comparison"],
  [`${QUERY};if t = 1 then sum(x) < 5`, "takes no if and no or"],
  ["a[2] b[2];0 <= a, b <= 1;a = 0 or b = 0", "compare them cell by cell"],
  ["t;cases t as i;  n", "only a repeat can number its turns"],
  ["repeat 2 as;  n", "write repeat n as i"],
  ["repeat 2 as i;  p;1 <= p < i", "i starts at 1, but the rules need i >= 2"],
  ["repeat 2 as i;  p;a[i]", "i is read in a block that has ended"],
  ["x decimals 19", "1 to 18 digits after the point"],
  ["x decimals 2 a[x]", "expected a whole number, found x"],
  [`${DECIMAL};x / 2 < 1`, "multiply the other side"],
  [`${DECIMAL};prime(x)`, "expected a whole number, found x"],
  [`${QUERY};coprime(x)`, "two or more numbers, one table"],
  ["a[2] b[2];0 <= a, b <= 1;coprime(a, b)", "cell by cell"],
  [`${QUERY};apart(x, y, x)`, "x is named twice"],
  ["n x decimals 1;0 <= n, x <= 5;apart(n, x)", "the same kind of value"],
  ['repeat 2;  s[2] of "ab";apart(s, "a")', "not repeated"],
  ["x decimals 9;0 <= x <= 1e18", "x without its point can pass 2^64"],
  ['W[2] of "ab" words len;0 <= len <= 3', "add the rule 1 <= len"],
  ['W[n] of "ab" words 3', "no line reads n"],
  ['n W[n] of "ab" words 3', "give it a line to itself"],
  [`${WORDS};W[1][1] = "a"`, "W holds words"],
  [`${WORDS};count(W, "a") = 1`, "W holds words"],
  [`${WORDS};distinct(W)`, "distinct takes one row of words"],
])("refuses %s", (notation, message) => {
  expect(() => parse(notation)).toThrow(message);
});

it("does not refuse rules whose bounds are slow to settle", () => {
  // Each round takes about a thousandth off both, and a = b = 0 meets them.
  expect(() => parse("a b;0 <= a, b <= 1e18;1000*a <= 999*b;b <= a")).not.toThrow();
});

describe("the new words are still names", () => {
  it.each([
    ["if then and;0 <= if, then, and <= 9;if < then;if - 1 <= and", "1 2 3", { if: 1, and: 3 }],
    ["if then;0 <= if, then <= 9;if if = 1 then then = 2", "1 2", { if: 1 }],
    ["as;repeat as as i;  x;1 <= as, x <= 2", "2;1;1", { as: 2, i: [1, 2] }],
    ["x decimals 2;0 <= x, decimals <= 9", "5 6 2", { x: 5, decimals: 6 }],
    ['x decimals of "ab";0 <= x <= 9', "5 b", { x: 5, decimals: 1 }],
    ['s[2] of "ab" words len;0 <= words, len <= 9', "ab 3 4", { words: 3, len: 4 }],
  ])("%s", (notation, text, values) => {
    expect(read(parse(notation), lines(text), { strict: true })[0]).toMatchObject(values);
  });
});
