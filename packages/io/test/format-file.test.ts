import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseFormatFile, showNotation, withRules } from "../src/index.ts";
import { loadFormat, printCases, readCases } from "../src/public.ts";
import { formatJsonSchema } from "../src/version1/index.ts";

const stored = (name) => readFileSync(new URL(`stored/v1/${name}.json`, import.meta.url), "utf8");
const maze = stored("maze");

// These files are as users stored them with version 1. They are never edited.
it.each([
  ["maze", "1\n2 2\nS#\n.G\n", "1\n2 2\nS#\n..\n"],
  ["range-sums", "1 2 1\n5 1000000000\n1 2\n", "1 2 1\n5 1\n1 3\n"],
  ["closing-line", "3 2\nxox\n0 0\n", "3 1\nxox\n0 0\n"],
  ["end-of-file", "2\n-7 7\n1 2\n2 2\n1\n0\n1 1\n1 1\n", "2\n-7 7\n2 1\n2 2\n"],
])("the stored %s.json still means what it did", async (name, legal, illegal) => {
  const format = await loadFormat(stored(name));
  expect(printCases(format, [...readCases(format, legal, { strict: true })])).toBe(legal);
  expect(() => [...readCases(format, illegal, { strict: true })]).toThrow("expected");
});

it("reads a file as editors save it", async () => {
  const saved = `\ufeff${maze.replaceAll("\n", "\r\n").replaceAll("  ", "\u00a0\t")}`;
  expect(await loadFormat(new TextEncoder().encode(saved))).toEqual(await loadFormat(maze));
});

it("gives a JSON file's format in the notation", async () => {
  const json = {
    version: 1,
    cases: { count: [1, 20] },
    case: [
      { ints: { n: [2, 30], q: [1, 9] } },
      { grid: "g", rows: "n", cols: 4, cells: 'a-z"S', exactly: { S: 1 } },
      { ints: { l: [1, "n"], r: ["l", "n"] }, lines: "q" },
    ],
  };
  const { notation } = await loadFormat(JSON.stringify(json));
  const format = await loadFormat(notation);
  const read = (input) => [...readCases(format, input, { strict: true })];
  const legal = '1\n2 1\na-z"\naaaS\n1 2\n';
  expect(printCases(format, read(legal))).toBe(legal);
  for (const [from, to] of [
    ["-", "b"],
    ["S", "a"],
    ["1 2\n", "2 1\n"],
    ["1 2\n", "1 3\n"],
  ]) {
    expect(() => read(legal.replace(from, to))).toThrow("expected");
  }
});

it.each("repeat cases until to end either or of spaced blank".split(" "))(
  "shows the name %s as one that the notation allows",
  async (word) => {
    const file = JSON.stringify({
      version: 1,
      cases: "eof",
      case: [
        { ints: { [word]: [1, 3], [`${word}_`]: [word, 9] } },
        { grid: "g", rows: word, cols: 1, cells: "ab" },
      ],
    });
    const tree = withRules(await parseFormatFile(file), [`${word} != 2`]);
    const shown = await loadFormat(showNotation(tree));
    const read = (format, input) => [...readCases(format, input, { strict: true })];
    expect(read(shown, "1 4\na\n")).toMatchObject([{ [`${word}__`]: 1, [`${word}_`]: 4 }]);
    expect(() => read(shown, "2 4\na\nb\n")).toThrow("expected");
    expect(read(await loadFormat(file), "1 4\na\n")).toMatchObject([{ [word]: 1 }]);
  },
);

it("says how to make a format, when given the JSON itself", () => {
  expect(() => readCases(JSON.parse(maze), "")).toThrow("await loadFormat(text)");
});

describe("a mistake has its place and its fix", () => {
  it.each([
    ['"version": 1', '"version": 2', "line 2, column 14: version should be 1"],
    ['"version": 1,', "", "version is missing"],
    ['"version": 1,', '"version": 1', "line 3, column 3: expected a comma"],
    ['"rows"', '"row"', 'case[1].row is not a key here; use "grid", "rows", "cols"'],
    ['"rows"', '"r\\to\\nws"', "case[1].r\\to\\nws is not a key here"],
    ['"rows": "n", ', "", "case[1].rows is missing"],
    [
      '"cols": "m"',
      '"cols": "w"',
      'line 6, column 44: case[1].cols names "w", which is not an earlier single number; use a whole number, "n" or "m"',
    ],
    ["[2, 30]", "[30, 2]", "case[0].ints.n allows no value; put the smaller bound first"],
    ["[2, 30]", "[-1, 30]", "case[1].rows can be as low as -1"],
    ["[2, 30]", "[2, 1000000000000000000]", "case[0].ints.n[1] cannot be held exactly"],
    ["[2, 30]", "[2, 9007199254740993]", "cannot be held exactly"],
    ["[2, 30]", "[2, 2.5]", "case[0].ints.n[1] should be a whole number"],
    ["[2, 30]", "30", "case[0].ints.n should be [min, max]"],
    ['"m": [1', '"n": [1', 'the key "n" is here twice'],
    ['"maze"', '"n"', 'uses the name "n" again'],
    ['"m": [1', '"__proto__": [1', "should be a letter followed by"],
    ['".#SG"', '".#SG#"', 'lists "#" twice'],
    ['".#SG"', '". SG"', "visible ASCII symbols"],
    ['"G": 1', '"E": 1', 'case[1].exactly.E should be one symbol of ".#SG"'],
    ['{ "count": [1, 20] }', '"many"', 'cases should be { "count": [min, max] }'],
    ["[1, 20]", "20", "cases.count should be [min, max]"],
    ['{ "ints"', '{ "numbers"', 'case[0] should have one of the keys "ints", "grid" or "matrix"'],
    ['"maze"', "“maze”", "U+201C"],
  ])("%s changed to %s", async (from, to, message) => {
    await expect(loadFormat(maze.replace(from, to))).rejects.toThrow(message);
  });

  it.each([
    ["{", "the end of the file"],
    ["[".repeat(100_000), "nested too deeply"],
    [Buffer.from(`\ufeff${maze}`, "utf16le"), "looks like UTF-16"],
  ])("a file that is no format at all (%#)", async (file, message) => {
    await expect(loadFormat(file)).rejects.toThrow(message);
  });
});

it("ships the schema that it checks with (vitest --update rewrites it)", async () => {
  await expect(`${JSON.stringify(formatJsonSchema(), undefined, 2)}\n`).toMatchFileSnapshot(
    "../../../format.schema.json",
  );
});
