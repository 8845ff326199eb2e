// A line that holds an array or a string, or lines that make a grid.
import { isWhole } from "./match.ts";
import { decimalsOf, isNumber, isUnused, knownSizes, namer, type Priced, sizeAt } from "./place.ts";
import type { RowReading, Rows, Words } from "./proposals.ts";
import { FREE, fieldsOf, type LayoutField } from "./shape.ts";
import { sizeValue } from "./size-value.ts";
import { sentencesOn, tellsOfRange } from "./strings.ts";
import { ENOUGH_ROWS, singleNames, singles } from "./values.ts";

/** The least cost of a size that the statement does not give. */
const GUESS = 1.5;
/** The cost of a list that nothing counts. */
const LOOSE = 4.5;

export const derived = (name: string): string[] =>
  ["§ - 1", "§ + 1", "2*§", "2*§ + 1", "2*§ - 1"].map((size) => size.replace("§", name));

/** A pasted `2k` is a product in both of a grid's sides, or a power in both. */
const isOtherReading = (width: string, height = ""): boolean =>
  width !== height && width.replace("^", "*") === height.replace("^", "*");

function widthsFor(line: Rows, name: string, head: LayoutField[]): Priced<string>[] {
  const { hint, rows, height, place } = line;
  const { strings, sides, sentences } = place.told;
  const stated = [...hint.row.widths, ...(strings.get(name) ?? [])].map(
    (width, at): Priced<string> => [
      sizeAt(width, place, head),
      Math.min(1, 0.1 + at * 0.1) + (isOtherReading(width, height) ? 0.4 : 0),
    ],
  );
  if (head.length > 0) {
    const own = head.filter(isNumber).map((one): Priced<string> => [one.name, 2.5]);
    return [...stated.filter(([width]) => width !== String(hint.row.count)), ...own];
  }
  const [words = []] = rows;
  const isEven =
    height && rows.length >= ENOUGH_ROWS && rows.every(([one]) => one.length === words[0].length);
  const isAlone =
    hint.row.holds === "symbols" && words[0]?.length > 1 && knownSizes(place).length === 0;
  const isRanged =
    words.length < 2 && [...hint.sentences, ...sentencesOn(name, sentences)].some(tellsOfRange);
  return [
    ...stated,
    ...sides.filter(([side]) => side === height).map(([, width]): Priced<string> => [width, 0.6]),
    ...knownSizes(place).flatMap(([size, cost]): Priced<string>[] => [
      [size, GUESS + cost + (size === height ? 0.2 : 0)],
      ...derived(size).map((one): Priced<string> => [one, 3.6 + cost]),
    ]),
    [String(words.length > 1 ? words.length : (words[0]?.length ?? 0)), 2.7],
    [
      FREE,
      isRanged || (isAlone && !height) || rows.length === 0
        ? 0.7
        : isEven || hint.sentences.length === 0
          ? 3
          : 2,
    ],
  ];
}

function tableName(
  { hint: { row }, height, place }: Rows,
  isString: boolean,
  head: Words,
): string | undefined {
  const { bounded, spare, strings } = place.told;
  if (row.isAlike) return fieldsOf(place.items).findLast(({ sizes }) => sizes.length > 0)?.said;
  const isLikely = (name: string): boolean =>
    isString
      ? strings.has(name) || (height ? /^[sSt]$/ : /^[a-zST]$/).test(name)
      : bounded.includes(name);
  const all = [...row.tables, ...row.names.filter(isLikely), ...(isString ? [] : spare.tables)];
  const isWidth = (name: string): boolean =>
    row.widths.includes(name) && !row.tables.includes(name) && !strings.has(name);
  const names = all.filter((name) => !head.includes(name) && !isWidth(name));
  const mayRecur = (name: string): boolean =>
    row.tables.includes(name) && (!isString || strings.has(name) || isUnused(place, row)(name));
  return names.find(isUnused(place)) ?? names.find(mayRecur);
}

