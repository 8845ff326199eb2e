// An Input section that draws the input, as AtCoder's do:
//   H W
//   S_{1,1} … S_{1,W}
//   …
//   S_{H,1} … S_{H,W}
import { EXPRESSION, phrase } from "../formula/phrases.ts";
import { BRACED } from "../formula/tokens.ts";
import { findForms, formOf } from "./forms.ts";
import { EMPTY_ROW, type Hint, type RowHint } from "./hint.ts";
import { scalarName, sizeReadings } from "./names.ts";
import { stringLengths } from "./strings.ts";

interface Entry {
  readonly word: string;
  readonly places: readonly string[];
}

interface Drawn {
  readonly entries: readonly Entry[];
  /** Whether entries are left out, and whether the ones shown touch. */
  readonly elided: boolean;
  readonly joined: boolean;
  readonly text: string;
}

const ENTRY = new RegExp(String.raw`([A-Za-z]+\d*|\d+|[-+?!])(?:_(${BRACED}))?`, "g");
const DOTS = /^(?:[…:\s]|‹\.›|\.)+$/;
const PLACEHOLDER = /^(case|test|testcase|query|event|op|operation|description)$/i;

function drawn(line: string): Drawn | undefined {
  const text = line
    .replace(/[‹›]/g, "")
    .replace(/^(query|case|description)(?: of \w+)? (\w)$/i, "$1_{$2}");
  if (DOTS.test(line)) return { entries: [], elided: true, joined: false, text };
  const entries = [...text.matchAll(ENTRY)].map(({ 1: word = "", 2: subscript }) => ({
    word,
    places:
      subscript
        ?.slice(1, -1)
        .replace(/\s/g, "")
        .split(/,(?![^{]*\})/) ?? [],
  }));
  const isProse =
    entries.filter(({ word, places }) => /[a-z]{3}/.test(word) && places.length === 0).length > 1;
  if (isProse || /[^\s…]/.test(text.replace(ENTRY, ""))) return undefined;
  return {
    entries,
    elided: text.includes("…"),
    joined: !/[\w}] +[A-Za-z]/.test(text) && !/\} …/.test(text),
    text,
  };
}

/** Whether a line only shows values, as `A_{1} … A_{N}` does. A word must be one of `names`, or it may be prose. */
export const isDrawnLine = (line: string, names: readonly string[]): boolean =>
  drawn(line)?.entries.every(
    ({ word, places }) => places.length > 0 || !/.[a-z]/.test(word) || names.includes(word),
  ) === true;

