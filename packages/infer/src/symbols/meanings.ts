// What each symbol stands for, so that "exactly one exit" can be read as a count of `T`.
import { type MentionContext, type SymbolMention, symbolMentions } from "./mentions.ts";
import { contentWords } from "./words.ts";

export interface Meant {
  readonly symbols: string;
  /** Whether every word was accounted for. */
  readonly sure: boolean;
}

const CLAUSE_END = /(?<!‹)[;,:](?![^({]*[)}])|\b(?:and|or|while|whereas|but)\b(?![^(]*\))/g;
const DENIAL = /\b(?:no|not|non|without|absence|never|cannot)\b|n['’]t/;
const NO_CELLS =
  /\b(?:rows?|columns?|lines?|paths?|ways?|solutions?|answers?|routes?|moves?|adjacent|neighbou?r\w*|quer\w+)\b/;

const USUAL = new Map([
  ["empty", ".0"],
  ["wall", "#"],
]);

export class Meanings {
  readonly #words = new Map<string, Map<string, number>>();
  readonly #context: MentionContext;

  constructor(sentences: readonly string[], alphabet: string, isName: (word: string) => boolean) {
    this.#context = { seen: new Set(alphabet), isName };
    for (const sentence of sentences) this.#learn(sentence);
  }

  mentions(text: string): SymbolMention[] {
    return symbolMentions(text, this.#context);
  }

  #named(text: string): string {
    const all = this.mentions(text).flatMap(({ symbols }) => [...symbols]);
    return [...new Set(all)].filter((symbol) => this.#context.seen.has(symbol)).join("");
  }

  /** Gives each clause's words to the symbol that it names, or else to the nearest one before or after. */
  #learn(sentence: string): void {
    const clauses = sentence
      .split(CLAUSE_END)
      .map((text) => ({ text, symbols: this.#named(text) }));
    const named = clauses.filter(({ symbols }) => symbols !== "");
    const rest = clauses.filter(
      ({ symbols, text }) =>
        symbols === "" && contentWords(text).some((word) => word !== "respectively"),
    );
    if (
      /respectively|correspondingly/.test(sentence) &&
      named.length > 1 &&
      rest.length >= named.length
    ) {
      for (const [at, { text }] of rest.slice(-named.length).entries())
        this.#note(named[at]?.symbols ?? "", text, 2);
      return;
    }
    let current = named[0]?.symbols ?? "";
    for (const { text, symbols } of clauses) {
      current = symbols || current;
      this.#note(current, text, symbols ? 2 : 1);
    }
  }

  #note(symbols: string, text: string, weight: number): void {
    const [said = "", ...denied] = text.split(DENIAL);
    for (const symbol of symbols) {
      const words = this.#words.get(symbol) ?? new Map<string, number>();
      for (const word of contentWords(said)) {
        if (words.get(word) !== 0) words.set(word, Math.max(weight, words.get(word) ?? 0));
      }
      for (const word of contentWords(denied.join(" "))) if (!words.has(word)) words.set(word, 0);
      this.#words.set(symbol, words);
    }
  }

  knows(symbol: string): boolean {
    return this.#words.has(symbol);
  }

  means(symbol: string, text: string): boolean {
    return contentWords(text).some((word) => (this.#words.get(symbol)?.get(word) ?? 0) > 1);
  }

  /** The symbols that a phrase such as "black square" or "character ‹S›" stands for. */
  of(phrase: string): Meant | undefined {
    const text = phrase
      .replace(/\bzero(?:e?s)?\b/g, "‹0›")
      .replace(/\bones\b|(?<=(?:numbers?|digits?|to|is|equals?) )one\b/g, "‹1›");
    if (NO_CELLS.test(text)) return undefined;
    const words = contentWords(
      text.replace(/\([^()]*\)|\b(?:upper|lower)case\b|\b(?:English|Latin)\b/g, " "),
    );
    const score = (symbol: string): number =>
      words.reduce((sum, word) => sum + (this.#words.get(symbol)?.get(word) ?? 0), 0);
    const alphabet = [...this.#context.seen];
    const best = Math.max(0, ...alphabet.map(score));
    const kind = /\b(?:(letter)|digit)s?\b/.exec(text);
    const ofKind = alphabet
      .filter((symbol) => kind && (kind[1] ? /[a-z]/i : /\d/).test(symbol))
      .join("");
    // In "no digit is 0", the class only says what the symbol is.
    const [wide, narrow, more] = this.mentions(text);
    const isNarrowed =
      narrow?.symbols.length === 1 && !more && wide.symbols.includes(narrow.symbols);
    const named =
      this.#named(isNarrowed ? text.slice(wide.end) : text) ||
      ((best === 0 || words.length === 0) && ofKind.length < alphabet.length ? ofKind : "");
    const symbols =
      named || alphabet.filter((symbol) => best > 0 && score(symbol) === best).join("");
    // "Wall" likely means `#`, even if the statement described `#` with another word.
    const usual = symbols === "" && words.length === 1 ? USUAL.get(words[0]) : undefined;
    const [likely] = [...(usual ?? "")].filter((symbol) => alphabet.includes(symbol));
    if (likely) return { symbols: likely, sure: likely === "." };
    if (symbols === "" || (!named && symbols.length === alphabet.length)) return undefined;
    const isKnown = (word: string): boolean =>
      [...symbols].some((symbol) => this.#words.get(symbol)?.get(word));
    return {
      symbols,
      sure: words.every(isKnown) && (named !== "" || symbols.length === 1 || /s$/.test(text)),
    };
  }
}
