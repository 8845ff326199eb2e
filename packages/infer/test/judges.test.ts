import { describe, expect, it } from "vitest";
import { decodeStatement, inferFormat } from "../src/index.ts";
import { linesFrom, linesOf } from "./support.ts";

const TOLD =
  "The first line has two integers n and m. Each of the next n lines has m characters, '.' or '#'.";
const BOUND = "1 ≤ n, m ≤ 40";
const FORMAT = ["n m", 'S[n][m] of ".#"', "1 <= n, m <= 40"];
const FIRST = { input: "2 3\n#..\n##.\n", answer: "3\n" };
const SECOND = { input: "1 2\n.#\n", answer: "1\n" };

const pre = (text) => `<pre>${text}</pre>`;
const fence = (text, name = "") => `\`\`\`${name}\n${text}\`\`\`\n`;
const indent = (text) => text.replace(/^(?=.)/gm, "    ");
const page = (samples, bound = BOUND) =>
  `<h3>Input</h3><p>${TOLD}</p><h3>Constraints</h3><p>${bound}</p><h3>Output</h3><p>Print the count.</p>${samples}`;
const markdown = (samples, bound = BOUND) =>
  `## Input\n\n${TOLD}\n\n## Constraints\n\n- ${bound}\n\n## Output\n\nPrint the count.\n\n${samples}`;
const both = (write) => [FIRST, SECOND].map(write).join("");
const untitled = (statement, samples = []) =>
  linesFrom({ statement, samples }).filter((line, at) => at > 0 || !line.startsWith("// "));

describe("samples", () => {
  it.each([
    [
      "in one block with its labels",
      page(
        `<h3>Example</h3>${both((one) => pre(`<b>Input:</b>\n${one.input}\n<b>Output:</b>\n${one.answer}`))}`,
      ),
    ],
    [
      "in blocks with no labels",
      page(`<h3>Examples</h3>${both((one) => pre(one.input) + pre(one.answer))}`),
    ],
    [
      "in the rows of one table",
      page(
        `<h3>Samples</h3><table><tr><th>input</th><th>output</th></tr>${both((one) => `<tr><td>${pre(one.input)}</td><td>${pre(one.answer)}</td></tr>`)}</table>`,
      ),
    ],
    [
      "in Markdown, between pre tags",
      markdown(
        both(
          (one) =>
            `## Sample Input\n${pre(`\n${one.input}`)}\n\n## Sample Output\n${pre(`\n${one.answer}`)}\n\n`,
        ),
      ),
    ],
    [
      "fenced, in Markdown with HTML",
      markdown(
        both(
          (one) =>
            `<p>One more.</p>\n\n**Sample Input**\n${fence(one.input)}**Sample Output**\n${fence(one.answer)}`,
        ),
      ),
    ],
    [
      "in fences that name their part, the inputs first",
      markdown(
        both((one) => fence(one.input, "input1")) + both((one) => fence(one.answer, "output1")),
      ),
    ],
    [
      "with an explanation between their halves",
      markdown(
        both(
          (one) =>
            `SAMPLE INPUT:\n${one.input}INPUT DETAILS:\nA pond.\nSAMPLE OUTPUT:\n${one.answer}`,
        ),
      ),
    ],
    [
      "indented",
      markdown(
        both(
          (one) =>
            `## Sample Input\n\n${indent(one.input)}\n## Output for Sample Input\n\n${indent(one.answer)}\n`,
        ),
      ),
    ],
    [
      "pasted, with credits and comments after them",
      `${markdown(both((one) => `SAMPLE INPUT:\n${one.input}SAMPLE OUTPUT:\n${one.answer}`))}Problem credits: Nobody\nComments\nCan I print any answer?\nInput:\n9 9\n`,
    ],
  ])("are found %s", (_, statement) => {
    expect(inferFormat({ statement }).samples).toEqual([FIRST, SECOND]);
    expect(untitled(statement)).toEqual(FORMAT);
  });

  it("lose a column of remarks", () => {
    const annotated =
      "STDIN   Function\n-----   --------\n2 3  →  n = 2, m = 3\n#..     pond = ['#..',\n                '##.']\n##.\n";
    const statement = markdown(
      `Sample Input 0\n${fence(annotated)}Sample Output 0\n${fence("3\n")}`,
    );
    expect(inferFormat({ statement }).samples).toEqual([FIRST]);
  });

  it("are not taken from an example in the story", () => {
    const statement = `<h3>Example</h3>${pre("1 2\n")}${pre("2 1\n")}${page("")}`;
    expect(inferFormat({ statement }).samples).toEqual([]);
  });
});

