import { inferFormat } from "../src/index.ts";

/** The lines of an inferred format, without the empty ones. */
export const linesFrom = (sources) => inferFormat(sources).notation.split("\n").filter(Boolean);

/** A statement with only an Input section and, if given, one sample. */
export function statementOf(input, sample) {
  const example = sample === undefined ? "" : `Example\nInput\n${sample}\nOutput\n1\n`;
  return `Input\n${input}\nOutput\nPrint the answer.\n${example}`;
}

export const linesOf = (input, sample) => linesFrom({ statement: statementOf(input, sample) });

export const MAZE = `The first line has two integers n and m (3 ≤ n, m ≤ 50). The second line has two integers r and c (1 ≤ r ≤ n, 1 ≤ c ≤ m).
Each of the next n lines has m characters: '.' is an empty cell, '#' is a wall, 'A' is the start and 'B' is the exit.`;
export const MAZE_SAMPLE = "3 5\n2 3\n#####\n#A.B#\n#####";
export const TABLE = `The first line has an integer $n$ ($1 \\le n \\le 50$).
Each of the next $n$ lines has $n$ integers $a_{i,j}$ ($0 \\le a_{i,j} \\le 99$).`;

/** What one more sentence adds to the format. */
export function added(input, sample, sentence) {
  const before = linesOf(input, sample);
  return linesOf(`${input}\n${sentence}`, sample).filter((line) => !before.includes(line));
}

/** A page that lists its constraints and draws its input. Code is written in backticks. */
export function page(constraints, drawing, sample, story = []) {
  const list = (items) => `<ul>${items.map((one) => `<li>${one}</li>`).join("")}</ul>`;
  const drawn = drawing.map((line) => `<p>$${line}$</p>`).join("");
  const statement = `<h3>Problem Statement</h3>${list(story)}<h3>Constraints</h3>${list(constraints)}
<h3>Input</h3><p>The input is given from Standard Input in the following format:</p>${drawn}
<h3>Output</h3><p>Print the answer.</p><h3>Sample Input 1</h3><pre>${sample}</pre><h3>Sample Output 1</h3><pre>1</pre>`;
  return linesFrom({ statement: statement.replace(/`([^`]+)`/g, "<code>$1</code>") });
}
