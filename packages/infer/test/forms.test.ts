import { describe, expect, it } from "vitest";
import { inferFormat, statementText } from "../src/index.ts";
import { linesFrom } from "./support.ts";

const SAMPLE = { input: "2 3 7\nS.#\n..G\n", answer: "3\n" };
const FORMAT = [
  "// Lantern Walk",
  "H W K",
  'C[H][W] of ".#SG"',
  "1 <= H, W <= 500",
  "1 <= K <= 2*10^5",
  'count(C, "S") = 1',
  'count(C, "G") = 1',
  "time-limit: 2",
  "memory-limit: 1024",
];

const page = String.raw`<html><head><title>x</title><script>let a = "<h3>Input</h3>";</script></head><body>
<nav>Input</nav><span class="h2">Lantern Walk</span><p>Time Limit: 2 sec / Memory Limit: 1024 MiB</p>
<span class="lang-ja"><h3>Constraints</h3><ul><li><var>H = 9</var></li></ul></span>
<span class="lang-en"><h3>Constraints</h3><ul>
<li><var>1 \leq H, W \leq 500</var></li>
<li><var><span class="katex"><span class="katex-mathml"><math><semantics><mrow><mn>1</mn></mrow>
<annotation encoding="application/x-tex">1 \le K \le 2 \times 10^5</annotation></semantics></math></span>
<span class="katex-html">1≤K≤2×105</span></span></var></li>
<li><var>C_{i,j}</var> is <code>.</code>, <code>#</code>, <code>S</code> or <code>G</code>.</li>
<li>Each of <code>S</code> and <code>G</code> occurs exactly once.</li></ul>
<h3>Input</h3><p>The input is given from Standard Input in the following format:</p>
<pre><var>H</var> <var>W</var> <var>K</var>
<var>C_{1,1}C_{1,2}\ldots C_{1,W}</var>
<var>\vdots</var>
<var>C_{H,1}C_{H,2}\ldots C_{H,W}</var>
</pre><h3>Output</h3><p>Print the answer.</p>
<h3>Sample Input 1 <span class="btn btn-copy">Copy</span></h3><pre>${SAMPLE.input}</pre>
<h3>Sample Output 1</h3><pre>3
</pre><p>He walks along the lower row.</p></span></body></html>`;

const dollars = String.raw`Lantern Walk
Time Limit: 2 sec / Memory Limit: 1024 MiB
Constraints
$1 \leq H, W \leq 500$
$1 \le K \le 2 \times 10^5$
$C_{i,j}$ is ., #, S or G.
Each of S and G occurs exactly once.
Input
The input is given from Standard Input in the following format:
$H$ $W$ $K$
$C_{1,1}C_{1,2}\ldots C_{1,W}$
$\vdots$
$C_{H,1}C_{H,2}\ldots C_{H,W}$
Output
Print the answer.
Sample Input 1
${SAMPLE.input}Sample Output 1
3
He walks along the lower row.
`;

const SIGNS = { leq: "≤", le: "≤", times: "×", ldots: "…", vdots: "⋮" };
const pastedFromKatex = dollars.replace(/\$(.+?)\$/g, (_, tex) =>
  tex
    .replace(/\\(\w+)/g, (_, name) => SIGNS[name])
    .replaceAll(" ", "")
    .replace(/_\{(.+?)\}/g, " \n$1\n\u200b\n ")
    .replace(/\^(\d)/g, " \n$1\n "),
);

describe("one statement", () => {
  it.each([
    ["as a saved page", page],
    ["with formulas in dollars", dollars],
    ["pasted from KaTeX", pastedFromKatex],
    ["saved on Windows", `\ufeff${dollars.replaceAll("\n", "\r\n")}`],
    ["as the page's Markdown", statementText(page)],
  ])("gives one format %s", (_, statement) => {
    expect(linesFrom({ statement })).toEqual(FORMAT);
    expect(inferFormat({ statement })).toMatchObject({
      title: "Lantern Walk",
      samples: [SAMPLE],
      guessed: [],
      unstated: [],
    });
  });
});

