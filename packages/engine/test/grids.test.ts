import { deepStrictEqual as same } from "node:assert";
import { describe, expect, it } from "vitest";
import * as engine from "../src/index.ts";
import {
  forManyBoards,
  mapCells,
  minesAround,
  naiveClick,
  naiveFewestClicks,
  naiveLabels,
  toBits,
  toCells,
  total,
} from "./oracles.ts";

const middle = (cells) => ({ row: cells.length >> 1, col: cells[0].length >> 1 });

// Each runs on thousands of boards, where `expect` would take most of the time.
describe("against naive twins", () => {
  it("counts and complements", () =>
    forManyBoards((cells) => {
      const flipped = engine.complement(toBits(cells));
      same(
        toCells(flipped),
        mapCells(cells, (row, col) => 1 - cells[row][col]),
      );
      same(flipped.count(), cells.flat().length - total(cells));
    }));

  it("counts neighbours", () =>
    forManyBoards((cells) => {
      const counts = mapCells(cells, (row, col) => minesAround(cells, row, col));
      same(toCells(engine.neighbourCounts(toBits(cells))), counts);
      same(
        toCells(engine.hintBoard(toBits(cells))),
        mapCells(cells, (row, col) => (cells[row][col] ? engine.MINE : counts[row][col])),
      );
    }));

  it("dilates", () =>
    forManyBoards((cells) => {
      const near = mapCells(cells, (row, col) =>
        Math.sign(cells[row][col] + minesAround(cells, row, col)),
      );
      same(toCells(engine.dilate(toBits(cells))), near);
      same(engine.countDilated(toBits(cells)), total(near));
    }));

  it.each([4, 8])("finds regions with %i neighbours", (connectivity) =>
    forManyBoards((cells) => {
      const { count, labels } = naiveLabels(cells, connectivity);
      const grid = toBits(cells);
      same(engine.countRegions(grid, connectivity), count);
      same(toCells(engine.labelRegions(grid, connectivity).labels), labels);
      const start = middle(cells);
      const own = labels[start.row][start.col];
      same(
        toCells(engine.floodFill(grid, start, connectivity)),
        mapCells(cells, (row, col) => Number(own > 0 && labels[row][col] === own)),
      );
    }),
  );

  it("reveals from a click, at once and wave by wave", () =>
    forManyBoards((cells) => {
      const click = middle(cells);
      const open = naiveClick(cells, click.row, click.col);
      same(toCells(engine.reveal(toBits(cells), click)), open);
      same(toCells([...engine.revealWaves(toBits(cells), click)].at(-1)), open);
    }));

  it("finds the fewest clicks", () =>
    forManyBoards((cells) => {
      same(engine.fewestClicks(toBits(cells)), naiveFewestClicks(cells));
    }));

  it("counts ring by ring, as peeling the rectangle does", () =>
    forManyBoards((cells) => {
      const counts = [];
      for (let rest = cells; rest[0]?.length; ) {
        const inner = rest.slice(1, -1).map((row) => row.slice(1, -1));
        counts.push(total(rest) - total(inner));
        rest = inner;
      }
      same(engine.countByRing(toBits(cells)), counts);
    }));

  it("scores cells", () =>
    forManyBoards((cells) => {
      const pointsAt = ({ row, col }) => 1000 * row - col * col + 7;
      const grid = toBits(cells);
      same(
        engine.cellScorer(grid, pointsAt)(grid),
        total(mapCells(cells, (row, col) => cells[row][col] * pointsAt({ row, col }))),
      );
    }));
});

it("opens a 4096 by 4096 board without recursion", () => {
  const empty = new engine.BitGrid(4096, 4096);
  expect(engine.reveal(empty, { row: 2000, col: 9 }).count()).toBe(4096 * 4096);
  expect(engine.fewestClicks(empty)).toBe(1);
});

it("follows a region of half a million spans", () => {
  const chequered = engine.fillGrid(new engine.BitGrid(1000, 1000), (row, col) => (row + col) % 2);
  expect(engine.countRegions(chequered, 8)).toBe(1);
  expect(engine.countRegions(chequered, 4)).toBe(500_000);
});

it("takes grids without cells", () => {
  for (const grid of [new engine.BitGrid(0, 5), new engine.BitGrid(5, 0)]) {
    expect(engine.fewestClicks(grid)).toBe(0);
    expect(engine.neighbourCounts(grid).cells).toHaveLength(0);
  }
});

it("refuses what breaks a precondition", () => {
  const grid = new engine.BitGrid(2, 3);
  expect(() => new engine.BitGrid(-1, 2)).toThrow("got -1 by 2");
  expect(() => new engine.NumberGrid(2, 2, new Uint8Array(3))).toThrow("expected 4 cells, got 3");
  expect(() => engine.reveal(grid, { row: 2, col: 0 })).toThrow("got (2, 0)");
  expect(() => engine.countRegions(grid, 6)).toThrow("4 or 8, got 6");
  expect(() => engine.oneClickBoard(grid, 6)).toThrow("0 to 5 mines, got 6");
  expect(() => engine.narrowestStrip(0)).toThrow("got 0");
});
