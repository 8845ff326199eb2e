// The items that one hint could stand for, each with a cost.
import { SPEAKS_OF_KINDS, toldForms } from "./forms.ts";
import type { Hint } from "./hint.ts";
import { type SampleCursor, sampleDecimals } from "./match.ts";
import { isUnused, knownSizes, namer, type PartialLayout, type Priced } from "./place.ts";
import { FREE, type LayoutField, type LayoutItem, type LayoutLine, type Loop } from "./shape.ts";
import { sizeValue } from "./size-value.ts";
import { derived, tables } from "./tables.ts";
import { MOST_VALUES, singles, singleValues } from "./values.ts";

export type Proposal = Priced<LayoutItem>;

export type Words = readonly string[];

/** A line to be explained: its hint, how many such there are, and their words in the samples. */
export interface Rows {
  readonly hint: Hint;
  readonly height: string | undefined;
  readonly rows: readonly Words[];
  readonly place: PartialLayout;
}

export interface RowReading {
  readonly fields: readonly LayoutField[];
  readonly cost: number;
  readonly doubts: Words;
}

const WORDS_LOOKED_AT = 400;
const MOST_KINDS = 6;
const KIND = /^(?:-?\w+|\W{1,2})$/;

/** Lines of several kinds. The samples tell how many values each has, and the statement their names. */
function choice(line: Rows): Proposal | undefined {
  const { hint, rows, place } = line;
  const { row, sentences } = hint;
  const stated = row.forms ?? [];
  const types = [...new Set([...stated, ...rows].map(([type = ""]) => type))];
  const text = sentences.join(" ");
  const mayHaveTypes =
    text === "" || SPEAKS_OF_KINDS.test(text) || /\b(?:types?|either|If)\b/.test(text);
  const lengths = new Set(rows.map(({ length }) => length));
  if (Math.max(...lengths) > MOST_VALUES || (lengths.has(1) && text === "")) return undefined;
  if (types.length < 2 || types.length > MOST_KINDS || !types.every((type) => KIND.test(type)))
    return undefined;
  if (stated.length === 0 && !(lengths.size > 1 && mayHaveTypes)) return undefined;
  const isNew = isUnused(place, row);
  const name = namer(place);
  let told: string[][] | undefined;
  if (types.every((type) => /^\d$/.test(type))) types.sort();
  const body = types.map((type): LayoutLine => {
    const own = rows.filter(([first]) => first === type).map((words) => words.slice(1));
    const fitting = (forms: readonly Words[]): Words | undefined =>
      forms.find((one) => one[0] === type && one.length - 1 === (own[0] ?? one.slice(1)).length);
    let form = own[0]?.length === 0 ? [type] : fitting(stated);
    if (!form && text !== "") {
      told ??= toldForms([...sentences, ...place.told.sentences]);
      form = fitting(told.map((one) => one.filter((word, at) => at === 0 || isNew(word))));
    }
    const count = (own[0] ?? form?.slice(1) ?? []).length;
    const word: LayoutField = { name: type, said: type, sizes: [], holds: "its name" };
    const fields = [word, ...singles(form?.slice(1) ?? [], count, { ...line, rows: own }, name)];
    return { kind: "line", fields, guessed: !form, sentences };
  });
  const cost = body.some(({ guessed }) => guessed) ? (text ? 2.8 : 5) : told ? 1 : -0.1;
  return [{ kind: "either", body }, cost];
}

function rowsAt({ cursors }: PartialLayout, height: string | undefined): Words[] | undefined {
  const rows: Words[] = [];
  for (const { lines, at, values } of cursors) {
    const count = height === undefined ? 1 : sizeValue(height, values);
    if (count === undefined || (height !== undefined && at + count > lines.length))
      return undefined;
    const most = Math.ceil(WORDS_LOOKED_AT / (lines[at]?.words.length ?? 1)) + 1;
    rows.push(...lines.slice(at, at + Math.min(count, most)).map(({ words }) => words));
  }
  return rows;
}

export const repeatOf = (count: string, body: readonly LayoutItem[], doubts: Words): Loop => ({
  kind: "repeat",
  turns: { count },
  body,
  guessed: doubts.length > 0,
  doubts,
});

