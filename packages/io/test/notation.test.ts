import { describe, expect, it } from "vitest";
import { ownCases, parseNotation, printInput, withRules } from "../src/index.ts";
import { loadFormat, readCases } from "../src/public.ts";
import { inChunks } from "./support.ts";

/** `;` stands for a line end. */
const lines = (text) => `${text.replaceAll(";", "\n")}\n`;
const parse = (text) => parseNotation(lines(text));
const read = (format, input, options) => [...ownCases({ format }, input, options)];
const rangeOf = (format, wanted) => {
  const { min, max } = format.ranges[format.variables.findIndex(({ name }) => name === wanted)];
  return [min, max];
};

describe("a legal input is read, however it is saved, and printed as it was", () => {
  it.each([
    ['x y d of "NSEW";0 <= x, y <= 9', "1 2 W"],
    ["repeat 3;  k a[k];0 <= k <= 2;-5 <= a <= 5", "2 -5 5;0;1 0"],
    ['n;S[2*n+1][n] of ".#" spaced;1 <= n <= 2', "2;. #;# #;. .;# .;. ."],
    ['q;repeat q;  either;    1 x;  or;    "del" y z;1 <= q, x, y, z <= 3', "3;1 2;del 1 3;1 1"],
    ['s[n] of "01" t[m] of "ab";1 <= n, m <= 4', "0110 ba"],
    ["a[n];1 <= n <= 4;0 <= a <= n", "3 0 1"],
    ['cases to end;  G[h][w] of ".#";1 <= h, w <= 3', "..;#.;;#"],
    ['cases to end;  G[h][w] of ".#";  blank;1 <= h, w <= 3', "..;#.;;#;"],
    [
      'cases until "0";  n;  repeat until "-1 -1";    a b;1 <= n, a, b <= 9',
      "1;1 2;3 4;-1 -1;2;5 5;-1 -1;0",
    ],
    ['cases until "0";  n k;0 <= n, k <= 3', "0 1;0"],
    ["t m;cases t;  x;1 <= t <= 3;1 <= x <= m <= 9", "2 5;5;1"],
    ["t;cases t;  x;m;1 <= t <= 3;1 <= x <= m <= 9", "2;5;1;5"],
    ["x;a[2];-2^64 <= x, a <= 2^64", "18446744073709551616;-18446744073709551616 9007199254740993"],
    ['q;repeat q;  r c;S[2][2] of ".#";1 <= q <= 2;S[r][c] = "#"', "2;1 2;2 2;.#;.#"],
    ["n;A[n][n];1 <= n <= 3;0 <= A <= 9;for i, j: A[i][j] != A[i+1][j]", "2;1 1;2 3"],
  ])("%s", (notation, text) => {
    const [format, input] = [parse(notation), lines(text)];
    expect(printInput(format, read(format, input, { strict: true }))).toBe(input);
    const saved = `\ufeff${input.replaceAll("\n", " \r\n")}`;
    expect(printInput(format, read(format, inChunks(saved, 3)))).toBe(input);
  });
});

