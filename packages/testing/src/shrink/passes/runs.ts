import {
  allLines,
  type Case,
  eachLeaf,
  eachNumber,
  LINES,
  repeatsAround,
  type Table,
  timesOf,
  type Value,
  valueAt,
  type Whole,
} from "@gridsmith/io";
import type { Edit } from "../edit.ts";
import { type Pass, runLengths, runStarts, sweep } from "../pass.ts";
import { type DimensionValue, extentsOf, lengthOf, roomOf } from "./sizes.ts";

const MOST_STARTS_TO_PAIR = 6;
const MOST_READINGS = 4;

/** Drops halves, then quarters, and in the end single rows, columns and turns, wherever they are. */
export const dropRuns: Pass = async (target) => {
  const { format, pieces } = target;
  for (const extent of extentsOf(format, target.current(), pieces)) {
    for (const run of runLengths(lengthOf(extent, target.current()), pieces)) {
      await sweep(target, () =>
        run > roomOf(extent, target.current(), format) ? [] : cutsOf(extent, target.current(), run),
      );
    }
  }
  for (const repeat of allLines(format)) {
    if (repeat.kind !== "repeat" || timesOf(repeat.count)) continue;
    const [{ name, scope }] = LINES.reads(repeat.body);
    const turns = () => longestList(target.current()[name], scope.indexOf(repeat));
    for (const length of runLengths(turns(), pieces)) {
      await sweep(target, () =>
        runStarts(turns(), length).map((start) => ({ drop: { repeat, start, length } })),
      );
    }
  }
};

function longestList(value: Value, depth: number): number {
  if (!Array.isArray(value)) return 0;
  return value.reduce(
    (most: number, inner) => Math.max(most, depth > 0 ? longestList(inner, depth - 1) : 0),
    value.length,
  );
}

function cutsOf(extent: DimensionValue, testCase: Case, length: number): Edit[] {
  const { square, coordinates } = extent.dimension;
  const lines = fingerprints(extent, testCase);
  // Of two equal runs side by side, dropping either leaves the same.
  const starts = runStarts(lines.length, length).filter(
    (start, at) =>
      at < 2 ||
      lines
        .subarray(start, start + length)
        .some((line, step) => line !== lines[start - length + step]),
  );
  const cut = (rows: number, cols: number, across?: boolean[]): Edit => ({
    cuts: [{ ...extent, length, start: { rows, cols }, across }],
  });
  if (!square) return starts.map((at) => cut(at, at));
  // A square loses as many columns as rows, but not necessarily the same ones.
  const partners = starts.length <= MOST_STARTS_TO_PAIR ? starts : starts.slice(0, 2);
  const inDoubt = coordinates.some(({ axis }) => !axis);
  const readings = readingsOf(coordinates.length, inDoubt);
  const apart = (rows: number, cols: number) => readings.map((across) => cut(rows, cols, across));
  const pairs = starts.flatMap((at) =>
    partners.flatMap((other) => (other === at ? [] : [...apart(at, other), ...apart(other, at)])),
  );
  return [...starts.map((at) => cut(at, at)), ...pairs];
}

/** Where no rule says which coordinates are columns, each even split of them is tried. */
function readingsOf(groups: number, inDoubt: boolean): boolean[][] {
  if (!inDoubt || groups > 6) return [[]];
  const all = Array.from({ length: 2 ** groups }, (_, bits) =>
    Array.from({ length: groups }, (_, at) => ((bits >> (groups - 1 - at)) & 1) === 1),
  );
  return all
    .filter((across) => Math.abs(2 * across.filter(Boolean).length - groups) <= 1)
    .slice(0, MOST_READINGS);
}

/** A hash of all that stands at each place along a dimension. */
function fingerprints({ dimension, turns }: DimensionValue, testCase: Case): Int32Array {
  const lines = new Int32Array(lengthOf({ dimension, turns }, testCase));
  const mix = (at: number, value: Whole) => {
    lines[at] =
      Math.imul(lines[at] ^ (lines[at] >>> 15), 0x2c1b3c6d) + (Number(value) % 2 ** 31) + 1;
  };
  const own = ({ name }: { name: string }) => valueAt(testCase[name], turns);
  for (const { table, axis } of dimension.tables) {
    eachLeaf(own(table), (leaf) => {
      const scale = lines.length / (leaf as Table)[axis];
      eachNumber(leaf, (value, row, col) =>
        mix(Math.floor((axis === "rows" ? row : col) * scale), value),
      );
    });
  }
  for (const repeat of dimension.repeats) {
    for (const variable of LINES.reads(repeat.body)) {
      const depth = repeatsAround([variable]).indexOf(repeat) - turns.length;
      eachNumber(own(variable), (value, _row, _col, at) => mix(at[depth], value));
    }
  }
  for (const variable of dimension.coordinates.flatMap(({ variables }) => variables)) {
    eachNumber(own(variable), (value) => {
      for (const shift of [-1, 0]) mix(Number(value) + shift, value);
    });
  }
  return lines;
}
