// A line of single values. A reading costs 0 for what the statement says, and more for each guess.
import type { RowHint } from "./hint.ts";
import { isWhole } from "./match.ts";
import {
  decimalsOf,
  isNumber,
  isUnused,
  type Namer,
  namer,
  type PartialLayout,
  sizeAt,
} from "./place.ts";
import type { RowReading, Rows, Words } from "./proposals.ts";
import { FREE, type LayoutField, linesOf } from "./shape.ts";

export const MOST_VALUES = 9;
/** So many lines of one shape are no chance. */
export const ENOUGH_ROWS = 3;

/** A list of `count` names, or else the first that are new, the bounded before the rest. */
export function singleNames(row: RowHint, count: number, place: PartialLayout): Words {
  const { bounded, strings, spare } = place.told;
  const isNew = isUnused(place, row);
  const lists = row.lists.filter(({ length }) => length === count);
  const list = lists.find((names) => names.some(isNew));
  if (list) return list;
  const fresh = row.names.filter(isNew);
  const sure = fresh.filter((name) =>
    [...bounded, ...strings.keys(), ...row.lists.flat()].includes(name),
  );
  const again = lists[0] ?? row.names.filter((name) => row.tables.includes(name));
  if (again.length === count && sure.length < count) return again;
  const best = [...new Set([...sure, ...fresh])].slice(0, count);
  if (best.length === 0) return spare.names.filter(isNew).slice(0, count);
  return fresh.filter((name) => best.includes(name));
}

/** A field for each of the first `count` words of the rows. */
export function singles(
  names: Words,
  count: number,
  line: Rows,
  name: Namer = namer(line.place),
): LayoutField[] {
  const { rows, height, place } = line;
  const role = height ? "repeated" : linesOf(place.items).length > 1 ? "later" : "header";
  return Array.from({ length: count }, (_, at) => {
    const column = rows.flatMap((words) => words[at] ?? []);
    const decimals = decimalsOf(column, place);
    const areWhole = rows.length > 0 ? column.every(isWhole) : !place.told.strings.has(names[at]);
    if (decimals > 0 || areWhole)
      return name(names[at], role, { sizes: [], holds: "numbers", decimals });
    const sizes = column.some(({ length }) => length > 1) ? [FREE] : [];
    return name(names[at], role, { sizes, holds: "symbols" });
  });
}

function* valuesOf(line: Rows, count: number): Generator<RowReading> {
  const { hint, rows, height, place } = line;
  const { row } = hint;
  const { strings } = place.told;
  const names = singleNames(row, count, place);
  // In "a letter and two integers x and y", the names are those of the numbers.
  const numeric = rows[0]?.flatMap((word, at) => (isWhole(word) ? at : [])) ?? [];
  const areNumbers = numeric.length === names.length && names.length > 0;
  const placed = areNumbers ? rows[0].map((_, at) => names[numeric.indexOf(at)]) : names;
  const fields = singles(placed, count, line);
  const mayBeDigits = (at: number): boolean =>
    count === 1 || rows.some((one) => one[at].length > 1);
  const words = fields.filter(
    (one, at) => one.sizes[0] || (isNumber(one) && strings.has(one.said) && mayBeDigits(at)),
  );

  const isOpen =
    words.length > 0 || row.widths.every((one) => /^\d+$/.test(one) || names.includes(one));
  const isNamed = names.length === count && (isOpen || row.lists.includes(names));
  const isCounted = row.count === count;
  const isShown = isOpen && height && !row.count && rows.length > Math.min(count, ENOUGH_ROWS - 1);
  const isPlaced = areNumbers || names.length % count === 0;
  const doubts = isNamed || ((isCounted || isShown) && isPlaced) ? [] : [FREE];
  const arePairs = isShown && count === 2 && hint.sentences.length > 0;
  let cost = isCounted ? 0 : isNamed ? 0.3 : arePairs ? 0.8 : 1.6;
  if (names.length < count) cost += 0.5 + (height ? 0.1 * (count - names.length) : 0);
  if (count === 1) cost += words.length > 0 ? 4 : row.holds === "symbols" ? 0.6 : 0;

  // Digits may be a number after all. A string that stands alone is read as a table.
  if (words.every(isNumber)) yield { fields, cost: cost + (count > 1 ? words.length : 0), doubts };
  if (count === 1 || words.length === 0) return;
  for (const size of [
    ...words.flatMap(({ said }) => strings.get(said) ?? []),
    ...row.widths,
    FREE,
  ]) {
    const string = { sizes: [sizeAt(size, place, fields)], holds: "symbols" as const };
    const sized = fields.map((one) => (words.includes(one) ? { ...one, ...string } : one));
    yield { fields: sized, cost: cost + (size === FREE ? 0.3 * words.length : 0), doubts };
  }
}

export function singleValues(line: Rows): RowReading[] {
  const {
    hint: { row },
    rows,
    place,
  } = line;
  const told = [row.count, row.lists[0]?.length, row.names.filter(isUnused(place, row)).length];
  return [...new Set(rows.length > 0 ? [rows[0].length] : told)].flatMap((count = 0) =>
    count > 0 && count <= MOST_VALUES && rows.every(({ length }) => length === count)
      ? [...valuesOf(line, count)]
      : [],
  );
}
