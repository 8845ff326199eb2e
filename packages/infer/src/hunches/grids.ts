// Hunches about what a grid holds.
import { inDigits, NUMBER_WORD, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { written } from "../rules/cell-values.ts";
import { coordinatePairs } from "../rules/coordinates.ts";
import { passable } from "../rules/regions.ts";
import { type InputField, isSymbolic } from "../rules/scope.ts";
import { SYMBOL_CLASSES } from "../symbols/mentions.ts";
import { apart, type Hunch, type Readings } from "./hunch.ts";

/** With more symbols than this, they are an alphabet and not kinds of cell. */
const FEW_SYMBOLS = 6;
const EXACTLY = phrase.i`\b(?:exactly|only|precisely) (${NUMBER_WORD}|\d+)\b|\b(?:single|uniquely|a unique)\b`;
const NO_CELL = String.raw`(?! (?:[\w-]+ )?(?:answer|solution|way|valid|path|route|sequence|move|cell that could|(?:empty|blank) line|of \w and))`;

/** What a cell may hold, the empty cell first. For a matrix of numbers, 0 and 1 are tried. */
const kindsOf = (grid: InputField): string[] => [
  ...(isSymbolic(grid) ? (grid.symbols ?? "") : "01"),
];

const set = (symbols: string | readonly string[], grid: InputField): string =>
  written([...symbols].join(""), grid);

const each = (
  grid: InputField,
  kinds: readonly string[],
  rule: (set: string) => string,
): string[] => kinds.map((kind) => rule(set(kind, grid)));

function namesCorner(promise: string, isTop: boolean, isLeft: boolean): boolean {
  const [row, column] = [isTop ? "top|upper" : "bottom|lower", isLeft ? "left" : "right"];
  const [down, across] = [isTop, isLeft].map((isFirst) => (isFirst ? "first" : "last"));
  const ways = [
    `(?:${row})[- ]${column}|\\bcorners\\b|\\b(?:no|not)\\b.* a corner`,
    `${across} \\w+ of the ${down} (?:line|row)`,
    ...(down === across ? [`${across} (?:cell|number|square)(?! of the (?:first|last))`] : []),
    ...(isTop && isLeft ? ["\\(1, ?1\\) (?:is|has|contains) (?!not)"] : []),
  ];
  return new RegExp(ways.join("|")).test(promise);
}

const corners: Hunch<InputField> = {
  cue: /^(?!.*\b(?:one of|numbered|position \()).*(?:\b(?:corners?|left|right|first|last)\b|\(1, ?1\))/,
  rules: (grid, promise) =>
    ["1", grid.sides[0]].flatMap((row) =>
      ["1", grid.sides[1]]
        .filter((column) => namesCorner(promise, row === "1", column === "1"))
        .map((column) =>
          each(
            grid,
            kindsOf(grid).filter((kind) => !/[A-Za-z]/.test(kind)),
            (kind) => `${grid.name}[${row}][${column}] = ${kind}`,
          ),
        ),
    ),
};

const freePlaces: Hunch<InputField> = {
  cue: /\b(?:start\w*|initial\w*|reside\w*|stand\w*|located|occup\w+|positions?|cells?|squares?)\b/i,
  rules(grid, promise, { scope }) {
    const saysFree =
      /\b(?:empty|free|passable|(?:no|not|without|never)\b.*\b(?:obstacle|wall|block|rock))/.test(
        promise,
      );
    if (!isSymbolic(grid) || !(saysFree || /\bstart/.test(promise))) return [];
    const open = passable(grid);
    const choices = [...(saysFree ? kindsOf(grid).slice(0, 1) : []), ...(open ? [open] : [])];
    return coordinatePairs(scope).map(([row, column]) =>
      choices.map((kinds) => `${grid.name}[${row.name}][${column.name}] = ${set(kinds, grid)}`),
    );
  },
};

const presence: Hunch<InputField> = {
  cue: phrase.i`\b(?:at least one|(?:is|are) (?:not |non-?)empty|there (?:is|exists) an?)\b${NO_CELL}`,
  rules(grid, promise, { seen }) {
    const { least, most } = seen.ranges.get(grid.name) ?? {};
    if (!isSymbolic(grid) && (least !== 0n || most !== 1n)) return [];
    const [blank, ...marks] = kindsOf(grid);
    const letters = SYMBOL_CLASSES.find((all) => [...all].every((one) => marks.includes(one)));
    const isEach = /\b(?:each|every|any)\b(?! (?:test|case|row|column|line))/.test(promise);
    const isBlank = isSymbolic(grid) && /\bun[a-z]+ed\b/.test(promise);
    const kinds = isBlank
      ? [blank]
      : letters && isSymbolic(grid)
        ? [letters]
        : marks.length === 1 || (isEach && marks.length < FEW_SYMBOLS)
          ? marks.filter((mark) => marks.length === 1 || mark !== "#")
          : [];
    return apart(each(grid, kinds, (kind) => `count(${grid.name}, ${kind}) >= 1`));
  },
};

const fixedCounts: Hunch<InputField> = {
  cue: EXACTLY,
  rules(grid, promise) {
    const times = inDigits(EXACTLY.exec(promise)?.[1] ?? "1");
    const marks = kindsOf(grid).slice(1);
    return marks.length < FEW_SYMBOLS
      ? apart(each(grid, marks, (kind) => `count(${grid.name}, ${kind}) = ${times}`))
      : [];
  },
};

const regions: Hunch<InputField> = {
  cue: /\b(?:connected|polyomino\w*|polygon|contiguous|reach(?:ed)?\b.*\bfrom (?:any|every|each))\b/,
  rules(grid, promise) {
    if (!isSymbolic(grid)) return [];
    const [blank, ...marks] = kindsOf(grid);
    const isWalked = /\b(?:empty|free|passable|reach\w*|region)\b/.test(promise);
    const open = marks.length === 1 && isWalked && passable(grid);
    const kinds = open
      ? [open]
      : /polygon/.test(promise) || blank !== "."
        ? [blank, ...marks]
        : marks.filter((mark) => marks.length === 1 || mark !== "#");
    return apart(each(grid, kinds, (kind) => `connected(${grid.name}, ${kind})`));
  },
};

const clearBorder: Hunch<InputField> = {
  cue: /\b(?:2 ?≤|1 ?<) ?[ij]\b|\b(?:not?|never|only)\b.*\b(?:edges?|border|boundary|outermost|internal|inner|interior)\b/i,
  rules(grid) {
    const kinds = kindsOf(grid).filter((kind, _, all) => all.length < 3 || /[A-Za-z]/.test(kind));
    return apart(each(grid, kinds, (kind) => `border(${grid.name}) != ${kind}`));
  },
};

const sides: Hunch<InputField> = {
  cue: /\b(?:first|last|leftmost|rightmost|top|bottom)(?: and (?:the )?\w+)? (?:characters?|elements?|cells?|columns?|rows?)\b(?! of the (?:first|last))/,
  rules(grid, promise) {
    const isRow = /\b(?:first|last|top|bottom) rows?\b/.test(promise);
    const ends = [
      /\b(?:first|leftmost|top)\b/.test(promise) && "1",
      /\b(?:last|rightmost|bottom)\b/.test(promise) && grid.sides[isRow ? 0 : 1],
    ];
    return ends
      .filter(Boolean)
      .map((end) =>
        each(
          grid,
          kindsOf(grid),
          (kind) => `${grid.name}${isRow ? `[${end}][*]` : `[*][${end}]`} = ${kind}`,
        ),
      );
  },
};

const ownDiagonal: Hunch<InputField> = {
  cue: /\bi ?≠ ?j\b/,
  rules: (grid) =>
    grid.sides[0] === grid.sides[1]
      ? [each(grid, kindsOf(grid), (kind) => `count(${grid.name}, ${kind}) = ${grid.sides[0]}`)]
      : [],
};

export const GRID_HUNCHES: readonly Hunch<InputField>[] = [
  freePlaces,
  corners,
  fixedCounts,
  presence,
  clearBorder,
  sides,
  regions,
  ownDiagonal,
];

/** Patterns that large samples would hardly show by chance, such as a wall all round. */
export function strikingPatterns(grid: InputField): Readings[] {
  const {
    name,
    sides: [rows, columns],
    symbols,
  } = grid;
  const [blank, ...marks] = kindsOf(grid);
  const isTable = rows === columns && (symbols === "01" || !isSymbolic(grid));
  // A tournament's table has a symbol of its own for the diagonal.
  const isTournament = rows === columns && blank === "-";
  return [
    isSymbolic(grid) ? each(grid, marks, (kind) => `border(${name}) = ${kind}`) : [],
    ...(isTournament ? apart([`diagonal(${name}) = "-"`, `count(${name}, "-") = ${rows}`]) : []),
    ...(isTable ? apart([`diagonal(${name}) = ${set(blank, grid)}`, `symmetric(${name})`]) : []),
  ];
}

/** Two readings of a permutation: of the whole matrix, and of each row. */
export function permutations({ name, sides }: InputField): string[][] {
  const [rows, columns] = sides.map(bracketed);
  return [
    [`distinct(${name})`, `1 <= ${name} <= ${rows}*${columns}`],
    [`for i: distinct(${name}[i][*])`, `1 <= ${name} <= ${columns}`],
  ];
}