it.each([
  [
    "with remarks in brackets",
    `INPUT FORMAT (file a.in):\n${TOLD}\nConstraints [all tests]\n${BOUND}\nOUTPUT FORMAT (file a.out):\nPrint it.`,
  ],
  [
    "that run into their text",
    `**Input:** ${TOLD}\n\n**Output:** Print it.\n\n**Constraints:** ${BOUND}`,
  ],
  [
    "after a header with the same words",
    `Points:\n5 (partial)\nInput: stdin\nCount them.\nInput Specification\n${TOLD} ${BOUND}.\nOutput Specification\nPrint it.`,
  ],
  [
    "inside one verbatim block",
    pre(`Count them.\n\nINPUT FORMAT:\n\n${TOLD} ${BOUND}.\n\nOUTPUT FORMAT:\n\nPrint it.\n`),
  ],
])("reads headings %s", (_, statement) => {
  expect(untitled(statement, [FIRST])).toEqual(FORMAT);
});

it("takes the longest of a range of time limits, from below the sample", () => {
  const statement = page(
    `<h3>Example</h3>${pre(`Input:\n${FIRST.input}Output:\n3`)}<table><tr><td>Added by:</td><td>Nobody</td></tr><tr><td>Time limit:</td><td>0.1s-2s</td></tr></table>`,
  );
  expect(untitled(statement)).toEqual([...FORMAT, "time-limit: 2"]);
});

it("keeps a subtask apart from the constraints around it", () => {
  const statement = page("", `Subtask 1 (20 points): n ≤ 5</p><p>${BOUND}`);
  expect(untitled(statement, [FIRST])).toEqual(FORMAT);
});

describe("formulas", () => {
  const mathml =
    "<math><mn>1</mn><mo>≤</mo><mi>n</mi><mo>,</mo><mi>m</mi><mo>≤</mo><msup><mn>10</mn><mn>3</mn></msup></math>";
  it.each([
    ["between tildes", markdown("", String.raw`~1 \le n, m \le 10^3~`)],
    [
      "as code",
      markdown("", "`1 <= n, m <= 10^3`").replace(/ ([nm])\b/g, (all, name, at) =>
        at < 100 ? ` \`${name}\`` : all,
      ),
    ],
    ["with tags, in Markdown", markdown("", "1 <= <i>n</i>, <i>m</i> <= 10<sup>3</sup>")],
    [
      "as MathML",
      page(
        "",
        `<mjx-container class="MathJax"><mjx-math>?</mjx-math><mjx-assistive-mml>${mathml}</mjx-assistive-mml></mjx-container>`,
      ),
    ],
    [
      "as a picture and its source",
      page(
        "",
        String.raw`<span class="MathJax_SVG"><svg></svg></span><script type="math/tex">1 \le n, m \le 10^3</script>`,
      ),
    ],
  ])("are read %s", (_, statement) => {
    expect(untitled(statement, [FIRST])).toEqual([...FORMAT.slice(0, 2), "1 <= n, m <= 10^3"]);
  });

  it("are marked as unread where they are only pictures", () => {
    const statement = page("", `${BOUND}</p><p><span class="MathJax_SVG"><svg></svg></span>`);
    expect(inferFormat({ statement }).unstated).toEqual([expect.stringContaining("pictures")]);
  });

  it("leave symbols that are set as code beside them", () => {
    const input =
      "The first line has `N` (`1≤N≤700`), and the next `N` lines have `N` characters, `.` or `X`.";
    expect(linesOf(input, "2\n..\n..")).toEqual(["N", 'S[N][N] of ".X"', "1 <= N <= 700"]);
  });
});

