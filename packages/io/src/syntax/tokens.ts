import type { Origin } from "../format/tree.ts";
import { InputError } from "../input-error.ts";
import { characterName, quoted } from "../words.ts";

export interface Token {
  readonly kind: "name" | "number" | "string" | "sign" | "end";
  /** For a string, what stands between its quotes. */
  readonly text: string;
  readonly origin: Origin;
  /** No space stands before it. */
  readonly joined: boolean;
}

const MOST_TOKENS = 2000;

const SPELLINGS: Record<string, string> = {
  "≤": "<=",
  "≦": "<=",
  "≥": ">=",
  "≧": ">=",
  "≠": "!=",
  "==": "=",
  "×": "*",
  "⋅": "*",
  "·": "*",
  "−": "-",
};

const TOKEN =
  /(\s*)(?:(\/\/.*)|([A-Za-z]\w*)|(\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)|"((?:\\.|[^"\\])*)"|(<=|>=|!=|==|\.\.|[-+*/%^()[\],:<>=≤≦≥≧≠×⋅·−])|(\S))/suy;

const HINTS: Record<string, string> = {
  '"': "close it with a second quote on this line",
  "'": "write symbols in double quotes",
  "“": 'write symbols in plain quotes, as in ".#"',
  "|": "write abs(x), A or B, or give a string a length, as in s[n]",
  "#": "a comment starts with //",
  "&": "write each rule on a line of its own",
  ";": "write each rule on a line of its own",
  "{": "write an index in square brackets, as in a[1]",
  "–": 'write a minus sign as "-"',
};

export function mistake(origin: Origin, reason: string): never {
  throw new InputError(origin, reason);
}

/** The tokens of one line, closed by an "end", and its comment without the slashes. */
export function tokenise(text: string, line: number): { tokens: Token[]; comment: string } {
  const tokens: Token[] = [];
  let [comment, column] = ["", 1];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [, gap, remark, name, number, string, sign, stray] = match;
    const origin = { line, column: match.index + gap.length + 1 };
    if (remark) {
      comment = remark.slice(2).trim();
      break;
    }
    if (stray) {
      mistake(origin, `did not expect ${characterName(stray)}; ${HINTS[stray] ?? "remove it"}`);
    }
    if (tokens.length === MOST_TOKENS) {
      mistake(origin, `a line may have at most ${MOST_TOKENS} words and signs; split this one`);
    }
    const kind = name ? "name" : number ? "number" : sign ? "sign" : "string";
    const spelt = name ?? number ?? string ?? SPELLINGS[sign] ?? sign;
    tokens.push({ kind, text: spelt, origin, joined: gap === "" });
    column = TOKEN.lastIndex + 1;
  }
  tokens.push({ kind: "end", text: "", origin: { line, column }, joined: false });
  return { tokens, comment };
}

/** Walks along the tokens of one line. */
export class Cursor {
  at = 0;
  readonly tokens: readonly Token[];

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    if (token.kind !== "end") this.at++;
    return token;
  }

  /** Whether the token `ahead` places on is this sign or word. */
  sees(text: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.text === text && token.kind !== "string";
  }

  take(text: string): boolean {
    return this.sees(text) && ++this.at > 0;
  }

  expect(text: string, hint?: string): void {
    if (!this.take(text)) this.unexpected(quoted(text), hint);
  }

  expectEnd(hint?: string): void {
    if (this.peek().kind !== "end") this.unexpected("the end of the line", hint);
  }

  unexpected(expected: string, hint?: string): never {
    const { kind, text, origin } = this.peek();
    const found = kind === "end" ? "the end of the line" : quoted(text);
    mistake(origin, `expected ${expected}, found ${found}${hint ? `; ${hint}` : ""}`);
  }
}
