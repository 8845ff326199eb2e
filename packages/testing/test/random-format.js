// Small random format files that some input meets. A part is a layout with its bounds, and groups
// of rules: any one rule from each group can hold together with any one from the others.
// In a part, `$` stands for a suffix that keeps its names apart from those of other parts.
const lines = (text) => text.split(";").map((line) => line.replace(/^ /, ""));
const part = (layout, bounds, ...groups) => ({ layout: lines(layout), bounds, groups });

const PARTS = [
  part(
    "a$ b$ c$",
    "1 <= a$, b$ <= 9; -5 <= c$ < 10^2",
    [
      "a$ <= b$",
      "a$ < b$",
      "a$ != b$",
      "a$ = b$",
      "abs(a$ - b$) <= 2",
      "a$ + b$ >= 7",
      "a$*b$ <= 12",
    ],
    [
      "c$ % 2 = 1",
      "c$ <= a$*b$",
      "c$ > max(a$, b$)",
      "c$ / 2 < 0",
      "(c$ - a$) % 3 = 0",
      "prime(c$)",
      "c$ ≤ 2^a$",
      "c$ == min(a$, b$, 4)",
      "c$ ≥ −a$ × 2",
    ],
  ),
  part("x$ y$", "-2^64 <= x$ <= 2^64; 0 <= y$ <= 1e18", [
    "x$ <= y$",
    "x$ > y$",
    "x$*y$ <= 10^18",
    "x$ % 10 = 3",
    "x$ + y$ < 2^63",
  ]),
  part(
    "n$; a$[n$]",
    "1 <= n$ <= 6; 1 <= a$ <= 9",
    [
      "distinct(a$)",
      "distinct(a$); a$ <= n$",
      "sorted(a$)",
      "sorted(a$); distinct(a$)",
      "total(a$) <= 12",
      "total(a$) >= 2*n$",
      "count(a$, 3) = 1",
      "a$[1] = 1",
      "a$[1] <= a$[n$]",
      "a$ % 2 = 0",
      "a$ != 5",
      "for i: a$[i] != a$[i+1]",
      "for i in 1..n$: a$[i] >= i",
      "for v in 1..n$/2: count(a$, v) >= 1",
    ],
    ["sum(n$) <= 8", "n$ % 2 = 0"],
  ),
  part("k$ b$[k$]", "0 <= k$ <= 4; -2^63 <= b$ < 2^63", [
    "sorted(b$)",
    "distinct(b$)",
    "b$ != 0",
    "total(b$) <= 2^62",
  ]),
  part('n$; s$[n$] of "a-c0-1"', "2 <= n$ <= 5", [
    'count(s$, "a") >= 1',
    'count(s$, "a-b") = count(s$, "0")',
    "distinct(s$)",
    's$[n$] != "a0"',
    's$ != "b"',
    "s$[1] != s$[n$]",
    "for i: s$[i] != s$[i+1]",
  ]),
  part('s$[len$] of "L\\-R"', "1 <= len$ <= 5", [
    's$[1] = "L"',
    'count(s$, "-") <= 1',
    "len$ % 2 = 1",
  ]),
  part(
    '"at" x$ d$ of "NSEW" 7 w$[2] of "xy" u$[2] of "pq" spaced',
    "0 <= x$ <= 3",
    ['d$ != "N"', 'd$ = "SW"'],
    ['w$[2] = "y"', "distinct(u$)"],
  ),
  part(
    "n$ m$; A$[n$][m$]",
    "1 <= n$, m$ <= 4; 0 <= A$ <= 20",
    [
      "distinct(A$)",
      "distinct(A$); 1 <= A$ <= n$*m$",
      "border(A$) = 0",
      "border(A$) <= 3",
      "A$[n$][m$] = 0",
      "count(A$, 0) = 1",
      "total(A$) <= 15",
      "A$[1][1], A$[n$][1] >= 7",
      "distinct(rows(A$))",
      "distinct(columns(A$))",
      "for j: sorted(A$[*][j])",
      "for i: distinct(A$[i][*])",
      "for i, j: A$[i][j] != A$[i+1][j]",
    ],
    ["n$*m$ <= 6", "sum(n$*m$) <= 20", "n$ <= m$"],
  ),
  part(
    "n$; A$[n$][n$]",
    "1 <= n$ <= 4; -2 <= A$ <= 2",
    ["symmetric(A$)"],
    ["diagonal(A$) = 0", "diagonal(A$) != 0"],
  ),
  part(
    'n$; E$[n$][n$] of "01" spaced',
    "2 <= n$ <= 4",
    ["symmetric(E$)"],
    ['diagonal(E$) = "0"'],
    ['count(E$, "1") >= 2'],
  ),
  part(
    'n$ m$; S$[n$][m$] of ".#SG"',
    '3 <= n$, m$ <= 5; count(S$, "S") = 1',
    ['count(S$, "G") = 1', 'count(S$, "G") <= 2', '1 <= count(S$, "G") < m$'],
    ['path(S$, "S", "G", ".")', 'connected(S$, ".SG")', 'connected(S$, "#")'],
    [
      'border(S$) = "#"; m$ >= 4',
      'border(S$) != "#"',
      'S$[1][1] = "S"',
      'count(S$, "#") % 2 = 0',
      'for i, j: count(S$[i..i+1][j..j+1], "#") < 4',
    ],
  ),
  part('k$; B$[2*k$+1][2^k$] of "\\"\\\\\'%?"', "0 <= k$ <= 2", [
    'count(B$, "\\\\") >= k$',
    'B$[k$+1][1] != "\\""',
    "distinct(columns(B$))",
  ]),
  part('G$[h$][w$] of ".#"; blank', "1 <= h$ <= 3; 1 <= w$ <= 4", [
    "h$ <= w$",
    'count(G$, "#") >= 1',
    "h$*w$ <= 6",
  ]),
  part(
    'r$ c$ y$ x$; n$ m$; M$[n$][m$] of ".#"',
    "2 <= n$, m$ <= 4; 1 <= r$, y$ <= n$; 1 <= c$, x$ <= m$",
    ["(r$, c$) != (y$, x$)", "r$ < y$"],
    ['M$[r$][c$] = "."', 'M$[r$][c$], M$[y$][x$] != "#"'],
    ['connected(M$, ".")', 'c$ < count(M$, ".") + 1'],
  ),
  part(
    'n$ m$ q$; T$[n$][m$] of ".#"; repeat q$;   r$ c$',
    "2 <= n$, m$ <= 4; 0 <= q$ <= 4; 1 <= r$ <= n$; 1 <= c$ <= m$",
    ["distinct(r$, c$)", "sorted(r$)", "distinct(c$); q$ <= m$", "r$ <= c$", "sum(r$) <= 9"],
    ['T$[r$][c$] != "#"'],
    ["sum(q$) <= 5"],
  ),
  part(
    'n$ q$; repeat q$;   either;     1 l$ r$;   or;     2 v$;     e$[v$];   or;     "ask"',
    "1 <= n$, q$ <= 5; 1 <= l$ <= r$ <= n$; 1 <= v$ <= 3; 0 <= e$ <= n$",
    ["distinct(l$, r$)", "sorted(l$)", "r$ - l$ <= 1"],
    ["sum(v$) <= 6", "sorted(e$)"],
  ),
  part(
    "g$; repeat g$;   k$;   repeat k$ + 1;     z$",
    "1 <= g$ <= 3; 0 <= k$ <= 2; 1 <= z$ <= 5",
    ["distinct(z$)", "sorted(z$)", "z$ > k$"],
    ["distinct(k$)", "sum(z$) <= 40"],
  ),
  part('repeat until "0 0";   u$ v$', "1 <= u$ <= 9; 0 <= v$ <= 9; sum(u$) <= 60", [
    "distinct(u$, v$)",
    "u$ != v$",
    "sorted(v$)",
  ]),
  part('repeat 2;   p$[3] of "xo";   blank', "", ['count(p$, "x") = 1']),
  part('repeat 2;   F$[h$][w$] of "#o";   blank', "1 <= h$, w$ <= 3", [
    "distinct(h$, w$)",
    'F$[h$][w$] = "o"',
  ]),
  part("H$[h$][2]; 9 9", "1 <= h$ <= 3; 0 <= H$ <= 2", ["sorted(H$)", "count(H$, 0, 1) >= 1"]),
  part("Q$[side$][side$]", "1 <= side$ <= 3; 0 <= Q$ <= 3", [
    "symmetric(Q$)",
    "connected(Q$, 0)",
    "total(diagonal(Q$)) <= 3",
  ]),
  part(
    'Q$[side$][side$] of "a-c"; v$[many$]',
    "1 <= side$, many$ <= 3; 0 <= v$ <= 3",
    ['count(border(Q$), "a") >= 1', "Q$[1][1] = Q$[side$][1]"],
    ["sum(v$) <= 30", "many$ <= side$"],
  ),
  part("n$; a$[n$]; b$[n$]", "1 <= n$ <= 4; 1 <= a$, b$ <= 3", [
    "distinct(a$, b$)",
    "for i: a$[i] <= b$[i]",
    "total(a$) = total(b$)",
    "for i: total(a$[1..i]) >= i + 1",
  ]),
  part('q$; repeat q$;   r$ c$; n$; W$[n$][n$] of ".#"', "1 <= q$, n$ <= 3; 1 <= r$, c$ <= n$", [
    'W$[r$][c$] = "."',
    "distinct(r$, c$)",
  ]),
  part("repeat 2;   lo$; repeat 2;   hi$", "0 <= lo$, hi$ <= 4", ["lo$ < hi$", "lo$ != hi$"]),
  part(
    "n$ m$; repeat n$;   a$ b$; repeat m$;   c$ d$",
    "0 <= n$, m$ <= 3; 1 <= a$, b$, c$, d$ <= 3",
    [
      "(a$, b$) != (c$, d$)",
      "(c$, d$ + 1) != (b$, a$)",
      "c$ <= a$",
      "a$ + n$ > d$",
      "b$ = c$",
      "abs(a$ - c$) != 1",
    ],
    ["distinct(a$, b$); distinct(c$, d$)"],
  ),
  part('k$; repeat k$;   word$[2] of "ab"', "1 <= k$ <= 4", [
    "distinct(rows(word$))",
    "sorted(word$)",
  ]),
  part(
    "n$ q$; repeat q$;   kind$ x$ y$",
    "1 <= n$, q$ <= 4; 1 <= kind$ <= 3; 0 <= x$, y$ <= 1000",
    [
      "if kind$ = 1 then x$ < y$",
      "if kind$ = 1 or kind$ = 3 then 1 <= x$, y$ <= n$",
      "if 1 < kind$ <= n$ and x$ > 0 then y$ % x$ = 0",
      "if kind$ != 2 then x$ = 7 or 500 <= y$ <= 502",
      "x$ = y$ or (kind$, x$) != (1, 0) and y$ < 3",
    ],
    ["if kind$ = 2 then x$ + y$ = 900"],
  ),
  part("n$ k$; a$[n$]", "1 <= n$ <= 5; 0 <= k$ <= 6; 1 <= a$ <= n$ or a$ = -1", [
    "if k$ > 0 then a$[k$] = -1",
    "if k$ < 3 then a$ != -1",
    "if a$ = -1 then k$ = 0",
    "k$ = 0 or total(a$) = k$",
    "if n$ > 2 then count(a$, -1) = 2",
    "for i: if a$[i] = -1 then a$[i+1] != -1",
    "for i: 1 <= a$[i] <= a$[i+1] or a$[i] = -1",
  ]),
  part('n$ d$ of "LR"; S$[n$][2] of ".12"; T$[n$][2] of "21"', "1 <= n$ <= 3", [
    'for i, j: if S$[i][j] != "." then T$[i][j] = S$[i][j]',
    'if d$ = "L" then border(S$) = "."',
    'S$[1][1] = "12" or d$ = "R" or n$ = 2',
  ]),
  part("n$; repeat n$ as row$;   k$;   a$[row$]", "1 <= n$ <= 4; 0 <= k$, a$ <= 5", [
    "k$ < row$",
    "a$ <= row$; distinct(a$)",
    "a$[row$] = 0",
    "sorted(k$)",
    "if row$ = 1 then k$ = 0",
    "total(a$) >= row$ + k$",
  ]),
  part(
    "n$; repeat n$ - 1 as at$;   l$ r$ b$[n$ - at$];   repeat at$ as by$;     z$",
    "1 <= n$ <= 4; 1 <= l$ <= r$ <= at$; 0 <= b$, z$ <= 4",
    ["z$ >= by$", "sorted(l$)", "distinct(r$)", "z$ + by$ != at$"],
  ),
  part('repeat until "0" as at$;   p$', "1 <= p$ <= 9; sum(p$) <= 20", ["p$ <= at$", "at$ <= 3"]),
  part("n$ x$ decimals 2 y$ decimals 1", "1 <= n$ <= 4; -1.5 <= x$ < 3; 1e-1 <= y$ <= 2.55", [
    "x$ + y$ = 0.3",
    "x$ <= n$ - y$",
    "x$^2 + y$*y$ <= 1.21",
    "x$ % 0.25 = 0",
    "abs(x$) > 10^-1*n$; distinct(x$, y$)",
    "if y$ > 1 then (x$, y$) != (0, 2)",
    "n$ <= 2.5; sum(y$) <= 4.55",
  ]),
  part(
    "n$; p$[n$] decimals 3; P$[2][n$] decimals 1; big$ decimals 9",
    "1 <= n$ <= 3; 0 < p$ <= 1; -2 <= P$ <= 2; -1e9 <= big$ <= 1e9",
    [
      "total(p$) = 1",
      "sorted(p$); distinct(p$)",
      "count(P$, 0.5, 1) = 1",
      "for j: P$[1][j] < p$[j]",
    ],
  ),
  part('n$ m$; W$[n$][m$] of "a-c" words len$', "1 <= n$ <= 3; 0 <= m$ <= 3; 1 <= len$ <= 4", [
    "len$ <= n$",
    'W$ != "b"',
    "sum(len$) <= 20",
    'if len$ > 2 then W$ = "ab"',
  ]),
  part(
    'n$ k$; V$[n$] of "01" words k$ + 1; U$[2] of "x-z" words size$',
    "1 <= n$, k$, size$ <= 3",
    ["distinct(V$)", "distinct(U$)", "sorted(size$)"],
  ),
  part(
    "int$ len$ EOF$ main$",
    "1 <= int$, len$, EOF$ <= 4; 0 <= main$ <= 3",
    ["distinct(int$, len$, EOF$)", "(int$, len$) = (EOF$, 2)"],
    ["len$ / (main$ + 1) <= 1", "int$^main$ <= 9"],
  ),
  part(
    "n$; tree$[n$]; repeat n$ - 1;   u$ v$ w$",
    "1 <= n$ <= 6; 0 <= tree$, w$ <= 3; 1 <= u$, v$ <= n$",
    [
      "tree(n$, u$, v$)",
      "tree(n$, u$, v$); u$ < v$; distinct(u$, v$)",
      "tree(n$, v$, u$); sorted(u$)",
      "tree(n$, u$, v$); abs(u$ - v$) <= 2",
    ],
  ),
  part("m$ n$; repeat m$;   u$ v$", "0 <= m$ <= 4; 1 <= n$ <= 5; 1 <= u$, v$ <= n$", [
    "tree(n$, u$, v$)",
    "connected(n$, u$, v$); simple(u$, v$)",
  ]),
  part(
    "n$ m$; simple$[n$]; repeat m$;   u$ v$ w$",
    "1 <= n$ <= 5; 0 <= m$ <= 8; 0 <= simple$, w$ <= 3; 1 <= u$, v$ <= n$",
    ["connected(n$, u$, v$)", "connected(n$, v$, u$); sum(m$) <= 12"],
    ["simple(u$, v$)", "simple(u$, v$); m$ <= n$*(n$-1)/2; sorted(w$)"],
    ["acyclic(u$, v$)", "acyclic(v$, u$); distinct(u$, v$)", "acyclic(u$, v$); u$ < v$"],
  ),
  part("repeat 2;   n$ m$;   repeat m$;     u$ v$", "1 <= n$, m$ <= 4; 0 <= u$, v$ < n$", [
    "tree(n$, u$ + 1, v$ + 1)",
    "connected(n$, u$ + 1, v$ + 1)",
    "simple(u$, v$)",
    "acyclic(u$, v$)",
  ]),
  part('n$; repeat until "0 0";   u$ v$', "2 <= n$ <= 4; 1 <= u$, v$ <= n$; sum(u$) <= 40", [
    "simple(u$, v$)",
    "connected(n$, u$, v$); acyclic(u$, v$)",
  ]),
  part(
    "n$ m$ s$ reaches$; repeat m$;   u$ v$",
    "1 <= n$ <= 5; 0 <= m$ <= 6; 1 <= s$, reaches$, u$, v$ <= n$",
    [
      "reaches(1, n$, u$, v$)",
      "reaches(s$, reaches$, v$, u$); acyclic(u$, v$)",
      "joined(s$ + 1, n$ + 1, u$ + 1, v$ + 1)",
    ],
    ["forest(u$, v$)"],
  ),
  part("n$ a$ b$; A$[n$]", "1 <= n$ <= 4; -6 <= a$, A$ <= 12; 0 <= b$ <= 2^64", [
    "coprime(a$, b$)",
    "coprime(a$, 2*n$, b$ + 1)",
    "coprime(A$)",
    "coprime(A$, a$)",
    "for i: coprime(A$[i..i+1])",
  ]),
  part(
    'n$ x$; A$[n$]; repeat n$;   l$ r$;   either;     1 e$[2];   or;     2; S$[2][2] of ".a-c"',
    "1 <= n$ <= 3; 1 <= x$, A$, l$, r$, e$ <= 16",
    ["apart(l$, r$); l$ < r$ <= 2*n$", "apart(e$, A$, x$, l$); sorted(A$)", "apart(e$)"],
    ['apart(S$, "a-b")'],
  ),
  part("n$; repeat n$;   a$", "1 <= n$ <= 3; 2 <= a$ <= 6", ["coprime(a$)"]),
  part('n$ m$; S$[n$][m$] of ".#S"', "2 <= n$, m$ <= 5", [
    'tree(S$, ".")',
    'acyclic(S$, ".S")',
    'tree(S$, ".S"); count(S$, "S") = 1',
  ]),
  part("A$[3][3]", "0 <= A$ <= 1", ["tree(A$, 1)", "acyclic(A$, 0)"]),
  part("repeat 2;   n$;   repeat n$ - 1;     u$ v$", "1 <= u$, v$ <= n$ <= 4; 1 <= n$", [
    "tree(n$, u$, v$)",
  ]),
  part('s$[k$] of "ab"; repeat 2;   x$[i$] of "cba" y$[j$] of "ab"', "1 <= k$, i$, j$ <= 2", [
    "x$ != y$",
    "y$ = x$",
    "s$ != x$, y$",
    'word("ab") != s$; x$ = word("cb")',
  ]),
  part("n$ m$; A$[n$][m$]; B$[m$][n$]; a$[n$]; b$[m$]", "1 <= n$, m$, A$, B$, a$, b$ <= 2", [
    "A$ != B$; a$ != b$",
    "A$ = B$; b$ = a$",
  ]),
  part('n$ m$; S$[n$][m$] of ".#"', "1 <= n$, m$ <= 4", [
    'for i, j: if S$[i][j] = "#" then count(S$[i][*], "#") = 1 or count(S$[*][j], "#") = 1',
    'for i in 0..5: count(S$[i][*], "#") >= count(S$[*][i + 1], ".")',
  ]),
  part('either as d$ of "ab";   1 x$; or;   2', "1 <= x$ <= 3", ['d$ = "b"']),
];

