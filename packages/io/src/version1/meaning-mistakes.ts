import { listed, quoted } from "../words.ts";
import type { Bounds, GridItem, JsonFormat, JsonSize } from "./format.ts";
import type { Mistake } from "./mistake.ts";

type Range = { min: number; max: number };
type Path = readonly PropertyKey[];

/** What a schema cannot see: names that refer to nothing, empty ranges, sizes below zero. */
export function meaningMistakes(format: JsonFormat): Mistake[] {
  const mistakes: Mistake[] = [];
  const report = (path: Path, fix: string) => mistakes.push({ path, fix });
  const taken = new Set<string>();
  /** The numbers that may be referred to here, with every value that each could have. */
  const numbers = new Map<string, Range>();

  function declare(name: string, path: Path): void {
    if (taken.has(name)) report(path, `uses the name ${quoted(name)} again; choose another`);
    taken.add(name);
  }

  function rangeOf(size: JsonSize, path: Path): Range {
    if (typeof size === "number") return { min: size, max: size };
    const range = numbers.get(size);
    if (range) return range;
    const choices = listed(["a whole number", ...[...numbers.keys()].map(quoted)], "or");
    report(path, `names ${quoted(size)}, which is not an earlier single number; use ${choices}`);
    return { min: 1, max: 1 };
  }

  function checkBounds(bounds: Bounds, path: Path): Range {
    const { min } = rangeOf(bounds[0], [...path, 0]);
    const { max } = rangeOf(bounds[1], [...path, 1]);
    if (min > max) report(path, "allows no value; put the smaller bound first");
    return { min, max };
  }

  function checkSize(size: JsonSize, path: Path, least: number = 1): void {
    const { min } = rangeOf(size, path);
    if (typeof size === "number" && size < least) report(path, `should be at least ${least}`);
    else if (min < 0) report(path, `can be as low as ${min}; raise its lower bound to 0 or more`);
  }

  function checkSymbols({ cells, exactly = {} }: GridItem, path: Path): void {
    const repeated = [...cells].find((symbol, index) => cells.indexOf(symbol) < index);
    if (repeated) report([...path, "cells"], `lists ${quoted(repeated)} twice; remove one`);
    for (const [symbol, count] of Object.entries(exactly)) {
      const at = [...path, "exactly", symbol];
      if (![...cells].includes(symbol)) report(at, `should be one symbol of ${quoted(cells)}`);
      checkSize(count, at, 0);
    }
  }

  const count = typeof format.cases === "object" && "count" in format.cases && format.cases.count;
  if (count) {
    checkSize(count[0], ["cases", "count", 0], 0);
    checkSize(count[1], ["cases", "count", 1]);
    checkBounds(count, ["cases", "count"]);
  }
  for (const [index, item] of format.case.entries()) {
    const path = ["case", index];
    if ("ints" in item) {
      const names = Object.keys(item.ints);
      if (names.length === 0) report([...path, "ints"], "should name at least one number");
      if (item.lines !== undefined) checkSize(item.lines, [...path, "lines"]);
      for (const name of names) {
        declare(name, [...path, "ints", name]);
        numbers.set(name, checkBounds(item.ints[name], [...path, "ints", name]));
      }
      // A repeated line's numbers bound each other, but have no one value afterwards.
      if (item.lines !== undefined) for (const name of names) numbers.delete(name);
      continue;
    }
    declare("grid" in item ? item.grid : item.matrix, [
      ...path,
      "grid" in item ? "grid" : "matrix",
    ]);
    checkSize(item.rows, [...path, "rows"]);
    checkSize(item.cols, [...path, "cols"]);
    if ("grid" in item) checkSymbols(item, path);
    else checkBounds(item.values, [...path, "values"]);
  }
  return mistakes;
}
