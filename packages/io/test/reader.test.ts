import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CaseReader, printGrid, treeOf, written } from "../src/index.ts";
import { printCases, readCases } from "../src/public.ts";
import { inChunks } from "./support.ts";

const formatOf = (...lines) => ({ version: 2, notation: lines.join("\n") });
const sized = formatOf("cases to end", "  n m", '  g[n][m] of ".#"', "1 <= n, m <= 1e6");
const bare = (rows, cols) => formatOf("cases to end", `  g[${rows}][${cols}] of ".#"`);
const gridsIn = (format, input) => [...readCases(format, input)].map(({ g }) => printGrid(g, ".#"));

const WIDTHS = [1, 2, 13, 14, 15, 16, 17, 30, 31, 32, 33, 47, 48, 63, 64, 65, 96, 97];
const boards = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(...WIDTHS))
  .chain(([rows, cols]) => {
    const row = fc.string({ unit: fc.constantFrom(".", "#"), minLength: cols, maxLength: cols });
    const board = fc
      .array(row, { minLength: rows, maxLength: rows })
      .map((lines) => `${lines.join("\n")}\n`);
    return fc.record({
      rows: fc.constant(rows),
      cols: fc.constant(cols),
      grids: fc.array(board, { minLength: 1, maxLength: 5 }),
    });
  });

describe("packing rows into bits", () => {
  it("keeps every cell, at every width, line end and chunk size", () => {
    const lineEnds = fc.array(fc.constantFrom("\n", "\n", "\r\n", " \n", " \r"), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.property(
      boards,
      lineEnds,
      fc.integer({ min: 1, max: 300 }),
      ({ rows, cols, grids }, ends, size) => {
        let line = 0;
        const saved = (text) =>
          inChunks(
            text.replaceAll("\n", () => ends[line++ % ends.length]),
            size,
          );
        expect(gridsIn(bare(rows, cols), saved(grids.join("")))).toEqual(grids);
        expect(
          gridsIn(sized, saved(grids.map((grid) => `${rows} ${cols}\n${grid}`).join(""))),
        ).toEqual(grids);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it.each(WIDTHS)("finds a stranger in every column of %i", (cols) => {
    for (let col = 0; col < cols; col++) {
      const good = `${"#".repeat(cols)}\n`;
      const text = `${good + good + good.slice(0, col)}?${good.slice(col + 1)}${good}`;
      expect(() => gridsIn(bare(2, cols), text)).toThrow(`line 3, column ${col + 1} (case 2)`);
    }
  });

  it.each(["\n", "\r\n"])("reads across many windows with %j", (lineEnd) => {
    const grids = Array.from({ length: 30_000 }, (_, at) =>
      `${at.toString(2).padStart(15, "0")}\n`.repeat(2),
    );
    const clean = grids.map((grid) => grid.replaceAll("0", ".").replaceAll("1", "#"));
    expect(gridsIn(bare(2, 15), clean.join("").replaceAll("\n", lineEnd)).join()).toBe(
      clean.join(),
    );
  });

  it.each([131_069, 131_070, 131_071, 131_072, 300_001])("reads rows of %i cells", (cols) => {
    const grid = `${"#..".repeat(cols).slice(0, cols)}\n`.repeat(3);
    for (const lineEnd of ["\n", "\r\n"]) {
      expect(gridsIn(sized, `3 ${cols}\n${grid}`.replaceAll("\n", lineEnd))[0] === grid).toBe(true);
    }
  });

  it("keeps two readers apart", () => {
    const [dots, hashes] = ["..\n", "##\n"].map(
      (row) => new CaseReader({ format: treeOf(bare(1, 2)) }, row.repeat(3)),
    );
    for (let round = 0; round < 3; round++) {
      expect([dots.next(), hashes.next()].map(({ g }) => g.count())).toEqual([0, 2]);
    }
  });
});

it("allocates nothing for a header that the file does not back", () => {
  const before = process.memoryUsage().arrayBuffers;
  expect(() => gridsIn(sized, "1073741824 1\n#\n")).toThrow("expected row 2 of 1073741824");
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(4e6);
});

describe("numbers", () => {
  const format = formatOf(
    "n q\na[n]\nrepeat q\n  l r",
    "1 <= n <= 3\n0 <= q <= 2\n-2^53 < a < 2^53\n1 <= l <= r <= n",
  );
  const text = "3 2\n-9007199254740991 0 9007199254740991\n1 3\n2 2\n";

  it("reads and prints matrices and repeated lines exactly", () => {
    const cases = [...readCases(format, text, { strict: true })];
    expect(cases[0]).toMatchObject({ n: 3, l: [1, 2], r: [3, 2] });
    expect([...cases[0].a.cells]).toEqual([-(2 ** 53 - 1), 0, 2 ** 53 - 1]);
    expect(printCases(format, cases)).toBe(text);
  });

  it.each([
    [
      "2 2\n",
      "2 1\n",
      "line 4, column 3 (case 1): expected r, a whole number from 2 to 3, found 1",
    ],
    [" 9007199254740991", " 9007199254740993", "which is too large"],
    [" 0 ", " -0 ", "without leading zeros"],
  ])("refuses %j changed to %j", (from, to, message) => {
    expect(() => [...readCases(format, text.replace(from, to), { strict: true })]).toThrow(message);
  });

  it("writes every whole number as String does", () => {
    const values = [0, 9, 10, 99, 100, 999_999_999, 1e9, 2 ** 31, 2 ** 53 - 1, -1];
    for (const value of values) expect(written((out) => out.integer(value))).toBe(String(value));
  });
});