describe("a broken rule is named at its place", () => {
  it.each([
    [
      "n m;1 <= n, m <= 9;n*m <= 20",
      "5 5",
      "line 1, column 3 (case 1): expected n*m <= 20, found n = 5 and m = 5",
    ],
    [
      'S[2][3] of ".S";count(S, "S") = 1',
      "S..;.S.",
      'line 2, column 2 (case 1): expected exactly 1 "S" in S, found 2',
    ],
    [
      "A[2][3];1 <= A <= 99;distinct(A)",
      "10 20 30;40 50 20",
      "line 2, column 7 (case 1): expected distinct(A), found 20 twice",
    ],
    [
      "repeat 3;  r c;1 <= r, c <= 9;distinct(r, c)",
      "1 2;2 1;1 2",
      "line 3, column 1 (case 1): expected distinct(r, c), found (1, 2) twice",
    ],
    [
      "repeat 3;  r c;1 <= r, c <= 9;r != c",
      "1 2;3 3;1 2",
      "line 2, column 3 (case 1): expected r != c, found r = 3 and c = 3",
    ],
    [
      'S[1][3] of ".#";connected(S, ".")',
      ".#.",
      'line 1, column 3 (case 1): expected connected(S, "."), found 2 regions',
    ],
    [
      "t;cases t;  n;1 <= t, n <= 9;sum(n) <= 9",
      "2;5;5",
      "expected sum(n) <= 9, found sum(n) = 10",
    ],
    [
      "x;0 <= x <= 2^63",
      "9223372036854775809",
      "from 0 to 9223372036854775808, found 9223372036854775809",
    ],
  ])("%s", (notation, text, message) => {
    expect(() => read(parse(notation), lines(text), { strict: true })).toThrow(message);
  });

  it("lenient reading passes the judge's limits, but no other rule", () => {
    const format = parse("n k;1 <= k <= n <= 9");
    expect(read(format, "50 7")).toEqual([{ n: 50, k: 7 }]);
    expect(() => read(format, "5 7")).toThrow("from 1 to 5, found 7");
  });
});

describe("many lines of numbers", () => {
  const format = parse(
    "n q;A[q][3];repeat q;  l r;1 <= n, q <= 10^5;-n <= A <= 10^15;1 <= l <= r <= n",
  );
  const matrix = Array.from({ length: 30_000 }, (_, at) => [-(at % 7), at, 10 ** (at % 16)]);
  const queries = matrix.map((_, at) => [1 + (at % 50), 50 + (at % 40)]);
  const text = [[99, 30_000], ...matrix, ...queries].map((line) => `${line.join(" ")}\n`).join("");

  it.each(["\n", "\r\n"])("keep every value across windows, with %j", (lineEnd) => {
    const [{ A, l, r }] = read(format, text.replaceAll("\n", lineEnd));
    expect([...A.cells].join()).toBe(matrix.join());
    expect(l.map((value, at) => [value, r[at]]).join()).toBe(queries.join());
  });

  it.each([
    [20_000, "-100 1 1", 1],
    [20_000, "1 01 1", 3],
    [20_000, "1 -0 1", 3],
    [20_000, "1  1 1", 3],
    [20_000, "1 1 1\r", 6],
    [20_000, "1 1 1000000000000001", 5],
    [50_000, "5 4", 3],
    [50_000, "5 100", 3],
    [50_000, "0 4", 1],
    [50_000, "4 5 ", 4],
  ])("refuse line %i as %j", (line, changed, column) => {
    const damaged = text
      .split("\n")
      .with(line - 1, changed)
      .join("\n");
    expect(() => read(format, damaged, { strict: true })).toThrow(
      `line ${line}, column ${column} `,
    );
  });
});

describe("bounds flow through the rules", () => {
  it.each([
    ["h w;1 <= h;2 <= w;h*w <= 2e5", "h", [1, 100_000]],
    ["n m k;1 <= n, m <= 10^6;n*m <= 10^6;0 <= k < n*m", "k", [0, 999_999]],
    ["t;cases t;  n;1 <= t;3 <= n;sum(n^2) <= 10^6", "n", [3, 1000]],
    ["t;cases t;  n;1 <= t;3 <= n;sum(n) <= 100", "t", [1, 33]],
    ["n;2 <= n <= 10;n % 2 = 1", "n", [3, 9]],
    ["x;abs(x) < 10^18", "x", [-999_999_999_999_999_999n, 999_999_999_999_999_999n]],
    ["n q;repeat q;  l r;0 <= q <= 3;0 <= n <= 5;1 <= l <= r <= n", "l", [1, 5]],
    ["n q;repeat q;  l r;0 <= q <= 3;0 <= n <= 5;1 <= l <= r <= n", "n", [0, 5]],
    ['n;S[n][n] of ".SG";1 <= n <= 5;count(S, "S") = 1;count(S, "G") = 1', "n", [2, 5]],
    ["n;a[n];1 <= n <= 99;1 <= a <= 7;distinct(a)", "n", [1, 7]],
    ["x;-7 / 2 <= x <= -2^2 + 10 % 4 + 5", "x", [-4, 3]],
  ])("%s", (notation, name, range) => expect(rangeOf(parse(notation), name)).toEqual(range));
});

