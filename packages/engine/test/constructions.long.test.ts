import { expect, it } from "vitest";
import { narrowestStrip, oneClickBoard } from "../src/index.ts";
import { mapCells, minesAround, naiveClick, toCells, total } from "./oracles.ts";

/** The least width for each k, by trying every next column. It knows no formula. */
function searchStripWidths(maxServed) {
  const minesIn = [0, 1, 1, 2];
  const servedIn = (left, column, right) => {
    const touching = minesIn[left] + minesIn[column] + minesIn[right];
    return column === 3 || touching <= 1 ? (2 - minesIn[column]) * touching : Infinity;
  };
  const widths = new Map();
  let states = [0, 1, 2, 3].map((column) => [0, column, 0]);
  for (let width = 1; width <= 3 * maxServed; width++) {
    const next = new Map();
    for (const [left, column, served] of states) {
      const ending = served + servedIn(left, column, 0);
      if (!widths.has(ending)) widths.set(ending, width);
      for (const right of [0, 1, 2, 3]) {
        const state = [column, right, served + servedIn(left, column, right)];
        if (state[2] <= maxServed) next.set(String(state), state);
      }
    }
    states = [...next.values()];
  }
  return widths;
}

it("builds strips as narrow as a search finds, for every k up to 100", () => {
  const widths = searchStripWidths(100);
  for (let k = 1; k <= 100; k++) {
    const strip = narrowestStrip(k);
    expect(strip?.cols, `k = ${k}`).toBe(widths.get(k));
    if (!strip) continue;
    const cells = toCells(strip);
    const touching = mapCells(cells, (r, c) => (cells[r][c] ? 0 : minesAround(cells, r, c)));
    expect(Math.max(...touching.flat())).toBe(1);
    expect(total(touching)).toBe(k);
  }
});

/** The mine counts for which some layout of all 2^cells is won by some click. */
function winnableMineCounts(rows, cols) {
  const cells = rows * cols;
  const blocks = Array.from({ length: cells }, (_, at) => {
    let block = 0;
    for (let other = 0; other < cells; other++) {
      const rowsApart = Math.abs(Math.floor(at / cols) - Math.floor(other / cols));
      if (rowsApart <= 1 && Math.abs((at % cols) - (other % cols)) <= 1) block |= 1 << other;
    }
    return block;
  });
  const click = (mines, at, opened) => {
    let open = opened | (1 << at);
    if (blocks[at] & mines) return open;
    for (let rest = blocks[at] & ~open; rest; rest = blocks[at] & ~open) {
      open = click(mines, 31 - Math.clz32(rest), open);
    }
    return open;
  };
  const winnable = new Set();
  const counts = new Uint8Array(2 ** cells);
  for (let mines = 0; mines < 2 ** cells - 1; mines++) {
    counts[mines] = counts[mines >> 1] + (mines & 1);
    for (let at = 0; at < cells && !winnable.has(counts[mines]); at++) {
      if (!((mines >> at) & 1) && (click(mines, at, 0) | mines) === 2 ** cells - 1) {
        winnable.add(counts[mines]);
      }
    }
  }
  return winnable;
}

it("agrees with a brute force on which boards exist, for every R*C up to 20", () => {
  for (let rows = 1; rows <= 20; rows++) {
    for (let cols = 1; rows * cols <= 20; cols++) {
      const winnable = winnableMineCounts(rows, cols);
      for (let mines = 0; mines < rows * cols; mines++) {
        const built = oneClickBoard({ rows, cols }, mines) !== undefined;
        expect(built, `${rows} ${cols} ${mines}`).toBe(winnable.has(mines));
      }
    }
  }
});

it("builds boards that a simulated click wins", () => {
  const sides = [1, 2, 3, 4, 5, 6, 7, 9];
  for (const rows of sides) {
    for (const cols of [...sides, 32, 33]) {
      for (let mines = 0; mines < rows * cols; mines++) {
        const board = oneClickBoard({ rows, cols }, mines);
        if (!board) continue;
        const cells = toCells(board);
        expect([total(cells), cells[0][0]]).toEqual([mines, 0]);
        expect(total(naiveClick(cells, 0, 0))).toBe(rows * cols - mines);
      }
    }
  }
});