/** The runs of drawn lines between the sentences. */
function drawings(lines: readonly string[]): Drawn[][] {
  const runs: Drawn[][] = [[]];
  for (const line of lines.map(drawn)) {
    if (line) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** A drawing is announced, or else has a line of dots. */
export function isTemplate(lines: readonly string[]): boolean {
  const [first = []] = drawings(lines);
  const announces = (line: string): boolean =>
    /\b(?:format|form|as follows)\b/.test(line) && /standard input|is given/i.test(line);
  return (
    first.length > 0 &&
    (lines.slice(0, 2).some(announces) ||
      (isDrawnLine(lines[1] ?? "", []) && first.some(({ entries }) => entries.length === 0)))
  );
}

const wordsOf = (line: Drawn | undefined): string =>
  [...new Set(line?.entries.map(({ word }) => word))].join(" ");

/** The place that all of a line's entries start with: the number of its turn, if it is repeated. */
const turnOf = (line: Drawn | undefined): string | undefined => {
  const turn = line?.entries[0]?.places[0];
  return line?.entries.every(({ places }) => [turn, "i"].includes(places[0])) ? turn : undefined;
};

const withPlaces = (line: Drawn, change: (entry: Entry) => readonly string[]): Drawn => ({
  ...line,
  entries: line.entries.map((entry) => ({ ...entry, places: change(entry) })),
});

/** Parts the places of `A_{11}` and `A_{HW}`, and puts the turn first where it is last, as in `s_{x,1} s_{y,1}`. */
function inOrder(lines: readonly Drawn[]): Drawn[] {
  const all = lines.flatMap(({ entries }) => entries);
  const parted = ({ word, places }: Entry): readonly string[] =>
    /^\d\d$/.test(all.find((one) => one.word === word)?.places.join() ?? "")
      ? (/^(\([^()]*\)|\d(?=\d|\w[-_\d]|\w$)|\d*[A-Za-z](?:-1)?)(.+)$/
          .exec(places[0] ?? "")
          ?.slice(1) ?? places)
      : places;
  return lines.map((whole) => {
    const line = withPlaces(whole, parted);
    const turned = withPlaces(line, ({ places }) => [...places].reverse());
    return !turnOf(line) && turnOf(turned) ? turned : line;
  });
}

/** A line of one turn, without the turn's number. */
const inTurn = (line: Drawn, turn: string): Drawn =>
  withPlaces(line, ({ places }) =>
    places
      .slice([turn, "i"].includes(places[0]) ? 1 : 0)
      .map((place) => place.replace(`_{${turn}}`, "")),
  );

/** If the first lines come again with other numbers: how many make a turn, and where the last turn ends. */
function repetition(lines: readonly Drawn[]): { length: number; end: number } | undefined {
  const turn = turnOf(lines[0]);
  const isDots = (at: number): boolean => lines[at]?.entries.length === 0;
  let length = 1;
  while (turn && turnOf(lines[isDots(length) ? length + 1 : length]) === turn) length++;
  const words = lines.slice(0, length).map(wordsOf);
  const isLater = (line: Drawn | undefined): boolean =>
    words.includes(wordsOf(line)) && ![turn, undefined].includes(line?.entries[0]?.places[0]);
  let end = length;
  while (isDots(end) || isLater(lines[end])) end++;
  const second = lines.slice(length, end).find(({ entries }) => entries.length > 0);
  return turn && wordsOf(second) === words[0] ? { length, end } : undefined;
}

export function templateHints(
  lines: readonly string[],
  sentences: readonly string[],
  given: readonly string[] = [],
): Hint[] {
  const [main = [], ...inner] = drawings(lines).map(inOrder);
  const known = new Set(given);

  /** How many places run from one to the other. The last may be defined elsewhere, as in "where L = 2N". */
  function extent(first = "1", last = ""): string[] {
    if (/^\d$/.test(last) && !/^\d+$/.test(first)) return extent(last, first);
    const defined = /^\w$/.test(last) && phrase`\b${last} ?= ?(${EXPRESSION})`.exec(lines.join());
    const sizes = sizeReadings(defined && !known.has(last) ? defined[1] : last, known, false);
    const more = 1 - Number(first);
    return (Number.isNaN(more) ? [] : sizes).map((size) => {
      const [, base = "", less = "0"] = /^(.*?)(?: - (\d+))?$/.exec(size) ?? [];
      const rest = more - Number(less);
      if (/^\d+$/.test(base)) return String(Number(base) + rest);
      return rest === 0 ? base : `${base} ${rest < 0 ? "-" : "+"} ${Math.abs(rest)}`;
    });
  }

  /** `X_1 X_2 X_3` are three names where the constraints take them one by one. */
  const areNames = (word: string): boolean =>
    sentences.every((text) => !phrase`\b${word}_\{[i-k]`.test(text)) ||
    sentences.some((text) => /[≤<]/.test(text) && text.includes(`${word}_{2}`) && !/…/.test(text));

  function namedRow(names: string[]): RowHint {
    const lengths = names.length === 1 && stringLengths(names[0], sentences);
    const tables = names.length === 1 ? names : [];
    const row = { ...EMPTY_ROW, names, lists: [names], tables };
    return lengths
      ? {
          ...row,
          holds: "symbols",
          widths: lengths.flatMap((size) => sizeReadings(size, known, false)),
        }
      : { ...row, count: names.length };
  }

  function rowOf({ entries, elided, joined }: Drawn, isRepeated: boolean): RowHint {
    const { word, places } = entries[entries.length - 1];
    const run = entries.filter((one) => one.word === word);
    const isWhole = run.length === entries.length;
    const isLong = run.length > (!isWhole ? 3 : isRepeated || joined ? 1 : 2);
    const isRun = elided || (isLong && (isRepeated || joined || !areNames(word)));
    // Names that take turns, as in `x_1 y_1 … x_M y_M`, make one array.
    const isAgain = (one: Entry): boolean =>
      one.word === word || entries.some((other) => other !== one && other.word === one.word);
    const names = entries
      .filter((one) => !isRun || !isAgain(one))
      .map((one) => scalarName({ word: one.word, subscript: one.places.join("") }, false));
    for (const name of names) known.add(name);
    if (!isRun) return namedRow(names);
    const tables = [...new Set(entries.filter(isAgain).map((one) => one.word))];
    const widths = elided ? extent(run[0].places.at(-1), places.at(-1)) : [String(run.length)];
    return {
      names,
      lists: [names],
      tables,
      widths: widths.map((width) => (tables.length > 1 ? `${tables.length}*${width}` : width)),
      holds: joined ? "symbols" : "numbers",
    };
  }

  /** What a line such as `query_1` stands for: one of several forms, or the next drawing. */
  function placeholder({ entries: [{ word }], text }: Drawn): Hint[] {
    if (!/quer|event|op/i.test(word))
      return hintsOf((inner.shift() ?? []).map((line) => inTurn(line, "i")));
    const shown = inner.flat().map((line) => formOf(line.text.split(" ")));
    const forms =
      shown.length > 0 ? shown : findForms(sentences.join("\n")).filter(([one]) => !known.has(one));
    const row = shown.length === 1 ? namedRow(shown[0]) : { ...EMPTY_ROW, forms };
    return [{ row, sentences: [text] }];
  }

  function hintsOf(lines: readonly Drawn[], isRepeated = false): Hint[] {
    const [line] = lines;
    if (!line?.entries.length) return line ? hintsOf(lines.slice(1), isRepeated) : [];
    const [{ word, places }] = line.entries;
    const { length = 1, end = 1 } = repetition(lines) ?? {};
    const turns = lines.slice(length, end);
    const last = turns.findLast(({ entries }) => entries.length > 0)?.entries[0].places[0];
    const isElided = turns.some(({ entries }) => entries.length === 0);
    if (!isElided && !(/^\d+$/.test(last ?? "") && !areNames(word))) {
      const row = rowOf(line, isRepeated);
      return [{ row, sentences: [line.text] }, ...hintsOf(lines.slice(1), isRepeated)];
    }
    const counts = extent(places[0], last);
    const turn = lines.slice(0, length).map((one) => inTurn(one, places[0]));
    const isPlaceholder = line.entries.length === 1 && PLACEHOLDER.test(word);
    const body = isPlaceholder ? placeholder(line) : hintsOf(turn, true);
    const rest = hintsOf(lines.slice(end), isRepeated);
    if (isPlaceholder && /case|test/i.test(word)) return [...body, ...rest];
    if (body.length === 1 && !body[0].counts) return [{ ...body[0], counts }, ...rest];
    const closes = body.reduce((items, hint) => items + 1 - (hint.closes ?? 0), 0);
    return [...body, { row: EMPTY_ROW, sentences: [], counts, closes }, ...rest];
  }

  const hints = hintsOf(main);
  // "The first line holds T. Then T test cases follow, each in this format:"
  return main.length === 1 ? [...hints, ...hintsOf(inner.shift() ?? [])] : hints;
}