describe("LaTeX", () => {
  const told = String.raw`The first line has two integers $n$ and $m$~($1 \le n,
m \le \side$). % once 1 \le n \le 9
\begin{itemize}
  \item Each of the next
  $n$ lines has $m$ characters, \t{.} or ${"``"}{\tt \#}''.
\end{itemize}`;

  it("is read as Kattis keeps it", () => {
    const statement = String.raw`\problemname{Rocks}
\newcommand{\side}{40}
\illustration{0.3}{pond.jpg}{A pond}
Count the rocks.
\section*{Input}
${told}
\section*{Output}
Print the count.`;
    expect(linesFrom({ statement })).toEqual(["// Rocks", ...FORMAT]);
  });

  it("keeps a sign in the title", () => {
    const statement = `\\problemname{Rocks \\& ponds}\n\\section*{Input}\n${told}`;
    expect(inferFormat({ statement }).title).toBe("Rocks & ponds");
  });

  it("is read as Polygon keeps it", () => {
    const statement = String.raw`\def\side{40}
\begin{problem}{Rocks}{standard input}{standard output}{2 seconds}{256 megabytes}
Count the rocks.
\InputFile
${told}
\OutputFile
Print the count.
\Examples
\begin{example}
${both((one) => `\\exmp{${one.input}}{${one.answer}}%\n`)}\end{example}
\end{problem}`;
    expect(linesFrom({ statement })).toEqual([
      "// Rocks",
      ...FORMAT,
      "time-limit: 2",
      "memory-limit: 256",
    ]);
    expect(inferFormat({ statement }).samples).toEqual([FIRST, SECOND]);
  });
});

describe("another language", () => {
  const sample = { input: "3 7\n4 5 6\n", answer: "15\n" };
  it.each([
    [
      "pasted, under headings",
      `Сложите высоты всех холмов, которые видны с башни старого замка.\nВходные данные\nВ первой строке даны числа $k$ и $x$ ($1 \\le k \\le 50$, $2 \\le x \\le 90$). Во второй строке даны высоты $h_i$ ($0 \\le h_i \\le 10^9$).\nВыходные данные\nВыведите сумму.\nПример\nвходные данные\n${sample.input}выходные данные\n${sample.answer}`,
    ],
    [
      "on a page with unknown headings",
      `<p>Laske kaikkien tornista näkyvien mäkien korkeudet yhteen niin nopeasti kuin pystyt.</p><h2>Syöte</h2><p>Ensimmäisellä rivillä ovat luvut $k$ ja $x$, toisella rivillä korkeudet.</p><p>$1 \\le k \\le 50$</p><p>$2 \\le x \\le 90$</p><p>$0 \\le h_i \\le 10^9$</p><p>Syöte:</p>${pre(sample.input)}<p>Tuloste:</p>${pre(sample.answer)}`,
    ],
  ])("gives samples and bounds, with a mark: %s", (_, statement) => {
    const { notation, samples, unstated } = inferFormat({ statement });
    expect(samples).toEqual([sample]);
    expect(notation.replaceAll(" // guessed", "")).toContain(
      "k x\nh[k]\n\n1 <= k <= 50\n2 <= x <= 90\n0 <= h <= 10^9\n",
    );
    expect(unstated).toEqual([expect.stringContaining("not in English")]);
  });
});

it("gives the first name in another language to the count of lines", () => {
  const statement = String.raw`Indata
Första raden innehåller antalet matcher $N$ ($1 \le N \le 90$). Sedan följer en rad för varje match, med två heltal som anger lagens poäng efter full tid ($0 \le F, S \le 7$).`;
  const lines = linesFrom({ statement, samples: [{ input: "3\n1 2\n0 4\n5 5\n" }] });
  expect(lines).toEqual(expect.arrayContaining(["N // guessed", "1 <= N <= 90", "0 <= F, S <= 7"]));
});