it("reads a page with a header, triple dollars and a sample in divs", () => {
  const statement = String.raw`<div id="sidebar"><p>Input</p></div><div class="problem-statement">
<div class="header"><div class="title">B. Dominoes</div>
<div class="time-limit"><div class="property-title">time limit per test</div>1.5 seconds</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>256 megabytes</div>
<div class="input-file"><div class="property-title">input</div>standard input</div>
<div class="output-file"><div class="property-title">output</div>standard output</div></div>
<div><div class="section-title">Input</div><p>The first line has an integer $$$t$$$ ($$$1 \le t \le 10^4$$$)&nbsp;— the number of test cases.</p>
<p>Each test case starts with an integer $$$n$$$ ($$$2 \le n \le 200\,000$$$).</p>
<p>Then two lines follow, each with $$$n$$$ characters '<span class="tex-font-style-tt">&lt;</span>' or '<span class="tex-font-style-tt">&gt;</span>'.</p>
<p>The sum of $$$n$$$ over all test cases does not exceed $$$2 \cdot 10^5$$$.</p></div>
<div><div class="section-title">Output</div><p>Print YES or NO, in any case. If there are several tilings, print any.</p></div>
<div class="section-title">Example</div><div class="title">Input<div class="input-output-copier">Copy</div></div>
<pre><div>1</div><div>3</div><div>&lt;&gt;&gt;</div><div>&gt;&gt;&lt;</div></pre><div class="title">Output</div><pre>NO<br></pre></div>`;
  expect(linesFrom({ statement })).toEqual([
    "// B. Dominoes",
    "t",
    "cases t",
    "  n",
    '  S[2][n] of "<>"',
    "1 <= t <= 10^4",
    "2 <= n <= 200000",
    "sum(n) <= 2*10^5",
    "time-limit: 1.5",
    "memory-limit: 256",
    "letter-case: any",
    "answers: many",
  ]);
  expect(inferFormat({ statement }).samples).toEqual([
    { input: "1\n3\n<>>\n>><\n", answer: "NO\n" },
  ]);
});

it("marks a power that pasting has flattened, unless nothing else could be meant", () => {
  const statement = `Input
The first line has two integers n
 and m
 (1≤n,m≤2⋅105
).
Each of the next n
 lines has m
 integers ai,1,ai,2,…,ai,m
 (0≤ai,j≤109
).
Output
`;
  expect(linesFrom({ statement, samples: [{ input: "1 2\n4 5\n" }] })).toEqual([
    "n m",
    "a[n][m]",
    "1 <= n, m <= 2*10^5",
    "0 <= a <= 10^9 // guessed",
  ]);
});

it.each([
  ["three times in a row", "nnn", "1≤n≤10001 \\le n \\le 10001≤n≤1000"],
  ["in pieces and then whole", "\nn\nn", "1\n≤\nn\n≤\n1000\n1≤n≤1000"],
])("reads formulas that a browser copies %s", (_, n, bound) => {
  const statement = `Input\nThe first input line has an integer ${n}: the side.\nThen there are ${n} lines of ${n} characters, each . or *.\nOutput\nPrint it.\nConstraints\n${bound}\nExample\nInput:\n2\n.*\n..\nOutput:\n1\n`;
  expect(linesFrom({ statement })).toEqual(["n", 'S[n][n] of ".*"', "1 <= n <= 1000"]);
});

describe("a table of samples", () => {
  const input =
    "The first line has an integer $n$ ($1 \\le n \\le 9$). Then $n$ lines follow, each with $n$ integers between $0$ and $5$.";
  const output = "The relative error may be at most $10^{-4}$.";
  it.each([
    [
      "on a page",
      `<h2>Input</h2><p>${input}</p><h2>Output</h2><p>${output}</p><table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre>2\n1 2\n3 4\n</pre></td><td><pre>5 5\n</pre></td></tr></table>`,
    ],
    [
      "pasted, where the answer runs on",
      `Input\n${input}\nOutput\n${output}\nSample Input 1\tSample Output 1\n2\n1 2\n3 4\n5 5\n`,
    ],
  ])("is read %s", (_, statement) => {
    expect(inferFormat({ statement }).samples).toEqual([
      { input: "2\n1 2\n3 4\n", answer: "5 5\n" },
    ]);
    expect(linesFrom({ statement })).toEqual([
      "n",
      "A[n][n]",
      "1 <= n <= 9",
      "0 <= A <= 5",
      "tolerance: 1e-4",
    ]);
  });
});

it("reads the lines of a PDF, which break in mid-sentence", () => {
  const statement = `Input
The input holds several gardens. The first line of each garden gives its numbers of rows and columns,
r and c (0 < r, c ≤ 80). The next r lines contain exactly c characters each. A bed of roses is shown by
a ‘@’ character and a path by a ‘.’ character. A line with two zeros terminates the input and must
not be processed.
Output
One line for each garden.
Sample Input
1 2
@.
2 3
...
.@@
0 0
Sample Output
Garden 1 has 1 bed.
Garden 2 has 2 beds.
`;
  expect(linesFrom({ statement })).toEqual([
    'cases until "0 0"',
    "  r c",
    '  S[r][c] of ".@"',
    "0 < r, c <= 80",
  ]);
  expect(inferFormat({ statement }).samples[0].answer).toBe(
    "Garden 1 has 1 bed.\nGarden 2 has 2 beds.\n",
  );
});
