import { writeSymbols } from "../symbols/alphabet.ts";
import { type InputField, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

/** A phrase up to the end of its clause. A quoted full stop does not end it. */
export const THING: string = String.raw`(?:‹[^›]+›|\([^()]*\)|\{[^{}]*\}|[^,;.:§‹(){}—])+?`;

/** The symbols that a phrase stands for in a table. A phrase with unexplained words makes a guess of the rule. */
export function symbolsMeant(
  text: string,
  table: InputField,
  sentence: Sentence,
): string | undefined {
  const denial = /\b(?:is |are )?not |\bnon-?|\bother than |\bwithout /.exec(text);
  const meant = table.meanings?.of(denial ? text.slice(denial.index + denial[0].length) : text);
  if (meant && (!meant.sure || (!isSymbolic(table) && /[∈…]/.test(text)))) {
    sentence.doubt();
    sentence.isHalfRead = true;
  }
  if (!meant || !denial) return meant?.symbols;
  return isSymbolic(table)
    ? [...(table.symbols ?? "")].filter((one) => !meant.symbols.includes(one)).join("") || undefined
    : undefined;
}

/** Symbols as the notation writes them for this table: a set, or numbers. */
export function written(symbols: string, table: InputField): string {
  return isSymbolic(table) ? writeSymbols(symbols) : [...symbols].join(", ");
}
