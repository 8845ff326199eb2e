// Formats with an output block, and outputs with the verdict that each deserves.
const COLOURS = `n m
S[n][m] of ".123"
1 <= n, m <= 9
output
  either
    "No"
  or
    "Yes"
    changes
    T[n][m] of "123"
for i, j: T[i][j] != T[i+1][j]
for i, j: T[i][j] != T[i][j+1]
same(changes)
`;

const MAZE = `n m
S[n][m] of ".#AB"
1 <= n, m <= 9
letter-case: any
output
  either
    "NO"
  or
    "YES"
    k
    s[k] of "LRUD"
walk(S, "A", "B", ".", s)
same(k)
`;

const PARTS = `t
cases t
  n
1 <= t, n <= 9
output
  "Case #{case}:"
  either
    -1
  or
    k
    a[k]
1 <= a <= n
distinct(a)
total(a) = n
`;

const SIGNS = `n
1 <= n <= 9
output
  either
    -1
  or
    a[n]
total(a) = 0
`;

const MOVES = `n
S[n][n] of ".#"
1 <= n <= 9
output
  k
  repeat k
    either
      "put" r c
    or
      "pass"
  W[2][2] of "ab" spaced
  w[len] of "xy"
S[r][c] = "."
distinct(r, c)
sum(r) <= 3
`;

/** Each trial is an output, its verdict, and perhaps a part of the reason. */
export const BLOCKS = {
  colours: {
    notation: COLOURS,
    input: "2 2\n1.\n..\n",
    answer: "Yes\n3\n12\n21\n",
    trials: [
      ["Yes\n3\n13\n32\n", "AC"],
      ["\ufeff\r\n Yes 3 13\t32", "AC"],
      ["Yes\n3\n12\n22\n", "WA", "at row 1, column 2 of T"],
      ["Yes\n4\n13\n32\n", "WA", "expected changes = 3, as in the answer, found 4"],
      ["No\n", "WA", 'the output says "No", but the answer says "Yes"'],
      ["YES\n3\n12\n21\n", "PE"],
      ["Yes\n3\n1 2\n2 1\n", "PE"],
      ["Yes\n03\n12\n21\n", "PE"],
      ["Yes\n3\n121\n21\n", "PE"],
      ["Yes\n3\n12\n", "PE"],
      ["Yes\n3\n12\n21\n12\n", "PE", "line 5, column 1: expected the end of the output"],
      ["", "PE"],
      ["\0\u00ff junk", "PE"],
    ],
  },
  "colours, with a wrong reference": {
    notation: COLOURS,
    input: "1 2\n1.\n",
    answer: "No\n",
    trials: [
      ["No", "AC"],
      ["Yes 1 12", "DOUBT", "the reference may be the wrong one"],
      ["Yes 1 11", "WA"],
    ],
  },
  "colours, with a broken answer": {
    notation: COLOURS,
    input: "1 2\n1.\n",
    answer: "Yes 1 11",
    trials: ["Yes 1 12", "Yes 1 22", "junk"].map((output) => [
      output,
      "FAIL",
      "breaks the output block",
    ]),
  },
  maze: {
    notation: MAZE,
    input: "2 3\nA.#\n..B\n",
    answer: "YES\n3\nDRR\n",
    trials: [
      ["yes 3 rdr", "AC"],
      ["YES 3 RRD", "WA", 'step 2 (R) is onto "#", at row 1, column 3 of S'],
      ["YES 3 URR", "WA", "step 1 (U) leaves the grid"],
      ["YES 3 RDL", "WA", 'it ends on "."'],
      ["YES 5 RLRDR", "WA", "expected k = 3"],
      ["YES 4 RDR", "PE"],
      ["YES -1", "PE"],
      ["YES 999999999 RDR", "PE"],
      [`YES ${"9".repeat(40)} RDR`, "PE"],
    ],
  },
  parts: {
    notation: PARTS,
    input: "2\n5\n3\n",
    answer: "Case #1: 1\n5\nCase #2: 1\n3\n",
    trials: [
      ["Case #1: 2 2 3 Case #2: 2\n\n1\n2", "AC"],
      [
        "Case #1: 1 5 Case #2: 3 1 1 1",
        "WA",
        "case 2: expected distinct(a), found 1 twice, at place 2 of a",
      ],
      [
        "Case #1: 1 5 Case #2: -1",
        "WA",
        'case 2: the output says "-1", but the answer gives a solution',
      ],
      ["Case #1: 1 5 Case #1: 1 3", "PE"],
      ["Case #1: 1000000000 5", "PE"],
    ],
  },
  signs: {
    notation: SIGNS,
    input: "2\n",
    answer: "1 -1\n",
    trials: [
      ["-1 1\n", "AC"],
      ["-1\n", "WA"],
      [`${2n ** 60n + 1n} -${2n ** 60n}`, "WA"],
    ],
  },
  shares: {
    notation: `n
1 <= n <= 9
output
  most decimals 2
  repeat n as i
    a[i] decimals 1
  W[n] of "a-c" words len
if i > 1 then total(a) = 1
len <= 2
distinct(W)
same(most)
`,
    input: "2\n",
    answer: "1.50\n0.0\n0.5 0.5\na b\n",
    trials: [
      ["1.5 7 .3 0.700 ab\nc", "AC"],
      ["1.5 7 0.3 0.7 ab\n\nc", "AC"],
      ["1.51 7 0.3 0.7 ab c", "WA", "most = 1.50, as in the answer, found 1.51"],
      ["1.5 7 0.3 0.6 ab c", "WA", "total(a) = 0.9"],
      ["1.5 7 0.3 0.7 ab ab", "WA"],
      ["1.5 7 0.3 0.7 abc a", "WA"],
      ["1.501 7 0.3 0.7 ab c", "PE"],
      ["1.5 7 0.3 0.7 ab", "PE"],
    ],
  },
  moves: {
    notation: MOVES,
    input: "2\n.#\n..\n",
    trials: [
      ["2\npass\nput 2 2\na b\nb a\nxy\n", "AC"],
      ["0 a\n\nb b a\n\n\nx", "AC"],
      ["0 ab ba x", "PE"],
      ["1 put 1 2 a b b a x", "WA"],
      ["1 put 3 1 a b b a x", "WA", "a cell outside S"],
      ["3 put 1 1 pass put 1 1 a b b a x", "WA", "on turn 3"],
      ["2 put 2 1 put 2 2 a b b a x", "WA", "sum(r) = 4"],
      ["900000000 pass", "PE"],
    ],
  },
};