const indented = (layout) => layout.map((line) => `  ${line}`);

const FEW_CASES = "1 <= own\nsum(own) <= 4";

const FRAMES = [
  (layout) => ({ layout }),
  (layout) => ({ layout: ["t", "cases t", ...indented(layout)], rule: "1 <= t <= 3" }),
  (layout) => ({
    layout: ["t top", "cases t", "  own", ...indented(layout)],
    rule: "1 <= t <= 3\n1 <= own <= top <= 9\nsum(own) <= top",
  }),
  (layout) => ({ layout: ['cases until "END"', ...indented(layout), "  own"], rule: FEW_CASES }),
  (layout) => ({ layout: ["cases to end", ...indented(layout), "  own"], rule: FEW_CASES }),
  (layout) => ({
    layout: [...layout, "repeat to end", "  last"],
    rule: "1 <= last <= 3\nsum(last) <= 9",
  }),
];

/** What stands above this line of a format is a looser format. */
export const FURTHER_RULES = "// Further rules";

function formatOf(chosen, frame) {
  const named = (key) =>
    chosen.flatMap((one, place) => one[key].map((line) => line.replaceAll("$", place || "")));
  const { layout, rule = "" } = frame(named("layout"));
  return `${[...layout, rule, ...named("bounds"), FURTHER_RULES, ...named("rules")].filter(Boolean).join("\n")}\n`;
}

