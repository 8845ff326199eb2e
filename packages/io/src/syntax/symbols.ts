import type { Variable } from "../format/tree.ts";
import { showSymbols, symbolRuns } from "../symbol-set.ts";
import { characterName, quoted } from "../words.ts";
import { mistake, type Token } from "./tokens.ts";

function runsOf({ text, origin }: Token): string[] {
  if (text === "") mistake(origin, 'this lists no symbol; write some, such as ".#"');
  return symbolRuns(text).map(({ symbols, mistaken }) => {
    if (mistaken)
      mistake(
        origin,
        `${quoted(mistaken)} is no range; put its lower end first, or write \\- for a dash`,
      );
    if (/[^!-~]/.test(symbols)) {
      const hint =
        symbols === " "
          ? "for spaces between cells, write spaced after the set"
          : "symbols are visible ASCII characters";
      mistake(origin, `${characterName(symbols)} cannot be a symbol; ${hint}`);
    }
    return symbols;
  });
}

/** The symbols after `of`. */
export function alphabetOf(token: Token): string {
  return [...new Set(runsOf(token).join(""))].join("");
}

/** The symbols of a set in a rule. A range may take in some that `variable` does not have. */
export function subsetOf(token: Token, { name, symbols }: Variable): string {
  if (!symbols) {
    mistake(
      token.origin,
      `${name} holds numbers, not symbols; leave out the quotes, or read it as ${name} of "..."`,
    );
  }
  const runs = runsOf(token).map((run) => {
    const known = [...run].filter((symbol) => symbols.includes(symbol));
    if (known.length > 0) return known;
    return mistake(
      token.origin,
      `${name} has no symbol ${showSymbols(run)}; its symbols are ${showSymbols(symbols)}`,
    );
  });
  return [...new Set(runs.flat())].join("");
}

/** A fixed word, or the words of a closing line. */
export function wordsOf({ text, origin }: Token): string[] {
  const words = text
    .replace(/\\(["\\])/g, "$1")
    .trim()
    .split(/ +/);
  if (words.length > 8 || words.some((word) => !/^[!-~]{1,100}$/.test(word))) {
    mistake(origin, 'expected a few words of visible ASCII characters, such as "0 0"');
  }
  return words;
}
