import { expect, it } from "vitest";
import { CaseReader, parseNotation } from "../src/index.ts";
import { inChunks } from "./support.ts";

const MAPS = "T\ncases T\n  H W\n  A[H][W]\n\n1 <= T, H, W <= 100\n0 <= A <= 99\n";
const QUERIES = "n q\nA[n]\nrepeat q\n  l r\n\n1 <= n, q, A <= 99\n1 <= l <= r <= n\n";

/** The message, which must be the same however the text is saved and cut. */
function mistakeIn(format, text) {
  const rules = { format: parseNotation(format) };
  const inputs = [text, inChunks(text, 1), text.replaceAll("\n", "\r\n")];
  const messages = inputs.map((input) => {
    try {
      for (const reader = new CaseReader(rules, input); reader.next(); );
    } catch (error) {
      return error.message;
    }
    return undefined;
  });
  expect(new Set(messages).size).toBe(1);
  return messages[0];
}

it("blames the line that lacks a number, and says where reading failed", () => {
  expect(mistakeIn(MAPS, "1\n3 4\n7 5 8 2\n3 6 6\n4 9 1 4\n")).toBe(
    "line 4, column 6 (case 1): expected 4 values on this line, found only 3; reading then failed " +
      "at line 6, column 1 (case 1): expected a value of A, a whole number of at least 0, found the end of the file",
  );
});

const wide = (count) => `${"7 ".repeat(count).trim()}\n`;

it.each([
  [MAPS, `2\n3 4\n7 5 8 2\n3 6 6 4\n4 9 1 9\n1 3\n8 5 2\n`],
  [MAPS, `1\n9 12\n${wide(12).repeat(9)}`],
  [QUERIES, `3 20\n1 2 3\n${"1 3\n2 2\n".repeat(10)}`],
  ['n m\nS[n][m] of ".#"\n1 <= n, m <= 9\n', "2 2\n.#\n#.\n"],
])("finds any line with a number too few or too many, in input %#", (format, text) => {
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    if (!line.includes(" ")) continue;
    for (const changed of [line.replace(/ \d+$/, ""), line.replace(/\d+$/, ""), `${line} 1`]) {
      const damaged = lines.map((old, place) => (place === at ? changed : old)).join("\n");
      expect(mistakeIn(format, damaged), damaged).toMatch(new RegExp(`^line ${at + 1},`));
    }
  }
});

it("still reads numbers on other lines, and does not blame them for a mistake further on", () => {
  expect(mistakeIn(MAPS, "1 2\n2\n1 2 3\n4\n")).toBeUndefined();
  expect(mistakeIn(MAPS, "1\n3\n2\n1 2\n3 4\n5 x\n")).toMatch(/^line 6, column 3/);
  expect(mistakeIn(MAPS, "1 2 2 1 2 x 4\n")).toMatch(/^line 1, column 11/);
  expect(mistakeIn("n\nA[n]\nx y\n0 <= n, A, x, y <= 9\n", "0\n 1 2\nz\n")).toMatch(/^line 3/);
});

it("does not ask for the size of an answer when rules are ignored", () => {
  const rules = {
    format: parseNotation("k\n1 <= k <= 9\n"),
    answerCells: () => expect.unreachable(),
  };
  expect(new CaseReader(rules, "0\n", { rules: "none" }).next()).toEqual({ k: 0 });
});