describe("a mistake has its place and a mend", () => {
  it.each([
    ["n m;1 <= n <= 9", "line 1, column 3: m has no bounds; add a rule such as 1 <= m <= 1000"],
    ["n;1 <= n", "n has no greatest value"],
    ["n;1 <= N <= 9", 'line 2, column 6: there is no name "N" here; did you mean n?'],
    [
      "a[3];1 <= a <= 9;distict(a)",
      'line 3, column 1: there is no function "distict"; did you mean distinct?',
    ],
    [
      'S[2][2] of "01";S[1][1] = 0',
      'line 2, column 11: S[1][1] is a symbol and 0 is a number; put a symbol in quotes, as in "0"',
    ],
    ['S[2][2] of ".#";count(S, "x") = 1', 'line 2, column 10: S has no symbol "x"'],
    ["n;5 <= n <= 3", "line 2, column 6: no input can meet n <= 3"],
    ['S[2][2] of ".#";count(S, "#") = 5', "no input can meet"],
    ["a b;1 <= a < b < a <= 10^9", "no input can meet"],
    ["a[2];b[2];1 <= a <= b <= 9", "compare them cell by cell"],
    ["n;1 <= n <= 200,000", "line 2, column 14: a comma makes a list"],
    ["n;a[2n]", "write a product as 2*n"],
    ["n, m", "put only spaces between the names"],
    ["n;repeat n;x", "line 2, column 1: repeat has no lines"],
    ["n;n", "line 2, column 1: n is read on line 1 already"],
    ["end", "end is a word of the notation"],
    ["n;a[n];-1 <= n, a <= 9", "the size n can be as low as -1"],
    ["n;1 <= n <= 9;timelimit: 2", "did you mean time-limit?"],
    ["version: 3;n;1 <= n <= 9", "line 1, column 10: version takes 2"],
    ["n;1 <= n <= 10^20", "n can pass 2^64"],
    ["n;1 <= n <= 10^10^10", "an exponent may be at most 100"],
    [`n;1 <= n <= ${"(".repeat(900)}`, "nested too deeply"],
    ["n;".repeat(40_000), "at most 65,536 characters"],
  ])("%#", (notation, message) => expect(() => parse(notation)).toThrow(message));
});

it("keeps the settings, and what the file is unsure of", () => {
  const { settings, doubts } = parse(
    'n // guessed;S[n][n] of "//";1 <= n <= 9 // guessed;// unstated: n is lucky;time-limit: 1.5;tolerance: 1e-6;answers: many',
  );
  expect(settings).toEqual({ timeLimit: 1.5, tolerance: 1e-6, answers: "many" });
  expect(doubts).toEqual({ guessed: ["n", "1 <= n <= 9"], unstated: ["n is lucky"], asserted: [] });
});

it("adds rules for one run, and says which of them cannot hold", () => {
  const format = parse("n m;1 <= n <= m <= 99");
  expect(rangeOf(withRules(format, ["m <= 8"]), "n")).toEqual([1, 8]);
  expect(() => withRules(format, ["m <= 8", "n > 8"])).toThrow("line 2, column 1: no input");
});

it("loads the notation as editors save it", async () => {
  const saved = new TextEncoder().encode(
    "\ufeff// {\r\nt\r\ncases t\r\n\tn\u00a0m\r\n1 ≤ t, n, m ≦ 2×5\r\n",
  );
  expect([...readCases(await loadFormat(saved), "1\n10 3\n", { strict: true })]).toEqual([
    { n: 10, m: 3 },
  ]);
});
