import { closesInput } from "../layout/framing.ts";
import type { Observed } from "../layout/match.ts";
import { listedWords } from "../layout/strings.ts";
import { type Alphabet, findAlphabet } from "../symbols/alphabet.ts";
import { Meanings } from "../symbols/meanings.ts";
import { span } from "../symbols/mentions.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { type InputField, isMany, isSymbolic, type Scope } from "./scope.ts";

/** Numbers up to this may stand for kinds of cell, as symbols do. */
const LARGEST_CODE = 4n;

const OF_ALL_STRINGS =
  /\b(?:both|all|each of)(?: the)?(?: given)? (?:strings|lines|words) (?:\w+ )*?(?:consist|contain)/i;

/** The first symbol is the one that shrinking moves towards. */
function blankFirst(symbols: string, meanings: Meanings): string {
  const all = [...symbols];
  const blank =
    all.find((symbol) => symbol === ".") ??
    all.find((symbol) => meanings.means(symbol, "empty white")) ??
    all.find((symbol) => "0-_".includes(symbol));
  return blank === undefined ? symbols : blank + symbols.replace(blank, "");
}

/** `0 ≤ A_{i,j} ≤ 9` says which digits a row without spaces holds. */
function withDigitRanges(sentence: string, { said }: InputField, isDigits: boolean): string {
  const bounded = new RegExp(String.raw`\b(\d) ?≤ ?${said}(?:_\{[^}]*\})? ?≤ ?(\d)(?![\d^])`);
  const inWords = /(?<!\b(?:numbered|indexed)\b.*)\b(?:from|between) (\d) (?:to|and) (\d)(?![\d^])/;
  return sentence
    .replace(bounded, `${said}_{i} is ‹$1›-‹$2›`)
    .replace(inWords, isDigits ? "‹$1›-‹$2›" : "$&");
}

/** Gives each field its symbols and their meanings, and returns the alphabets of those that are no numbers. */
export function assignSymbols(
  statement: Statement,
  scope: Scope,
  seen: Observed,
): Map<string, Alphabet> {
  const rules = sentencesOf(statement, "constraints", "input", "test set").filter(
    (sentence) => !closesInput(sentence),
  );
  const legend = sentencesOf(statement, "legend");
  const symbolic = scope.fields.filter(isSymbolic);
  const isName = (word: string): boolean => scope.fields.some(({ said }) => said === word);
  const isAbout = (field: InputField, sentence: string): boolean =>
    field.line.sentences.includes(sentence) ||
    (field.sizes.length === 1 && OF_ALL_STRINGS.test(sentence)) ||
    scope.namedIn(sentence).some(({ said }) => said === field.said);
  const alphabets = new Map<string, Alphabet>();

  for (const field of scope.fields) {
    if (isSymbolic(field)) {
      const others = symbolic.filter(({ said }) => said !== field.said);
      const own = rules.filter((sentence) => isAbout(field, sentence));
      const rest = rules.filter((sentence) => !own.includes(sentence));
      const isElsewhere = (sentence: string): boolean =>
        others.some((other) => isAbout(other, sentence));
      const shown = [...(seen.symbols.get(field.name) ?? [])];
      const sources = {
        own: own.map((sentence) => withDigitRanges(sentence, field, /^\d+$/.test(shown.join("")))),
        nearby: rest.filter((sentence) => !isElsewhere(sentence)),
        legend: [...legend, ...rest.filter(isElsewhere)],
      };
      const words = field.sizes.length === 1 ? listedWords(own) : [];
      const letters = [...new Set(words.join(""))].join("");
      if (letters && shown.every((one) => letters.includes(one))) field.words = words;
      const found = field.words
        ? { symbols: letters, guessed: false }
        : findAlphabet(sources, { seen: new Set(shown), isName });
      const symbols = found.symbols || ".#";
      field.meanings = new Meanings([...rules, ...legend], symbols, isName);
      field.symbols = blankFirst(symbols, field.meanings);
      alphabets.set(field.name, { ...found, symbols: field.symbols });
    } else if (isMany(field)) {
      field.symbols = span("0", "9");
      const areCodes = (seen.ranges.get(field.name)?.most ?? 0n) <= LARGEST_CODE;
      field.meanings = new Meanings(areCodes ? [...rules, ...legend] : [], field.symbols, isName);
    }
  }
  return alphabets;
}
