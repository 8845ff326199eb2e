// The turns of a repeat as a list. formats.test.js holds such rules against the naive checker.
import { expect, it } from "vitest";
import { buildCase, keeping } from "../src/build/index.ts";
import { validateInput } from "../src/index.ts";
import { builtOnce, inputsListed, lines, problemOf, shrunk } from "./building.js";

const BRANCHES = "n;repeat n;  either;    1 x;  or;    2 y;0 <= n, x, y <= 9";
const INTERVALS = "1 <= a < b <= top;for i: b[i] < a[i + 1]";

it.each([
  ["repeat 3;  x;0 <= x <= 9;total(x) = 5", "1;2;3", 3, "found total(x) = 6"],
  ["n;repeat n;  x;0 <= n, x <= 9;count(x, 2) >= 1", "0", 2, "at least 1 of 2 in x, found 0"],
  ["n;repeat n;  x;0 <= n, x <= 9;x[2] > 0", "1;5", 2, "found a cell outside x"],
  ["repeat 3;  w;0 <= w <= 9;w <= w[1] + 3", "1;5;4", 2, "w = 5 and w[1] = 1"],
  ["repeat 2;  a;repeat 2;  s t;1 <= a, s, t <= 9;t <= a[s]", "3;5;1 4;2 5", 3, "a[1] = 3"],
  [`${BRANCHES};for i: x[i] < x[i + 1]`, "4;2 1;1 5;2 9;1 4", 3, "x[1] = 5, i = 1 and x[2] = 4"],
  [
    'repeat 3;  either as t of "ab";    1;  or;    2;for i: t[i] != t[i + 1]',
    "1;2;2",
    2,
    't[2] = "b"',
  ],
  ["t;cases t;  repeat 2;    x;1 <= t, x <= 9;total(x) = 3", "2;1;2;2;2", 5, "total(x) = 4"],
])("says where %s is broken", (notation, input, line, reason) => {
  const { message } = validateInput(problemOf(notation), lines(input));
  expect(message).toContain(reason);
  expect(message).toMatch(new RegExp(`^line ${line}\\b`));
});

it.each([
  ["x;1 <= x <= 9;total(x) = 1", "expected an array"],
  ["repeat 2;  x;a[total(x)];1 <= a, x <= 9", "expected an array"],
  ["repeat 2;  repeat 2;    x;1 <= x <= 9;total(x) = 5", "is inside another block"],
  ["repeat 2;  s;repeat 2;  x;1 <= s, x <= 2;x[s] = 1", "s is read in a repeat above"],
  ["repeat 2 as i;  x;1 <= x <= 9;x[i] > 1", "go through them with for"],
  ["repeat 2;  x;1 <= x <= 9;sum(x[1]) <= 5", "cannot take the turns of x"],
  ["repeat 2;  x;1 <= x <= 9;total(x) = 19", "no input can meet"],
  ['either as t of "abc";  1;or;  2', "one symbol for each branch"],
])("refuses %s", (notation, reason) => {
  expect(() => problemOf(notation)).toThrow(reason);
});

it.each([
  ["repeat 200;  x a[x];1 <= x, a <= 1e6;total(x) <= 900", 5],
  ["repeat 200;  y x;1 <= y < x <= 1000;total(x) = 190000", 30],
  ["repeat 200;  x;1 <= x <= 200;for v in 1..200: count(x, v) >= 1", 200],
  ["repeat 200;  t x;1 <= t <= 9;0 <= x <= 99;if t = 2 then x = 0;count(t, 2) = 150", 30],
  ["repeat 200;  x;1 <= x <= 1e9;x[1] <= x <= x[1] + 3", 4],
  ["repeat 200;  x;1 <= x <= 3;for i: x[i] != x[i + 1]", 3],
  ["repeat 200;  x y;1 <= x < y <= 400;for i: y[i] < x[i + 1]", 200],
  ["repeat 200;  x y;1 <= y <= x <= 1e6;for i: y[i - 1] > x[i]", 200],
  ["repeat 200;  y x;1 <= x <= 300;0 <= y <= 1;sorted(x);distinct(x);for i: y[i] != y[i + 1]", 200],
  ["repeat 200;  x;1 <= x <= 3;for i: count(x[1..i], 2, 3) <= count(x[1..i], 1)", 3],
  ["x[200];1 <= x <= 2;count(x, 1) = 100;for i: count(x[1..i], 2) <= count(x[1..i], 1)", 2],
  ["repeat 200;  x;-9 <= x <= 3;for i: total(x[1..i]) >= 0", 8],
  ["repeat 40;  x;1 <= x <= 1e15;x[1] = 1;for i: x[i] < x[i + 1];for i: x[i + 1] % x[i] = 0", 40],
  ["x[40];1 <= x <= 1e15;for i: x[i] % x[i + 1] = 0;for i: x[i] > x[i + 1]", 40],
  ["repeat 200;  either;    1 x;  or;    2;1 <= x <= 1e6;for i: x[i] < x[i + 1]", 80],
])("builds %s at the first try, with varied values", (notation, values) => {
  const { x } = builtOnce(notation);
  expect(new Set(x.cells ?? x).size).toBeGreaterThanOrEqual(values);
});

it("takes no more turns than a chain has room for", () => {
  const problem = problemOf(`top n;repeat n;  a b;1 <= n, top <= 99;${INTERVALS}`);
  expect(buildCase(problem, keeping({ top: 7, n: 50 })).n).toBe(3);
});

it.each([
  ["repeat 3;  x;0 <= x <= 4;total(x) = 4", 15],
  ["repeat 3;  x;1 <= x <= 3;for i: x[i] != x[i + 1]", 12],
  [`top;repeat 2;  a b;top = 6;${INTERVALS}`, 15],
  // The 1 stands first or second, beside a 2 or the other branch.
  ["repeat 2;  either;    1 x;  or;    2;1 <= x <= 2;count(x, 1) = 1", 4],
])("lists every input of %s", (notation, count) => {
  expect(inputsListed(notation)).toBe(count);
});

it.each([
  ["n;repeat n;  x;1 <= n, x <= 99;total(x) % 2 = 1", "4;7;50;31;9", /^\d\d$/m, "1;11"],
  [
    `n top;repeat n;  a b;1 <= n, top <= 99;${INTERVALS}`,
    "4 90;3 9;20 31;40 41;70 88",
    /^[2-9] /,
    "2 4;1 2;3 4",
  ],
])("shrinks an input of %s", async (notation, start, bug, smallest) => {
  expect(await shrunk(notation, start, bug)).toBe(lines(smallest));
});
