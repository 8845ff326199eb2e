// Hunches about the lines beside a grid: listed cells, queries and single places.

import {
  allApart,
  coordinatePairs,
  differ,
  names,
  oneToALine,
  placesBefore,
} from "../rules/coordinates.ts";
import { couples } from "../rules/couples.ts";
import { type InputField, isSymbolic, type Scope } from "../rules/scope.ts";
import { apart, type Hunch } from "./hunch.ts";

const NOT_OF_PLACES = /\b(?:answer|solution|overlap|in the same (?:format|way))\b/;

/** The single numbers on each repeated line that the promise describes, or on all if it describes none. */
function repeatedLines(promise: string, { fields }: Scope): InputField[][] {
  const numbers = fields.filter(
    (one) => one.repeated && one.sizes.length === 0 && !isSymbolic(one),
  );
  const lines = [...new Set(numbers.map(({ line }) => line))];
  const own = lines.filter(({ sentences }) => sentences.includes(promise));
  return (own.length > 0 ? own : lines).map((line) => numbers.filter((one) => one.line === line));
}

const noRepeats: Hunch = {
  cue: /\b(?:distinct|different|same(?! time)|twice|once|(?:more than|at most) one|coincid\w+|unique|duplicate\w*|repeat\w*)\b|_\{i\}\)? ?≠/i,
  rules(scope, promise) {
    if (NOT_OF_PLACES.test(promise)) return [];
    const pairs = coordinatePairs(scope);
    const lines = repeatedLines(promise, scope);
    if (lines.length === 0) return couples(pairs).map((two) => [differ(two)]);
    return lines.flatMap((line) => {
      const own = pairs.filter(([row]) => line.includes(row));
      const keys = own.length > 0 ? own : [line.slice(0, 2)];
      return apart([...keys.map((key) => `distinct(${names(key)})`), ...couples(own).map(differ)]);
    });
  },
};

/** "No two pieces share a cell", where the pieces come in several lists. */
const separatePlaces: Hunch = {
  cue: /\b(?:distinct|different|same|share|coincid\w+|(?:no|not|never)\b.*\bboth)\b|\) ?≠ ?\(/i,
  rules(scope, promise) {
    const places = placesBefore(promise, scope);
    return places.length > 1 && oneToALine(places) && !NOT_OF_PLACES.test(promise)
      ? apart(allApart(places))
      : [];
  },
};

const inOrder: Hunch = {
  cue: /\b(?:(?:increasing|ascending|non-?decreasing|chronological|time) order|order of increasing|sorted)\b/,
  rules: (scope, promise) =>
    repeatedLines(promise, scope).flatMap(([{ name }]) => [
      [`sorted(${name})`],
      /non-?decreasing/.test(promise) ? [] : [`distinct(${name})`],
    ]),
};

/** "The cell (1, 1) is not among them." */
const sparedCells: Hunch = {
  cue: /\b(?:not|never|no|neither|empty|free)\b/i,
  rules(scope, promise) {
    const listed = scope.grids.some(isSymbolic)
      ? []
      : coordinatePairs(scope).filter(([row]) => row.repeated);
    const places = promise.match(/\(\w+, ?\w+\)/g) ?? [];
    return listed.flatMap((pair) => places.map((place) => [`(${names(pair)}) != ${place}`]));
  },
};

export const LIST_HUNCHES: readonly Hunch[] = [noRepeats, separatePlaces, inOrder, sparedCells];
