import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as engine from "../src/index.ts";
import {
  everyTable,
  forManyBoards,
  mapCells,
  table,
  toBits,
  toCells,
  toNumbers,
} from "./oracles.ts";

const steps = (reach, test) =>
  table(2 * reach + 1, 2 * reach + 1, (row, col) => [row - reach, col - reach])
    .flat()
    .filter(([down, right]) => test(Math.abs(down), Math.abs(right)));
const SIDES = steps(1, (a, b) => a + b === 1);
const KING = steps(1, (a, b) => a + b > 0);
const KNIGHT = steps(2, (a, b) => a * b === 2);
// biome-ignore format: a move is easier to read on one line
const LOPSIDED = [[0, 3], [1, -1], [1, -1], [0, 0], [-40, 1]];

const positions = (cells) => mapCells(cells, (row, col) => ({ row, col })).flat();

/** Bellman and Ford: tries every step again until nothing gets cheaper. */
function naiveDistances(open, sources, moves, cost = () => 1) {
  const best = mapCells(open, () => Infinity);
  for (const { row, col } of sources) if (open[row][col]) best[row][col] = 0;
  const all = positions(open);
  for (let changed = true; changed; ) {
    changed = false;
    for (const from of all) {
      for (const [down, right] of moves) {
        const to = { row: from.row + down, col: from.col + right };
        if (!open[to.row]?.[to.col]) continue;
        const total = best[from.row][from.col] + cost(from, to);
        if (total >= best[to.row][to.col]) continue;
        best[to.row][to.col] = total;
        changed = true;
      }
    }
  }
  return best;
}

/** Compares the distances, and walks the path. `cost` and `moves` are what `options` mean. */
function compare(open, sources, goals, options, moves, cost = () => 1) {
  const best = naiveDistances(open, sources, moves, cost);
  const found = toCells(engine.distances(toBits(open), sources, options));
  const least = Math.min(...goals.map(({ row, col }) => best[row][col]));
  const path = engine.shortestPath(toBits(open), sources, goals, options);
  const cells = [...(path ?? [])];
  const walked = cells.slice(1).reduce((sum, to, at) => {
    const from = cells[at];
    const isMove = moves.some(([r, c]) => from.row + r === to.row && from.col + c === to.col);
    return isMove && open[to.row][to.col] ? sum + cost(from, to) : Number.NaN;
  }, 0);
  const among = (list, { row, col }) => list.some((cell) => cell.row === row && cell.col === col);
  const ends = path && among(sources, cells[0]) && among(goals, cells.at(-1));
  expect(`${found} ${path ? [path.cost, walked, ends] : "none"}`, JSON.stringify(open)).toBe(
    `${best}`.replaceAll("Infinity", "-1") +
      (least < Infinity ? ` ${least},${least},true` : " none"),
  );
}

