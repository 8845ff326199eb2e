import { bottomOf, fraction, isBelow, overOneBottom, topOf } from "./fractions.js";

// A value is a BigInt or a fraction, a string of symbols, `{ cells, sizes }` for an array or a grid, or `{ tuple }`.

/** Thrown for an input that is not legal. */
export class Illegal extends Error {}
export class NoSuchCell extends Illegal {}

export function demand(condition, reason) {
  if (!condition) throw new Illegal(reason);
}

export const cellsOf = (value) => value.cells ?? [value];

export function rowsOf({ cells, sizes: [rows, cols] }) {
  if (cols === undefined) return [cells];
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

export function columnsOf({ cells, sizes: [rows, cols] }) {
  return Array.from({ length: cols }, (_, col) =>
    Array.from({ length: rows }, (_, row) => cells[row * cols + col]),
  );
}

export function same(a, b) {
  if (a.tuple) return a.tuple.every((part, place) => same(part, b.tuple[place]));
  return typeof a === "string" ? a.includes(b) || b.includes(a) : String(a) === String(b);
}

function floorDivide(a, b) {
  demand(b !== 0n, "division by zero");
  return a % b !== 0n && a < 0n !== b < 0n ? a / b - 1n : a / b;
}

function power(base, exponent) {
  if (base.top) return fraction(power(base.top, exponent), power(base.bottom, exponent));
  if (base === 10n && exponent < 0n) return fraction(1n, power(base, -exponent));
  // The bound keeps a damaged exponent from taking all memory; its own rule refuses it anyway.
  demand(exponent >= 0n && (exponent < 10_000n || base * base <= 1n), "exponent out of range");
  return base ** exponent;
}

const ARITHMETIC = {
  "+": overOneBottom((a, b, bottom) => fraction(a + b, bottom)),
  "-": overOneBottom((a, b, bottom) => fraction(a - b, bottom)),
  "*": (a, b) => fraction(topOf(a) * topOf(b), bottomOf(a) * bottomOf(b)),
  "/": floorDivide,
  "%": overOneBottom((a, b, bottom) => fraction(a - b * floorDivide(a, b), bottom)),
  "^": power,
  min: (...all) => all.find((a) => all.every((b) => !isBelow(b, a))),
  max: (...all) => all.find((a) => all.every((b) => !isBelow(a, b))),
  abs: (a) => (isBelow(a, 0n) ? fraction(-topOf(a), bottomOf(a)) : a),
};

/** Applies `action` once, or to each element if one of the values has elements. */
export function elementwise(values, action) {
  const many = values.find((value) => value.cells);
  if (!many) return action(...values);
  const at = (place) => values.map((value) => (value.cells ? value.cells[place] : value));
  return { cells: many.cells.map((_, place) => action(...at(place))) };
}

export const addUp = (numbers) => numbers.reduce(ARITHMETIC["+"], 0n);
const row = (cells) => ({ cells, sizes: [cells.length] });
const lines = (all) => row(all.map((line) => `[${line}]`));

const OF_WHOLE_VALUES = {
  count: (value, ...wanted) =>
    BigInt(value.cells.filter((cell) => wanted.some((one) => same(cell, one))).length),
  total: (value) => addUp(value.cells),
  border: (value) =>
    row(
      rowsOf(value).flatMap((cells, r, all) =>
        cells.filter(
          (_, c) => r === 0 || r === all.length - 1 || c === 0 || c === cells.length - 1,
        ),
      ),
    ),
  diagonal: (value) => row(rowsOf(value).flatMap((cells, r) => cells.slice(r, r + 1))),
  rows: (value) => lines(rowsOf(value)),
  columns: (value) => lines(columnsOf(value)),
};

function part({ cells, sizes }, indexes, world) {
  const spans = sizes.map((size, axis) => {
    const { at, from = at, to = at } = indexes[axis] ?? {};
    if (!from) return { first: 0, count: size };
    const [first, last] = [from, to].map((end) => Number(evaluate(end, world)));
    if (first < 1 || last > size) throw new NoSuchCell("no such cell");
    return { first: first - 1, count: Math.max(0, last - first + 1), single: at };
  });
  const [down, across] = sizes.length === 2 ? spans : [{ first: 0, count: 1 }, spans[0]];
  const picked = [];
  for (let r = down.first; r < down.first + down.count; r++) {
    for (let c = across.first; c < across.first + across.count; c++) {
      picked.push(cells[r * sizes.at(-1) + c]);
    }
  }
  const left = spans.filter(({ single }) => !single).map(({ count }) => count);
  return left.length === 0 ? picked[0] : { cells: picked, sizes: left };
}

/** `world.get(name)` is a name's value, and `world.sum(expression)` adds over the whole input. */
export function evaluate(node, world) {
  if ("number" in node) return node.number;
  if ("symbols" in node) return node.symbols;
  if (node.word) return row([...node.word]);
  if (node.tuple) return { tuple: node.tuple.map((item) => evaluate(item, world)) };
  if (node.name) {
    const value = world.get(node.isList ? `${node.name}[]` : node.name);
    return node.indexes.length > 0 ? part(value, node.indexes, world) : value;
  }
  if (node.call === "sum") return world.sum(node.args[0]);
  const args = node.args.map((arg) => evaluate(arg, world));
  return OF_WHOLE_VALUES[node.call]?.(...args) ?? elementwise(args, ARITHMETIC[node.call]);
}
