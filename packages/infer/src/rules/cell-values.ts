import { writeSymbols } from "../symbols/alphabet.ts";
import { SYMBOL_CLASSES } from "../symbols/mentions.ts";
import { type InputField, isSymbolic } from "./scope.ts";

/** With more symbols than this, they are an alphabet and not kinds of cell. */
const FEW_SYMBOLS = 6;

/** What a cell may hold, the empty cell first. For a matrix of numbers, 0 and 1 are tried. */
export const kindsOf = (table: InputField): string[] => [
  ...(isSymbolic(table) ? (table.symbols ?? "") : "01"),
];

/** The kinds of cell that a promise in unknown words may be about. */
export function marksOf(table: InputField): string[] {
  const marks = kindsOf(table).slice(1);
  const letters = SYMBOL_CLASSES.filter((all) => [...all].every((one) => marks.includes(one)));
  return marks.length < FEW_SYMBOLS ? marks : letters;
}

export function symbolsThatMean(word: string, { symbols = "", meanings }: InputField): string {
  return [...symbols].filter((symbol) => meanings?.means(symbol, word)).join("");
}

/** The symbols that can be walked on: all but the walls. */
export function passable(grid: InputField): string | undefined {
  const walls = symbolsThatMean("wall", grid) || (grid.symbols?.includes("#") ? "#" : "");
  const open = kindsOf(grid).filter((symbol) => !walls.includes(symbol));
  return walls ? open.join("") : undefined;
}

/** Symbols as the notation writes them for this table: a set, or numbers. */
export function writtenSymbols(symbols: string, table: InputField): string {
  return isSymbolic(table) ? writeSymbols(symbols) : [...symbols].join(", ");
}