/** The n of "a string of length n", where no line reads it. */
function unreadLength({ hint: { row }, place }: Rows, said = ""): string | undefined {
  const { bounded, strings, spare, sentences, hints } = place.told;
  const isTaken = (name: string): boolean =>
    fieldsOf(place.items).some(({ lengthName }) => lengthName === name) ||
    hints.some(({ row: { lists } }) => lists !== row.lists && lists.flat().includes(name));
  const inStory = spare.names.filter((name) =>
    sentences.some((text) => text.includes(`string of length ${name}`)),
  );
  return [...row.widths, ...(strings.get(said) ?? []), ...inStory]
    .filter(isUnused(place))
    .find((one) => one !== said && bounded.includes(one) && !isTaken(one));
}

/** The table may follow `lead` single values, as in `k a_1 … a_k`. */
export function* tables(line: Rows, lead: number): Generator<RowReading> {
  const {
    hint: { row },
    height,
    place,
  } = line;
  if (line.rows.some(({ length }) => length < lead)) return;
  if (lead > 0 && row.widths.length === 0 && line.rows.every(({ length }) => length === lead))
    return;
  const counter = row.widths.filter(isUnused(place, row)).find((one) => row.names.includes(one));
  const names = lead === 1 && counter ? [counter] : singleNames(row, lead, place);
  if (names.length < lead && lead > 1) return;
  const head = singles(names, lead, line);
  const rows = line.rows.map((words) => words.slice(lead));
  const words = rows.flat();
  const areSpaced = rows.some(({ length }) => length > 1);
  const decimals = decimalsOf(words, place);
  const kinds: Priced<LayoutField["holds"]>[] = [["numbers", row.holds === "symbols" ? 0.4 : 0]];
  if (!decimals) kinds.push(["symbols", row.holds === "symbols" ? 0 : 0.4]);
  if (!decimals && areSpaced && !words.every(isWhole)) kinds.push(["spaced symbols", 0.5]);
  if (kinds.length === 3 && lead === 0) kinds.push(["words", 0.7]);
  const areRagged = lead === 0 && !height && rows.some(({ length }) => length !== rows[0].length);
  const values = new Map(place.cursors[0]?.values);
  for (const [at, one] of head.entries())
    if (isWhole(line.rows[0]?.[at] ?? "")) values.set(one.name, BigInt(line.rows[0][at]));
  for (const [holds, kindCost] of kinds) {
    if (holds === "symbols" && areSpaced) continue;
    const said = tableName(line, holds !== "numbers", names);
    for (const [width, widthCost] of widthsFor(line, said ?? "", head)) {
      // A list is of any length only if the samples show several.
      const isLoose = width === FREE && holds !== "symbols";
      if (width === "0" || width === "1" || (isLoose && (holds !== "numbers" || !areRagged)))
        continue;
      const cells = rows[0] && width !== FREE ? sizeValue(width, values) : 0;
      if (cells !== 0 && cells !== (holds === "symbols" ? rows[0][0] : rows[0])?.length) continue;
      const isGrid = height !== undefined && width !== FREE && lead === 0;
      const role = holds === "numbers" ? (isGrid ? "matrix" : "array") : isGrid ? "grid" : "string";
      const lengthName = width === FREE && !height ? unreadLength(line, said) : undefined;
      const sizes = isGrid ? [height, width] : [width];
      const field = namer(place, head)(said, role, { sizes, holds, decimals, lengthName });
      // Values that are listed by name, or that stand in twos or threes on many lines, are single ones.
      const areFew =
        /^[23]$/.test(width) && holds !== "symbols" && /[a-z]/i.test(height ?? "") && row.count;
      // So are pairs below a grid.
      const arePlaces =
        cells === 2 &&
        !lead &&
        widthCost >= GUESS &&
        fieldsOf(place.items).some(({ sizes }) => sizes[1]);
      const areSingle =
        areFew || arePlaces || row.lists.some(({ length }) => String(length) === width);
      const cost =
        (isLoose ? LOOSE : lengthName ? 0.7 : widthCost) +
        kindCost +
        (lead > 0 ? 0.4 : 0) +
        (areSingle ? 0.9 : 0);
      const isStated = (width === FREE ? !isLoose : widthCost < GUESS) && names.length === lead;
      yield { fields: [...head, field], cost, doubts: isStated ? [] : [width] };
    }
  }
}