const withRules = ({ layout, bounds }, rules) => ({
  layout,
  bounds: lines(bounds),
  rules: rules.flatMap(lines),
});

/** One format for each rule of each part, so that none is left to chance. */
export const ONE_RULE_FORMATS = PARTS.flatMap((one) =>
  one.groups.flat().map((rule) => withRules(one, [rule])),
).map((one, place) => formatOf([one], FRAMES[place % FRAMES.length]));

const TURNS = "n k;repeat n;   x y";
const BRANCHES = 'n k;repeat n;   either;     1 x;   or;     2 y c of "LR"';
const KINDS = 'n k;repeat n;   either as z of "+-";     1 x;   or;     2;   y';

/** Rules on the turns of a repeat as a list. */
export const LIST_FORMATS = [
  [TURNS, "total(x) % 2 = 1; k <= total(y)"],
  [TURNS, "for v in 1..2: count(x, v) >= 1; x[1] <= y <= x[1] + 3"],
  [TURNS, "x < y; for i: y[i] < x[i + 1]"],
  [TURNS, "sorted(x); distinct(x); for i: if x[i] + 1 = x[i + 1] then y[i] != y[i + 1]"],
  [
    `${TURNS} a[x];repeat k;   s p`,
    "total(x) <= 12; 1 <= s <= n; p <= x[s]",
    "; 1 <= a, s, p <= 9",
  ],
  [TURNS, "for i: count(x[1..i], 1, 2) <= count(x[1..i], 9); for i: total(y[2..i]) <= 4*i"],
  [TURNS, "for i: x[i + 1] % x[i] = 0"],
  [BRANCHES, 'total(x) <= k; count(c, "L") >= 1; for i: y[i] > y[i + 1]'],
  [KINDS, 'for i: count(z[1..i], "-") <= count(z[1..i], "+"); if z = "+" then x > k'],
  [KINDS, 'z[1] = "-"; if z = "+" then y = 1; count(z, "+") = n/2'],
  [TURNS, "for v in 1..k: count(x, v) % 2 = 0; for v in 1..9: count(y, v) <= k"],
  ['n k y;repeat until "0";   x', "x[1] = k; for i: x[i] != x[i + 1]", "; sum(x) <= 40"],
].map(([layout, rules, more = ""], place) => {
  const one = part(layout, `1 <= n <= 6; 1 <= k, x, y <= 9${more}`);
  return formatOf([withRules(one, [rules])], FRAMES[place % 3]);
});

export function randomFormat(random) {
  const chosen = Array.from({ length: 1 + random.below(3) }, () => {
    const one = random.pick(PARTS);
    return withRules(one, one.groups.filter(() => random.below(4) > 0).map(random.pick));
  });
  return formatOf(chosen, random.pick(FRAMES));
}