/** The readings of a hint as one line or, given a height, as that many. `doubted` is what is in doubt already. */
export function* propose(
  hint: Hint,
  height: string | undefined,
  doubted: Words,
  place: PartialLayout,
): Generator<Proposal> {
  const rows = rowsAt(place, height);
  if (!rows) return;
  const lineOf = (fields: readonly LayoutField[], own: Words): LayoutLine => {
    const doubts = [...doubted, ...own];
    return { kind: "line", fields, guessed: doubts.length > 0, doubts, sentences: hint.sentences };
  };
  const digits = (): number =>
    new Set(rows.map((words) => words.map((word) => sampleDecimals([word])).join())).size;
  const all = { hint, height, rows, place };
  const sequences = [0, 1, 2, 3].flatMap((lead) => [...tables(all, lead)]);
  for (const { fields, cost, doubts } of [...singleValues(all), ...sequences]) {
    // A format fixes the number of digits after the point, which the samples may not.
    const isRounded =
      fields.some(({ decimals }) => decimals && decimals !== place.told.decimals) && digits() > 1;
    const line = lineOf(fields, isRounded ? [FREE] : doubts);
    // Part of a hint is only worth reading for names that are new.
    const reused = hint.isPart ? fields.filter(({ name, said }) => name !== said).length : 0;
    const isOne = height === undefined || fields[0].sizes.length === 2;
    yield [isOne ? line : repeatOf(height, [line], doubted), cost + reused];
  }
  if (height === undefined) return;
  // Rows that form a triangle. A first row of one value has been taken for a name, such as `A1`.
  for (const width of rows[0]?.length === rows[1]?.length ? [] : ["i", `${height} + 1 - i`]) {
    const sizes = [width.replace(" - 1 + 1", "")];
    const said = hint.row.tables[0]?.replace(/\d$/, "");
    const line = lineOf([namer(place)(said, "array", { sizes, holds: "numbers" })], []);
    yield [{ ...repeatOf(height, [line], doubted), isNumbered: true }, 1];
  }
  const either = choice(all);
  if (either) yield [repeatOf(height, [either[0]], doubted), either[1]];
}

/** How many lines from the cursor on look alike. */
function runAt({ lines, at }: SampleCursor): number {
  const shape = (row: number): string => {
    const words = lines[row]?.words ?? [];
    return words.length === 1 ? `${words[0]?.length} symbols` : `${words.length} words`;
  };
  let end = at + 1;
  while (end < lines.length && !lines[end]?.afterBlank && shape(end) === shape(at)) end++;
  return end - at;
}

/** The readings of a hint with any height that the samples allow. One without words is a guess in any case. */
export function* proposeAnyHeight(hint: Hint, place: PartialLayout): Generator<Proposal> {
  const [cursor] = place.cursors;
  const known = knownSizes(place);
  const run = runAt(cursor);
  const { words } = cursor.lines[cursor.at];
  const side = words.length > 1 ? words.length : words[0].length;
  const fixed = [...new Set([run, side])].filter((rows) => rows > 1 && run % rows === 0);
  const heights: Priced<string | undefined>[] = [
    [undefined, 0],
    // Rows come before columns, where a square sample would allow either order.
    ...known.map(([name, cost]) => [name, cost * 1.5] as const),
    ...fixed.map((rows) => [String(rows), rows === side ? 0.8 : 1.6] as const),
    ...known.flatMap(([name, cost]) => derived(name).map((size) => [size, 2 + cost] as const)),
  ];
  const isBare = hint.sentences.length === 0;
  const tried = new Set<string>();
  for (const [height, extra] of heights) {
    // A formula is only worth trying if no plain name has the same value.
    const values = place.cursors.map((one) => height && sizeValue(height, one.values)).join();
    if (extra >= 2 && tried.has(values)) continue;
    tried.add(values);
    const doubts = isBare || hint.counts || !height ? [FREE] : [height];
    for (const [item, cost] of propose(hint, height, doubts, place)) yield [item, cost + extra];
  }
  if (isBare && run > 1 && words.length === 1) {
    const fields = [namer(place)("G", "grid", { sizes: [FREE, FREE], holds: "symbols" })];
    const item: LayoutLine = { kind: "line", fields, guessed: true, sentences: [] };
    yield [item, cursor.lines[cursor.at + run]?.afterBlank ? 3 : 5];
  }
}