describe("a layout in prose", () => {
  it("may name a value before its line", () => {
    const input =
      "The number of ponds t is in the first line, then t test cases follow. The first line of each test case has two integers n and m (1 ≤ n, m ≤ 70). Each of the next n lines has m characters, '0' or '1'.";
    expect(linesOf(input, "1\n2 3\n100\n110").slice(0, 5)).toEqual([
      "t",
      "cases t",
      "  n m",
      '  S[n][m] of "01"',
      "1 <= n, m <= 70",
    ]);
  });

  it("may speak of a string beside the number that is its length", () => {
    const input =
      "The first line has a single integer n (1 ≤ n ≤ 50) — the length of the string s. The second line has a string s of n lowercase English letters.";
    expect(linesOf(input, "3\nabc")).toEqual(["n", 's[n] of "a-z"', "1 <= n <= 50"]);
  });

  it("may count its cases as queries, and sum up their lines", () => {
    const input =
      "The first line has one integer q (1 ≤ q ≤ 9) — the number of queries. Each test consists of two lines. The first line of each query has one integer n (1 ≤ n ≤ 50). For each valid i, the i-th of the next n lines of the test case contains two integers u and v (1 ≤ u, v ≤ n).";
    expect(linesOf(input, "2\n1\n1 1\n2\n1 2\n2 2")).toEqual([
      "q",
      "cases q",
      "  n",
      "  repeat n",
      "    u v",
      "1 <= q <= 9",
      "1 <= n <= 50",
      "1 <= u, v <= n",
    ]);
  });

  it("may tell the kinds of query in words", () => {
    const input =
      "The first line has one integer q (1 ≤ q ≤ 9). Each of the next q lines starts with a type t. If t = 1, it is followed by two integers l and r (1 ≤ l ≤ r ≤ 9). If t = 2, it is followed by one integer x (1 ≤ x ≤ 9).";
    expect(linesOf(input, "2\n1 2 3\n2 5").slice(0, 6)).toEqual([
      "q",
      "repeat q",
      "  either",
      "    1 l r",
      "  or",
      "    2 x",
    ]);
  });

  it("does not lose that a modulus is prime", () => {
    const input = "The only line has one integer p (2 ≤ p ≤ 99) — the prime modulus.";
    expect(linesOf(input, "7").join("\n")).toMatch(/prime/);
  });

  it("may number its lines", () => {
    const input =
      "* Line 1: Two integers N and Q (1 <= N, Q <= 50).\n* Lines 2..N+1: Each line contains one integer h (1 <= h <= 9).\n* Lines N+2..N+Q+1: Each line contains two integers a and b (1 <= a, b <= N).";
    expect(linesOf(input, "2 2\n5\n6\n1 2\n2 2")).toEqual([
      "N Q",
      "repeat N",
      "  h",
      "repeat Q",
      "  a b",
      "1 <= N, Q <= 50",
      "1 <= h <= 9",
      "1 <= a, b <= N",
    ]);
  });

  it("may leave the range of its values to the story", () => {
    const statement =
      "A map is an M x N grid of heights (1 <= M,N <= 300), each in the range 0 .. 2,000,000,000.\nInput\nThe first line has the integers M and N. Each of the next M lines contains N integer heights.\n";
    expect(linesFrom({ statement, samples: [{ input: "1 2\n4 5\n" }] })).toContain(
      "0 <= A <= 2000000000",
    );
  });
});

it.each([
  [
    "a function's arguments",
    "<p>Count the islands.</p><p><b>Example 1:</b></p><pre><b>Input:</b> grid = [[1,0],[0,1]]\n<b>Output:</b> 2</pre>",
  ],
  ["a function's arguments", "Count them.\nDefinition\nMethod signature: int count(String[] pond)"],
  [
    ".mhtml",
    'From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\ttype="text/html"\r\n\r\n<p>Input</p>',
  ],
  ["not a text file", "PK\x03\x04\0\0"],
])("refuses a statement and names the cause: %s", (cause, statement) => {
  expect(() => inferFormat({ statement })).toThrow(cause);
});

it("decodes a file by its declared charset or its byte order mark, and else as UTF-8", () => {
  const declared = '<meta charset="windows-1252">';
  expect(decodeStatement(Buffer.from(`${declared}2\xd710\xb3 \x93.\x94`, "latin1"))).toBe(
    `${declared}2×10³ “.”`,
  );
  expect(decodeStatement(Buffer.from("\ufeff2×10³", "utf16le"))).toBe("2×10³");
  expect(decodeStatement(Buffer.from("2×10³"))).toBe("2×10³");
});

it("gives no sample where an unread line may have cut its input from its answer wrongly", () => {
  const pasted = (more) =>
    `Input\nThe first line has an integer n (1 ≤ n ≤ 9).${more}\nOutput\nPrint the score.\nSample\ninput\toutput\n2\nred\n7\n`;
  expect(inferFormat({ statement: pasted("") }).samples).toHaveLength(1);
  expect(inferFormat({ statement: pasted(" Some lines are coloured.") }).samples).toEqual([]);
});
