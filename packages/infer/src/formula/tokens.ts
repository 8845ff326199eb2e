export interface FormulaToken {
  readonly kind: "number" | "word" | "symbol" | "power" | "sign";
  readonly text: string;
  /** A word's subscript, without its braces. */
  readonly subscript?: string;
  readonly start: number;
  readonly end: number;
}

export const BRACED: string = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;

const TOKEN = new RegExp(
  String.raw`(\d+(?:\.\d+|e\d+)?)|([A-Za-z][A-Za-z\d]*)(?:_(${BRACED}))?|‹([^›]+)›|\^(${BRACED})|\S`,
  "g",
);

export function tokenize(text: string): FormulaToken[] {
  return [...text.matchAll(TOKEN)].map(({ 0: all, 1: number, 2: word, index: start, ...rest }) => {
    const { 3: subscript, 4: symbol, 5: power } = rest;
    const span = { start, end: start + all.length };
    if (number) return { kind: "number", text: number, ...span };
    if (word) return { kind: "word", text: word, subscript: subscript?.slice(1, -1), ...span };
    if (symbol) return { kind: "symbol", text: symbol, ...span };
    if (power) return { kind: "power", text: power.slice(1, -1), ...span };
    return { kind: "sign", text: all, ...span };
  });
}
