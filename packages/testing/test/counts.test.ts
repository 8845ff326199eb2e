// Rules on how often values come: degrees, multisets, brackets and queues, and the lines of a grid.
import { frameOf, violationOf } from "@gridsmith/io";
import { expect, it } from "vitest";
import { buildCase, keeping } from "../src/build/index.ts";
import { builtOnce, inputsListed, lines, problemOf, shrunk } from "./building.js";

const degrees = (most: number) => `for x in 1..n: count(u, x) + count(v, x) <= ${most}`;
const TREE = "n;repeat n - 1;  u v;tree(n, u, v)";
const GRAPH = "n m;repeat m;  u v;1 <= u < v <= n;simple(u, v)";
const CHILDREN = "for x in 1..n: count(p, x) <= 2";
const PARENTS = `n;p[n - 1];1 <= p <= n;for i: p[i] <= i;${CHILDREN}`;
const VALUES = "n m k;a[n];1 <= a <= m;for x in 1..m: count(a, x)";
const TURNS = "n m k;repeat n;  a;1 <= a <= m;for x in 1..m: count(a, x)";
const balanced = (open: string, close: string) =>
  `for i: count(s[1..i], ${close}) <= count(s[1..i], ${open});count(s, ${open}) = count(s, ${close})`;
const BRACKETS = `n;s[n] of "()";${balanced('"("', '")"')}`;
const QUEUE = `n;repeat n;  either as s of "+-";    1 x;  or;    2;1 <= x <= 9;${balanced('"+"', '"-"')}`;

it.each([
  `${TREE};n = 300;${degrees(3)}`,
  `${TREE};n = 300;${degrees(2)}`,
  `${TREE};n = 300;for x in 1..n: count(u, x) <= 2;for x in 1..n: count(v, x) < 2`,
  `${GRAPH};n = 300;m = 420;${degrees(3)}`,
  `${GRAPH};n = 300;m = 400;connected(n, u, v);${degrees(3)}`,
  `${PARENTS};n = 500`,
  `n;p[n - 1];n = 500;1 <= p <= n;for i: p[i] > i;${CHILDREN}`,
  `n;repeat n - 1 as i;  p;n = 500;1 <= p <= i;${CHILDREN}`,
  `${VALUES} % 2 = 0;n = 400;m = 300;k = 1`,
  `${TURNS} % k = 1;n = 400;m = 100;k = 3`,
  `${VALUES} = 0 or count(a, x) = k;n = 400;m = 300;k = 5`,
  "a[401];0 <= a <= 300;for x in 1..300: count(a, x) % 2 = 0",
  `${BRACKETS};n = 600`,
  `${QUEUE};n = 600`,
])("builds %s at the first try", (notation) => {
  builtOnce(notation);
});

it.each([
  [`${VALUES} = k`, { n: 12, m: 5, k: 3 }, ({ n, m, k }) => n === m * k],
  [`${TURNS} <= k`, { n: 90, m: 2, k: 2 }, ({ n, m, k }) => n <= m * k],
  [`${VALUES} % 2 = 0`, { n: 7, m: 3 }, ({ n }) => n % 2 === 0],
  [`m k;${BRACKETS}`, { n: 7 }, ({ n }) => n % 2 === 0],
  [`k;${GRAPH};${degrees(3)}`, { n: 20, m: 99 }, ({ n, m }) => 2 * m <= 3 * n],
] as [string, object, (sizes: Record<string, number>) => boolean][])(
  "leaves room in the sizes for %s",
  (notation, proposed, fits) => {
    const built = buildCase(problemOf(`${notation};1 <= n, m, k <= 99`), keeping({ ...proposed }));
    expect(built).toSatisfy((sizes) => sizes !== undefined && fits(sizes));
  },
);

it.each([
  // Of the 6 ways to choose parents, one gives the root three children.
  [`${PARENTS};n = 4`, 5],
  // 1111, 2222, and the 6 orders of 1122.
  [`${VALUES} % 2 = 0;n = 4;m = 2;k = 1`, 8],
  // The Catalan numbers 1, 2 and 5.
  [`${BRACKETS};1 <= n <= 7`, 8],
  [`${QUEUE};n = 4;x = 1`, 2],
])("lists every input of %s", (notation, count) => {
  expect(inputsListed(notation)).toBe(count);
});

it.each([
  [`${BRACKETS};1 <= n <= 99`, "14;()(()((())))()", /\(\(\(/, "6;((()))"],
  [`${QUEUE};1 <= n <= 99`, "8;1 5;2;1 7;1 8;2;1 3;2;2", /^2\n2/m, "4;1 1;1 1;2;2"],
  [`${PARENTS};1 <= n <= 99`, "9;1 1 2 2 4 3 4 7", /^[4-9]\n/, "4;1 1 2"],
  [`${VALUES} % 2 = 0;1 <= n, m, k <= 9`, "6 7 1;3 7 5 3 5 7", /\n.*[2-9]/, "2 2 1;2 2"],
])("shrinks an input of %s", async (notation, start, bug, smallest) => {
  expect(await shrunk(notation, start, bug)).toBe(lines(smallest));
});

it("counts a line once, however many of its cells ask", () => {
  const { format } = problemOf(
    "A[40][40];0 <= A <= 0;for i, j: count(A[i][*], 0) > A[i][j] + total(A[*][j])",
  );
  let reads = 0;
  const A = { rows: 40, cols: 40, get: () => 0 * reads++, set() {}, clone: () => A };
  expect(violationOf(format.rules[2], frameOf(format, { A }, 1))).toBeUndefined();
  expect(reads).toBe(3 * 40 * 40);
});

it("builds powers of two from all over their range", () => {
  const { a } = builtOnce("a[50];1 <= a <= 10^9;2^62 % a = 0");
  const values = Array.from({ length: 50 }, (_, at) => a.get(0, at));
  expect(Math.max(...values)).toBe(2 ** 29);
  expect(new Set(values).size).toBeGreaterThan(3);
});
