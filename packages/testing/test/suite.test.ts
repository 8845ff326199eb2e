import { BitGrid, distances, fillGrid } from "@gridsmith/engine";
import { parseNotation } from "@gridsmith/io";
import { expect, it } from "vitest";
import { boundsReached, generateTests } from "../src/generate/index.ts";
import { numberInks, symbolInks } from "../src/generate/inks.ts";
import { missNarrowly } from "../src/generate/near-misses.ts";
import { STRATEGIES, weightOn } from "../src/generate/strategies/index.ts";
import { painted } from "../src/generate/strategies/strategy.ts";
import { seededRandom, validateInput } from "../src/index.ts";

async function suiteOf(...lines) {
  const problem = { format: parseNotation(lines.join("\n")) };
  const suite = {};
  for await (const { name, input } of generateTests(problem)) {
    expect(validateInput(problem, input), name).toMatchObject({ valid: true });
    suite[name.slice(3)] = input;
  }
  return { suite, bounds: boundsReached(problem, Object.values(suite)) };
}

const heading = (input, lines = 1) => input.split("\n", lines).join(", ");

it("takes sizes that limit each other to their bounds, alone and together", async () => {
  const { suite, bounds } = await suiteOf(
    "n m",
    "A[n][m]",
    "1 <= n, m <= 10^4",
    "n*m <= 10^4",
    "-2^63 <= A < 2^63",
  );
  expect(["largest", "only-n", "only-m", "smallest"].map((name) => heading(suite[name]))).toEqual([
    "100 100",
    "10000 1",
    "1 10000",
    "1 1",
  ]);
  expect(suite.lowest).toContain("-9223372036854775808");
  expect(suite.full).toContain(" 9223372036854775807");
  expect(bounds.missed).toEqual([]);
});

it("meets a cap on the cells that is no square", async () => {
  const { suite } = await suiteOf("n m", 'S[n][m] of ".#"', "1 <= n, m <= 100", "n*m <= 2000");
  expect([heading(suite.largest), heading(suite.full)]).toEqual(["44 45", "40 50"]);
});

it("has the most cases, one huge case, and a large case before small ones", async () => {
  const { suite, bounds } = await suiteOf(
    "t",
    "cases t",
    "  n",
    '  s[n] of "ab"',
    "1 <= t <= 500",
    "1 <= n",
    "sum(n) <= 3000",
  );
  expect(heading(suite.many)).toBe("500");
  expect(heading(suite.largest, 2)).toBe("1, 3000");
  expect(heading(suite["large-then-small"], 2)).toBe("4, 2997");
  expect(bounds.reached).toContain("sum(n) = 3,000");
});

it("puts a start and a goal at the two ends of a corridor through half the board", async () => {
  const { suite } = await suiteOf(
    "n",
    'S[n][n] of ".#SG"',
    "2 <= n <= 101",
    'count(S, "S") = 1',
    'count(S, "G") = 1',
  );
  const cells = suite.snake.split("\n").slice(1).join("");
  const place = (symbol) => ({
    row: Math.floor(cells.indexOf(symbol) / 101),
    col: cells.indexOf(symbol) % 101,
  });
  const open = fillGrid(new BitGrid(101, 101), (row, col) =>
    Number(cells[101 * row + col] !== "#"),
  );
  // 51 full rows and the 50 cells that join them, less one for steps.
  expect(distances(open, place("S")).get(place("G").row, place("G").col)).toBe(51 * 101 + 50 - 1);
});

it("fills a board with its third symbol, with the special cells in opposite corners", async () => {
  const { suite } = await suiteOf('S[3][3] of ".#xSG"', 'count(S, "S") = 1', 'count(S, "G") = 1');
  expect(suite["all-symbol-3"].replace(/[SG]/g, "o")).toMatch(/^(oxx\nxxx\nxxo|xxo\nxxx\noxx)\n$/);
});

it("says how near the inputs come to a bound that they miss", () => {
  const problem = { format: parseNotation("n m\n1 <= n, m <= 9\nn*m <= 20") };
  expect(boundsReached(problem, ["9 2\n", "1 3\n"])).toEqual({
    reached: ["n = 9", "n = 1"],
    missed: [
      { bound: "n*m = 20", nearest: "18" },
      { bound: "m = 9", nearest: "3" },
      { bound: "m = 1", nearest: "2" },
    ],
  });
});

it.each(STRATEGIES)(
  "$name paints whole numbers of the range on any shape, as do its near misses",
  (strategy) => {
    const random = seededRandom(1);
    let paintings = 0;
    for (let round = 0; round < 150; round++) {
      const kind = random.pick(["symbols", "numbers", "row"]);
      const range =
        kind === "symbols"
          ? { min: 0, max: 3 }
          : random.pick([
              { min: 5, max: 5 },
              { min: -9, max: -2 },
              { min: 1, max: 1e9 },
            ]);
      const inks =
        kind === "symbols"
          ? symbolInks(range, [0, 1, 2, 3], [], random)
          : numberInks(range, random);
      const shape = () => ({
        rows: kind === "row" ? 1 : random.int(1, 6),
        cols: random.int(1, 6),
        range,
      });
      const others = [painted(shape(), inks.any), painted(shape(), inks.any)];
      const symbols = kind === "symbols" ? "UDLR" : undefined;
      const canvas = {
        symbols,
        ...inks,
        ...shape(),
        kind,
        random,
        earlier: others,
        samples: others,
        constants: [7],
      };
      if (weightOn(canvas, strategy) === 0) continue;
      const grid = strategy.paint(canvas);
      missNarrowly(grid, canvas);
      expect([grid.rows, grid.cols]).toEqual([canvas.rows, canvas.cols]);
      expect(
        [...grid.cells].filter(
          (cell) => !(Number.isInteger(cell) && cell >= range.min && cell <= range.max),
        ),
      ).toEqual([]);
      paintings++;
    }
    expect(paintings).toBeGreaterThan(20);
  },
);

it.each([["  x"], ["  either", "    1 x", "  or", "    2"]])(
  "keeps an input small enough to compare each turn with every cell: %s",
  async (...turn) => {
    const rules = ["1 <= n <= 6000", "1 <= A, x <= 10^9", "x != A"];
    const { largest } = (await suiteOf("n", "A[n]", "repeat n", ...turn, ...rules)).suite;
    expect(Number.parseInt(largest, 10)).toBeGreaterThan(100);
    expect(Number.parseInt(largest, 10) ** 2).toBeLessThan(2 ** 24);
  },
);
