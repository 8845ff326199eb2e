import { type MentionContext, SYMBOL_CLASSES, symbolMentions } from "./mentions.ts";

export interface Alphabet {
  readonly symbols: string;
  readonly guessed: boolean;
}

/** Sentences that may list a field's symbols, the closest to the field first. */
export interface Sources {
  readonly own: readonly string[];
  readonly nearby: readonly string[];
  readonly legend: readonly string[];
}

/** If the samples show this many letters or digits, any of that class is taken to be allowed. */
const MANY = 6;

const LISTS_ALL =
  /\b(?:consist\w*(?: only)? of|only|either|one of|between|from the set)\b(?!.*\b(?:if|following)\b)/;

const CONSISTS =
  /\b(?:given|all)\b[^,]*\bconsist\w*(?: only)? of (?:\w |only )?(?:lowercase|uppercase|characters)\b(?!.*\b(?:other|except|but|not|build|construct))/i;

const unique = (symbols: Iterable<string>): string => [...new Set(symbols)].join("");

function widened(symbols: string): string {
  const whole = SYMBOL_CLASSES.filter(
    (all) => [...symbols].filter((one) => all.includes(one)).length >= MANY,
  );
  return unique(symbols + whole.join(""));
}

export function findAlphabet({ own, nearby, legend }: Sources, context: MentionContext): Alphabet {
  const seen = [...context.seen].sort().join("");
  const named = (sentences: readonly string[]): string =>
    unique(
      symbolMentions(sentences.join("\n"), context)
        .map(({ symbols }) => symbols)
        .join(""),
    );
  const covers = (symbols: string): boolean =>
    symbols.length > 1 && [...seen].every((one) => symbols.includes(one));

  const close = [named(own), named([...own, ...nearby])];
  // A sentence that lists them all is not added to by what others mention, and of two such the narrower holds.
  const whole = own.filter((text) => LISTS_ALL.test(text)).map((text) => named([text]));
  const stated = [...whole.sort((a, b) => a.length - b.length), ...close].find(covers);
  if (stated) return { symbols: stated, guessed: false };
  // The story may also name symbols that no input holds, so taking them is a guess.
  const additions = legend.map((text) => named([text]));
  const listed = additions.map((more) => unique(close[1] + more)).find(covers);
  const told = unique(close[1] + additions.join(""));
  if (covers(told)) {
    const symbols = told.length - (listed?.length ?? 0) > 3 ? (listed ?? told) : told;
    const isWhole = legend.some((text, at) => additions[at] === told && CONSISTS.test(text));
    return { symbols, guessed: (symbols.length > seen.length && !isWhole) || told !== symbols };
  }
  return { symbols: widened(unique(close[1] + seen)), guessed: true };
}

/** As a set in the notation, with ranges for long runs and `-` where it cannot be taken for one. */
export function writeSymbols(symbols: string): string {
  let text = symbols;
  for (const all of SYMBOL_CLASSES) {
    const runs = [...all].map((one) => (symbols.includes(one) ? one : " ")).join("");
    for (const run of runs.match(/\S{5,}/g) ?? []) {
      const range = `${run[0]}\0${run.at(-1)}`;
      text = [...text]
        .map((one) => (one === run[0] ? range : run.includes(one) ? "" : one))
        .join("");
    }
  }
  if (/[a-z\d]-[a-z\d]/i.test(text)) text = `${text.replace("-", "")}-`;
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\0", "-")}"`;
}
