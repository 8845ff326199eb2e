// What the samples suggest of single symbols, where the statement promises nothing.
import type { Observed } from "../layout/match.ts";
import type { RuleBook } from "../rules/rule-book.ts";
import { isSymbolic, type Scope } from "../rules/scope.ts";
import { writeSymbols } from "../symbols/alphabet.ts";

const CASES_AS_EVIDENCE = 3;
const FEW_SYMBOLS = 8;
const LONGEST_CODE = 3n;

/** A letter that every sample grid holds once is likely a start or a goal, though no rule was found for it. */
export function guessSingles(scope: Scope, book: RuleBook): void {
  for (const { name, symbols = "", meanings } of scope.grids.filter(isSymbolic)) {
    // If the statement says that one letter is unique, the others are not. Nor are those of a grid of letters.
    const mayBeUnsaid =
      /[^A-Z]/.test(symbols) && !book.mentions(new RegExp(`^count\\(${name}, .*= 1$`));
    for (const symbol of symbols.length > 2 ? symbols : "") {
      const set = writeSymbols(symbol);
      const isLandmark = meanings?.means(symbol, "start goal robot hero player") === true;
      const isPlaced = book.lines.some(({ text }) => text.endsWith(`] = ${set}`));
      const isEvident =
        (book.cases >= CASES_AS_EVIDENCE && /\D/.test(symbol)) ||
        (/[A-Z@]/.test(symbol) &&
          (isPlaced || (mayBeUnsaid && (book.cases > 1 || !meanings?.knows(symbol)))));
      const isCounted = book.lines.some(
        ({ text }) => text.includes(`count(${name}`) && text.includes(set),
      );
      if (
        book.cases > 0 &&
        symbols.length <= FEW_SYMBOLS &&
        !isCounted &&
        (isLandmark || isEvident)
      ) {
        book.add({ text: `count(${name}, ${set}) = 1`, guessed: true });
      }
    }
  }
}

/** A short string is a code, such as the square `e2`, and each place has its own symbols. */
export function guessCodes(scope: Scope, book: RuleBook, seen: Observed): void {
  for (const { name, sizes, sides, symbols = "", words } of scope.fields.filter(isSymbolic)) {
    const width = /^\d$/.test(sides[0]) ? BigInt(sides[0]) : seen.ranges.get(sides[0])?.most;
    if (words || sizes.length !== 1 || width === undefined || width > LONGEST_CODE) continue;
    const kinds = [/[A-Za-z]/g, /\d/g].map((kind) => symbols.match(kind)?.join("") ?? "");
    const guess = (text: string): boolean => book.add({ text, guessed: true });
    if (kinds.includes("") || (sizes[0] !== `${width}` && !guess(`${sides[0]} = ${width}`)))
      continue;
    for (let at = 1; at <= width; at++)
      kinds.some((set) => guess(`${name}[${at}] = ${writeSymbols(set)}`));
  }
}
