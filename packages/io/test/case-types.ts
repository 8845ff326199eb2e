// Tests for the type checker alone: `tsc` fails where a case's type is not exactly the one given.
import type { BitGrid, NumberGrid } from "@gridsmith/engine";
import type { NotationCase } from "../src/index.ts";
import { type Case, loadFormat, readCases, type Table, type Whole } from "../src/public.ts";

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

declare function caseOf<Text extends string>(
  notation: Text,
): {
  is<Wanted>(
    ...same: Same<NotationCase<Text>, Wanted> extends true ? [] : [NotationCase<Text>]
  ): void;
};

// Comments, settings, rules and fixed words add no name, and the count of cases is in no case.
caseOf(`
  version: 2
  t k // the "header", 1 <= t
  cases t
    "size" n   m -1 2
    maze[n][m] of ".#SG"
    blank
    a [n] b[2 * n + 1] d of "<>"
    c[min(n, m)]
  1 ≤ t, k, n, m ≤ 2×10^5
  -1e9 <= a, b, c <= 10^9 + 7
  connected(maze, ".SG")
  for i: sorted(maze[i][*])
  time-limit: 2
`).is<{
  k: number;
  n: number;
  m: number;
  maze: NumberGrid;
  a: NumberGrid;
  b: NumberGrid;
  d: number;
  c: NumberGrid;
}>();
caseOf('cases until "0 0"\r\n\tn\r\n1 <= n <= 9').is<{ n: number }>();

// Only two different symbols make a BitGrid.
caseOf(
  'a[1] of ".#" b[1] of "0-1" c[1] of "/\\\\" d[1] of "+-" e[1] of "aab" f[1] of "\\"=" spaced',
).is<Record<"a" | "b" | "c" | "d" | "e" | "f", BitGrid>>();
caseOf('a[1] of "x" b[1] of "a-c" c[1] of "a\\-b" d[1] of "+-*" e[1] of "<>^v" f[1] of "//.#"').is<
  Record<"a" | "b" | "c" | "d" | "e" | "f", NumberGrid>
>();

// Blocks, and sizes that no line reads.
caseOf(`q
repeat q
  either
    1 x
  or
    "word" s[len] of "01"
  k
  repeat k
    y
G[h][w] of "a-z"
1 <= q, x, k, y, len, h, w <= 9`).is<{
  q: number;
  x: (number | undefined)[];
  s: (BitGrid | undefined)[];
  len: (number | undefined)[];
  k: number[];
  y: number[][];
  G: NumberGrid;
  h: number;
  w: number;
}>();
caseOf("t\ncases t\n  n\nlast\n1 <= t, n, last <= 9").is<{
  t: number;
  n: number[];
  last: number;
}>();

// A value is a plain number only if its bounds show that it is below 2^53.
caseOf("h w k l r\n1 <= l <= r <= k\n0 <= k < h*w\n1 <= h\n1 <= w\nh*w <= 2e5").is<
  Record<"h" | "w" | "k" | "l" | "r", number>
>();
caseOf(
  "a b c d\n0 <= a < 2^31\n0 <= b <= min(a, 1e18)\n0 <= c\nsum(c) <= 1e15\n0 <= d <= 1.5e5",
).is<Record<"a" | "b" | "c" | "d", number>>();
caseOf("n k a[n]\n1 <= n <= 1e9\n1 <= k <= n*n\n1 <= a <= 10^18").is<{
  n: number;
  k: Whole;
  a: Table;
}>();
caseOf("a b c d\n0 <= a <= 2^53\n0 <= b <= 9007199254740992\n0 <= c <= a\n-1e18 <= d\nd <= 5").is<
  Record<"a" | "b" | "c" | "d", Whole>
>();
caseOf("a b\n0 <= a <= b\n0 <= b <= a\n1e18 >= a").is<Record<"a" | "b", Whole>>();
caseOf("l r\n1 <= l <= r <= 1e18\nr - l <= 1e6").is<Record<"l" | "r", Whole>>();
caseOf("n m\n0 <= n <= 9\n0 <= m <= 1e18\nn*m <= 1e6").is<{ n: number; m: Whole }>();
caseOf("n k\n1 <= n <= 9\n-n <= k <= n - 1").is<Record<"n" | "k", number>>();

// A case holds nothing of the output.
caseOf("t\ncases t\n  n\noutput\n  a[n]\n1 <= t, n <= 9").is<{ n: number }>();

// A comparison that holds only at times is no bound. A decimal is held without its point.
caseOf("t x y\n1 <= t <= 2\n0 <= x <= 1e18\nif t = 1 then 0 <= x <= 5\n1 <= y <= t or y = -1").is<{
  t: number;
  x: Whole;
  y: number;
}>();
caseOf("x decimals 2 y decimals 9\n1e-2 <= x, y <= 1e9").is<{ x: number; y: Whole }>();
caseOf("x decimals 2\n0 <= x, decimals <= 9").is<{ x: number; decimals: number }>();
caseOf('repeat 2 as i\n  a[i]\nW[2][3] of "a-z" words len\n1 <= a, len <= 9').is<{
  i: number[];
  a: NumberGrid[];
  W: NumberGrid[][];
  len: number[][];
}>();
caseOf('repeat 2\n  either as t of "+-"\n    1 x\n  or\n    2\n1 <= x <= 9').is<{
  t: number[];
  x: (number | undefined)[];
}>();

// Text that the compiler cannot see gives the general type.
declare const text: string;
caseOf(text).is<Case>();
caseOf(`n ${text}\n1 <= n <= 9`).is<Case>();
for (const file of [text, new Uint8Array()]) {
  const [{ n }] = readCases(await loadFormat(file), "");
  // @ts-expect-error: it could be a grid.
  n satisfies number;
}
const [fromJson] = readCases(await loadFormat('{ "version": 1, "cases": "eof", "case": [] }'), "");
true satisfies Same<typeof fromJson, Case>;

const [first] = readCases(
  await loadFormat("t\ncases t\n  n k\n1 <= t, n <= 9\n0 <= k <= 1e18"),
  "",
);
first.n satisfies number;
// @ts-expect-error: no line reads it.
first.m;
// @ts-expect-error: no case holds the count of cases.
first.t;
// @ts-expect-error: it may be a bigint.
first.k satisfies number;
// @ts-expect-error: version 1 is read from text only.
readCases({ version: 1, cases: "single", case: [] }, "");
// @ts-expect-error: this shows that `is` can fail.
caseOf("n\n1 <= n <= 9").is<{ n: Whole }>();

// A subtask's bound makes no number small.
caseOf(`
  n k
  subtask small: 20 points
    k <= 9

    n <= 9
  0 <= n <= 99
  subtask rest: 80
  0 <= k <= 10^18
`).is<{ n: number; k: Whole }>();
