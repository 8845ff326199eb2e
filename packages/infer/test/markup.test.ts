import { describe, expect, it } from "vitest";
import { inferFormat, isInteractive } from "../src/index.ts";
import { linesFrom, linesOf } from "./support.ts";

const TOLD = "The first line has an integer n.\n\nThe second line has n integers a_i.";
const BOUNDS = "1 ≤ n ≤ 500\n\n1 ≤ a_i ≤ 9";
const FORMAT = ["n", "a[n]", "1 <= n <= 500", "1 <= a <= 9"];
const FIRST = { input: "3\n4 1 4\n", answer: "9\n" };
const SECOND = { input: "1\n7\n", answer: "7\n" };

const markdown = ({ told = TOLD, bounds = BOUNDS, end = "" }) =>
  `## Constraints\n\n${bounds}\n\n## Input\n\n${told}\n\n## Output\n\nPrint the sum.\n\n${end}`;
const formatOf = (statement) => linesFrom({ statement, samples: [FIRST] });

describe("Markdown", () => {
  it.each([
    ["a numbered list", { told: `1. ${TOLD.replace("\n\n", "\n2. ")}` }],
    ["escaped signs", { bounds: `${String.raw`1 \<= n \<= 500`}\n\n1 ≤ a_i ≤ 9` }],
    ["underscores for bold", { bounds: "1 ≤ __n__ ≤ 500\n\n1 ≤ a_i ≤ 9" }],
    ["a quotation that opens in bold", { bounds: "1 ≤ n ≤ 500\n\n> **1 ≤ a_i ≤ 9**" }],
  ])("is read with %s", (_, parts) => {
    expect(formatOf(markdown(parts))).toEqual(FORMAT);
  });

  it.each(["#Sheep#", "## Sheep ##"])("has the title %s", (title) => {
    const told = "The only line has a binary string s (1 ≤ |s| ≤ 9).";
    const statement = `${title}\n\nCount them.\n\n## Input\n\n${told}\n\n## Output\n\nPrint it.`;
    expect(linesFrom({ statement })[0]).toBe("// Sheep");
  });

  it("takes no symbol from the marks of a heading", () => {
    const statement = `# Sheep Strings\n\nA string of lowercase letters is given.\n\n## Input\n\nThe only line has a string s (1 ≤ |s| ≤ 9).`;
    const [, line] = linesFrom({ statement, samples: [{ input: "abba\n" }] });
    expect(line).toContain('of "a-z"');
  });

  it("has samples in the rows of a table", () => {
    const end =
      "| Input | Output | Why |\n|:--|--:|---|\n| 3<br>**4 1** 4 | 9 | All. |\n| 1<br/>7 | `7` | |";
    expect(inferFormat({ statement: markdown({ end }) }).samples).toEqual([FIRST, SECOND]);
  });
});

it("reads headings in square brackets", () => {
  expect(formatOf(`[Input]\n${TOLD}\n[Constraints]\n${BOUNDS}\n[Output]\nThe sum.`)).toEqual(
    FORMAT,
  );
});

it.each([
  ["1 ≤ n ≤ 2 x 10^5", "1 <= n <= 2*10^5"],
  ["n is between 1 and 49 999.", "1 <= n <= 49999"],
])("reads the number in %s", (bound, line) => {
  expect(formatOf(markdown({ bounds: `${bound}\n\n1 ≤ a_i ≤ 9` }))).toContain(line);
});

describe("a subtask bounds nothing", () => {
  const table = "| Subtask | Points | Limits |\n|---|---|---|\n| 1 | 40 | n ≤ 5 |\n";
  it.each([
    ["in a table among the constraints", { bounds: `${table}\n${BOUNDS}` }],
    ["in a table in the Input section", { told: `${TOLD}\n\n${table}` }],
    [
      "after a sentence that announces the table",
      {
        told: `${TOLD}\n\nThe following table shows how the 15 marks are distributed:\n\n4 marks n ≤ 5`,
      },
    ],
  ])("%s", (_, parts) => {
    expect(formatOf(markdown(parts))).toEqual(FORMAT);
  });
});

describe("a page of DMOJ", () => {
  const formula = (tex) => `<img class="inline-math" src="a.svg" alt="${tex}">`;
  const statement = `<h2>Sheep</h2><div>View as PDF</div><div>Points: 5</div><div>Time limit: 1.0s</div>
    <h4>Input Specification</h4><p>The only line has an integer ${formula("N")} (${formula(String.raw`1 \le N \le 80`)}).</p>`;

  it("has formulas as the text of pictures", () => {
    expect(linesFrom({ statement }).slice(1, 3)).toEqual(["N", "1 <= N <= 80"]);
  });

  it("has its title above the links", () => {
    expect(inferFormat({ statement, samples: [{ input: "5\n" }] }).title).toBe("Sheep");
  });
});

it("says that pasting has lost the formulas", () => {
  const lines = linesOf("The first line has an integer , the number of sheep.", "4");
  expect(lines.join("\n")).toContain("only as pictures");
});

it("takes no later sample of a pasted table for part of an answer", () => {
  const pasted = (heading, ...samples) =>
    `Input\n${TOLD}\n${BOUNDS}\nOutput\nThe sum.\n${heading}\ninput\toutput\n${samples.map(({ input, answer }) => input + answer).join("")}`;
  expect(inferFormat({ statement: pasted("Sample", FIRST) }).samples).toEqual([FIRST]);
  expect(inferFormat({ statement: pasted("Samples", FIRST, SECOND) }).samples).toEqual([]);
});

describe("Polygon's LaTeX", () => {
  const source = (rest) => String.raw`\begin{problem}{Sheep}{a.in}{a.out}{1 second}{64 megabytes}
\InputFile
The first line has $n$ ($1 \le n \le 500$).

${rest}
\end{problem}`;

  it("may open a sample with a comment sign", () => {
    const statement = source("\\Example\n\\exmp{%\n3\n}{%\n9\n}%");
    expect(inferFormat({ statement }).samples).toEqual([{ input: "3\n", answer: "9\n" }]);
  });

  it("may write an ellipsis as hdots", () => {
    const rest = String.raw`The second line has $a_1, \hdots, a_n$ ($1 \le a_i \le 9$).`;
    expect(formatOf(source(rest)).slice(1, 5)).toEqual(FORMAT);
  });

  it("may tell of interaction by a heading alone", () => {
    expect(isInteractive(source("\\Interaction\nAsk for a sheep."))).toBe(true);
  });
});

describe("HackerRank's wording", () => {
  it.each([
    "The following q sets of lines are as follows:",
    "Each of the next q pairs of lines is as follows:",
    "The 2q subsequent lines describe each flock over two lines:",
  ])("counts cases with: %s", (sentence) => {
    const input = `The first line has an integer q, the number of flocks. ${sentence}\n${TOLD}`;
    expect(linesOf(input, `1\n${FIRST.input}`).slice(0, 4)).toEqual([
      "q",
      "cases q",
      "  n",
      "  a[n]",
    ]);
  });

  it("counts no cases with lines that each describe one thing", () => {
    const input =
      "The first line has an integer n. The n subsequent lines describe each sheep: x, y.";
    expect(linesOf(input, "2\n1 2\n3 4").slice(0, 3)).toEqual(["n", "repeat n", "  x y"]);
  });

  it("names values i and j", () => {
    const input =
      "One line has three integers giving the respective values of i, j, and k.\n1 ≤ i ≤ j ≤ 50\n1 ≤ k ≤ 9";
    expect(linesOf(input, "2 5 3")).toEqual(["i j k", "1 <= i <= j <= 50", "1 <= k <= 9"]);
  });
});
