// Finds the layout of an answer with the input's search, and keeps it only if it owes nothing to the samples.
import { type Hint, NOTHING_TOLD, namesOf } from "../layout/hint.ts";
import { matchItems, type SampleCursor, type SampleLine, sampleLines } from "../layout/match.ts";
import { findLayout, startOf } from "../layout/search.ts";
import { FREE, type LayoutItem, linesOf } from "../layout/shape.ts";
import type { Branches } from "./branches.ts";

type Values = ReadonlyMap<string, bigint>;

/** A sample's answer, and the single numbers of each case of its input. */
export interface Solved {
  readonly cases: readonly Values[];
  readonly lines: readonly SampleLine[];
}

/** One case's answer, without its "Yes". */
export interface BuiltOutput {
  readonly values: Values;
  readonly lines: readonly SampleLine[];
}

export interface AnswerLayout extends Branches {
  readonly items: readonly LayoutItem[];
  readonly built: readonly BuiltOutput[];
}

/** Stands for the answers of later cases, where a sample has none. */
const MORE: SampleLine = { words: ["…"], afterBlank: false, at: 0 };

export function solved(items: readonly LayoutItem[], input: string, answer: string): Solved {
  const cursor = startOf({ lines: sampleLines(input), runsOn: false });
  const last = items.at(-1);
  const isCases = last?.kind === "cases";
  matchItems(isCases ? items.slice(0, -1) : items, cursor);
  const cases = isCases ? [] : [cursor.values];
  const closing = isCases && last.turns !== "to end" && "until" in last.turns ? 1 : 0;
  while (isCases && cursor.at < cursor.lines.length - closing && matchItems(last.body, cursor))
    cases.push(new Map(cursor.values));
  return { cases, lines: sampleLines(answer) };
}

function takeLine(cursor: SampleCursor, text: string | undefined): boolean {
  const line = cursor.lines[cursor.at]?.words.join(" ");
  const isThere = text !== undefined && line?.toLowerCase() === text.toLowerCase();
  if (isThere) cursor.at++;
  return isThere;
}

/** The cases that are not refused, if the whole answer fits. Without `items`, only the first of them, to the end. */
function builtIn(
  { cases, lines }: Solved,
  { refusal, assent }: Branches,
  items?: readonly LayoutItem[],
): BuiltOutput[] | undefined {
  const built: BuiltOutput[] = [];
  let at = 0;
  for (const values of cases) {
    const cursor = { lines, at, values: new Map(values) };
    if (!takeLine(cursor, refusal)) {
      if (assent !== undefined && !takeLine(cursor, assent)) return undefined;
      const start = cursor.at;
      if (!items) return [{ values, lines: lines.slice(start) }];
      if (!matchItems(items, cursor)) return undefined;
      built.push({ values, lines: lines.slice(start, cursor.at) });
    }
    at = cursor.at;
  }
  return at === lines.length ? built : undefined;
}

/** Whether the words give every size of an item, so that no right answer can have another. */
function isStated(item: LayoutItem, { row, sentences }: Hint): boolean {
  const [{ fields, guessed }] = linesOf([item]);
  if (guessed || item.kind === "either" || item.guessed) return false;
  // Only the samples show these, and a right answer may have other digits or rows.
  if (fields.some(({ decimals, holds }) => decimals || holds === "words")) return false;
  if (item.kind !== "line" && item.isNumbered) return false;
  const text = sentences.join(" ");
  if (
    /\b[Ee]ach of (?:these|the \S+) lines\b/.test(text) &&
    item.kind === "line" &&
    !fields[0].sizes[1]
  )
    return false;
  const singles = fields.filter(({ sizes }) => sizes.length === 0);
  if (singles.some(({ holds }) => holds !== "numbers") && !/character|letter/.test(text))
    return false;
  if (row.holds === "symbols" && fields.every(({ holds }) => holds === "numbers")) return false;
  const width = fields.at(-1)?.sizes.at(-1);
  if (width === undefined) return fields.length === (row.count ?? row.names.length);
  if (fields.slice(0, -1).some(({ sizes }) => sizes.length > 0)) return false;
  return width === FREE
    ? fields.length === 1 && !/(?<!non-?)empty/.test(text)
    : width === row.widths[0];
}

export function findAnswerLayout(
  hints: readonly Hint[],
  branches: Branches,
  samples: readonly Solved[],
  taken: readonly string[],
): AnswerLayout | undefined {
  const firsts = samples.flatMap((sample) => builtIn(sample, branches) ?? []);
  if (hints.length === 0 || firsts.length === 0) return undefined;
  const allNames = [...taken, ...hints.flatMap(({ row }) => namesOf(row))];
  const found = findLayout(
    { ...NOTHING_TOLD, hints, allNames, framings: ["single"] },
    firsts.map(({ values, lines }) => ({ values, lines: [...lines, MORE], runsOn: true })),
  );
  const items = found?.items ?? [];
  if (items.length !== hints.length || !items.every((item, at) => isStated(item, hints[at])))
    return undefined;
  const built = samples.map((sample) => builtIn(sample, branches, items));
  return built.every((all) => all !== undefined)
    ? { ...branches, items, built: built.flat() }
    : undefined;
}