describe("distances and shortest paths, against Bellman and Ford", () => {
  it.each([
    ["sides", 4, SIDES],
    ["corners too", 8, KING],
    ["a knight's moves", KNIGHT, KNIGHT],
    ["one-way and useless moves", LOPSIDED, LOPSIDED],
  ])("by %s", (_, moves, list) =>
    forManyBoards((open) => {
      const all = positions(open);
      const middle = all[all.length >> 1];
      compare(open, [all[0]], [all.at(-1)], { moves }, list);
      if (moves === 4) compare(open, [middle, all.at(-1), middle], all.slice(0, 2), {}, list);
    }, 20),
  );

  it("by more moves than a byte can tell apart", () => {
    const moves = steps(9, (a, b) => a + b > 4);
    const open = table(12, 30, (row, col) => Number((row * col) % 7 < 2));
    for (const cost of [undefined, ({ col }) => col % 3]) {
      compare(open, [{ row: 0, col: 0 }], [{ row: 11, col: 28 }], { moves, cost }, moves, cost);
    }
  });

  it("with every small table of costs", () => {
    const ends = [[{ row: 0, col: 0 }], [{ row: 1, col: 2 }]];
    const open = table(2, 3, () => 1);
    for (const costs of everyTable(2, 3, [0, 1, 3, Infinity])) {
      compare(open, ...ends, { cost: toNumbers(costs) }, SIDES, (_, to) => costs[to.row][to.col]);
    }
  });

  it("with a set of cells as 0-1 costs", () =>
    forManyBoards((walls) => {
      const all = positions(walls);
      const cost = (_, to) => walls[to.row][to.col];
      const open = mapCells(walls, () => 1);
      compare(open, [all[0]], [all.at(-1)], { cost: toBits(walls) }, SIDES, cost);
    }, 20));

  it("with costs that depend on the step", () => {
    const tolls = fc.array(fc.oneof(fc.nat(2), fc.nat(30)), { minLength: 23, maxLength: 23 });
    const agrees = (toll) => {
      const open = table(7, 9, (row, col) => Number(toll[(row * 9 + col) % 23] !== 2));
      const cost = (from, to) => toll[(from.row * 5 + from.col * 3 + to.row * 7 + to.col) % 23];
      const all = positions(open);
      compare(open, [all[0], all[30]], all.slice(-3), { cost, moves: 8 }, KING, cost);
    };
    fc.assert(fc.property(tolls, agrees), { seed: 1, numRuns: 150 });
  });

  it("takes sources and goals as one cell or as a set", () => {
    const open = toBits(table(2, 40, () => 1));
    const marked = toBits(
      table(2, 40, (row, col) => Number(row === 1 && col % 31 === 0 && col > 0)),
    );
    expect(engine.distances(open, marked).get(0, 39)).toBe(9);
    expect([...engine.shortestPath(open, { row: 1, col: 33 }, marked).steps]).toEqual([1, 1]);
  });

  it("keeps a front that outgrows its room, and one with no move to make", () => {
    const open = toBits(table(121, 121, () => 1));
    // Each start makes the front outgrow its ring at another place in it.
    for (let start = 41; start <= 60; start++) {
      const steps = table(121, 121, (row, col) => Math.abs(row - start) + Math.abs(col - 60));
      const found = engine.distances(open, { row: start, col: 60 });
      expect(found.cells.join() === steps.join(), `from row ${start}`).toBe(true);
    }
    expect(engine.distances(open, open).cells.every((distance) => distance === 0)).toBe(true);
    expect(toCells(engine.distances(toBits([[1, 1]]), { row: 0, col: 0 }, { moves: [] }))).toEqual([
      [0, -1],
    ]);
  });

  it("follows a corridor far longer than any call stack", () => {
    const snake = engine.carveSnake({ rows: 999, cols: 1000 });
    expect(engine.shortestPath(snake, { row: 0, col: 0 }, { row: 998, col: 0 }).cost).toBe(500_498);
  });

  it("refuses what it cannot answer exactly", () => {
    const [open, start] = [toBits([[1, 1, 1]]), { row: 0, col: 0 }];
    const search = (options) => () => engine.distances(open, start, options);
    expect(search({ cost: toNumbers([[0, 2 ** 53 - 2, 1]]) })().get(0, 2)).toBe(2 ** 53 - 1);
    expect(search({ cost: () => 2 ** 52 })).toThrow("at most 2^53 - 1");
    expect(search({ cost: () => -1 })).toThrow("to enter (0, 1), got -1");
    expect(search({ cost: () => 0.5 })).toThrow("got 0.5");
    expect(search({ cost: toBits([[1]]) })).toThrow("expected a 1 by 3 grid, got 1 by 1");
    expect(search({ moves: 6 })).toThrow("got 6");
    expect(search({ moves: [[0.5, 1]] })).toThrow("got [[0.5,1]]");
    expect(() => engine.distances(open, { row: 1, col: 0 })).toThrow("got (1, 0)");
    expect(() => engine.distances(toNumbers([[1]]), start)).toThrow("as a BitGrid");
  });
});

it("escapes exactly when some goal is nearer to the runner than to every chaser", () => {
  const [WALL, CHASER] = [1, 2];
  for (const cells of everyTable(2, 4, [0, WALL, CHASER])) {
    const open = mapCells(cells, (row, col) => Number(cells[row][col] !== WALL));
    const chasers = positions(cells).filter(({ row, col }) => cells[row][col] === CHASER);
    const [start, goals] = [{ row: 0, col: 1 }, [positions(cells)[4], positions(cells)[7]]];
    const [own, danger] = [[start], chasers].map((from) => naiveDistances(open, from, SIDES));
    const safe = goals.filter(({ row, col }) => own[row][col] < danger[row][col]);
    const path = engine.escapePath(toBits(open), start, goals, chasers);
    expect(path?.cost ?? Infinity).toBe(Math.min(...safe.map(({ row, col }) => own[row][col])));
    expect([...(path ?? [])].every(({ row, col }, time) => time < danger[row][col])).toBe(true);
  }
});

describe("monotone paths", () => {
  function naiveCount(open, row = 0, col = 0, known = new Map()) {
    if (!open[row]?.[col]) return 0n;
    if (row === open.length - 1 && col === open[0].length - 1) return 1n;
    const key = `${row} ${col}`;
    if (!known.has(key)) {
      known.set(key, naiveCount(open, row + 1, col, known) + naiveCount(open, row, col + 1, known));
    }
    return known.get(key);
  }

  it("counts as recursion does", () =>
    forManyBoards((open) => {
      const count = Number(naiveCount(open));
      const counts = [undefined, 1, 3].map((m) => engine.countMonotonePaths(toBits(open), m));
      expect(counts).toEqual([count, 0, count % 3]);
    }));

  it("is exact, or refuses", () => {
    const open = table(70, 70, () => 1);
    for (const modulus of [1e9 + 7, 2 ** 31 - 1]) {
      const count = Number(naiveCount(open) % BigInt(modulus));
      expect(engine.countMonotonePaths(toBits(open), modulus)).toBe(count);
    }
    expect(() => engine.countMonotonePaths(toBits(open))).toThrow("at most 2^53 - 1");
    expect(() => engine.countMonotonePaths(toBits(open), 2 ** 31)).toThrow("got 2147483648");
    open[68].fill(0, 1);
    expect(engine.countMonotonePaths(toBits(open))).toBe(1);
  });
});
