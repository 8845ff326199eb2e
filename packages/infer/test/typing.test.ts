// The same statement, typed or marked up in another way, gives the same format.
import { expect, test } from "vitest";
import { inferFormat } from "../src/index.ts";
import { linesFrom, linesOf, statementOf } from "./support.ts";

const SAMPLE = "3\n5 6\n7 8";
const EXPECTED = ["N", "repeat N - 1", "  a b", "2 <= N <= 50", "1 <= a, b < 987654321"];
const [FIRST, BOUND] = ["an integer N (2 ≤ N ≤ 50).", "(1 ≤ a, b < 987654321)"];

test.each([
  [
    "plain",
    `The first line has ${FIRST}\nEach of the next N-1 lines has integers a and b ${BOUND}.`,
  ],
  [
    "a dash for minus",
    `The first line has ${FIRST}\nEach of the next N–1 lines has integers a and b ${BOUND}.`,
  ],
  [
    "commas in a number",
    `The first line has ${FIRST}\nEach of the next N-1 lines has integers a and b (1 ≤ a, b < 987,654,321).`,
  ],
  [
    "a broken line",
    `The first line has ${FIRST}\nEach of the\nnext N-1 lines has integers a and b ${BOUND}.`,
  ],
  [
    "numbered lines",
    `* Line 1: ${FIRST}\n* Lines 2..N: Line i+1 contains integers a and b ${BOUND}.`,
  ],
  [
    "numbered lines with no verb",
    `Line 1: A single ${FIRST.slice(3)}\nLines 2..N: Two integers a and b ${BOUND}.`,
  ],
  [
    "a list with an item that opens as a symbol's meaning would",
    `- The first line has ${FIRST}\n- Each of the next N-1 lines has integers a and b.\n- for each line, 1 ≤ a, b < 987654321`,
  ],
])("%s", (_, input) => {
  expect(linesOf(input, SAMPLE)).toEqual(EXPECTED);
});

test("a name that opens a numbered line is no article", () => {
  expect(linesOf("Line 1: A and B (1 ≤ A ≤ 9, 1 ≤ B ≤ 1000)", "2 4")[0]).toBe("A B");
});

test("a long sum in a sentence is read to its end", () => {
  const lines = linesOf(
    `The only line has an integer n (1 ≤ n ≤ 9).\n${"1+".repeat(200)}zzz.`,
    "4",
  );
  expect(lines.at(-1)).toMatch(/^\/\/ unstated: 1\+1/);
});

test("a space after the title does not join it to the story", () => {
  const statement = `# Ferries \nMia sails. \n${statementOf("The only line has an integer n (1 ≤ n ≤ 9).", "4")}`;
  expect(linesFrom({ statement })[0]).toBe("// Ferries");
});

test("the heading of a sample's output may end the block of its input", () => {
  const statement = `<h3>Input</h3><p>The only line has an integer n (1 ≤ n ≤ 9).</p><h3>Output</h3><p>Print it twice.</p>
<h3>Example</h3><pre><b>Input:</b></pre><pre>4\n\n<b>Output:</b></pre><pre>44</pre>`;
  expect(inferFormat({ statement }).samples).toEqual([{ input: "4\n", answer: "44\n" }]);
});
