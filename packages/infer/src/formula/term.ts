import { type FormulaToken, tokenize } from "./tokens.ts";

/** What the names in a formula mean. */
export interface Vocabulary {
  /** The notation for a name, or nothing if it names nothing here. */
  resolve(word: string, subscript?: string): string | undefined;
  /** The notation for `|name|`, where that is a length. */
  lengthOf?(name: string): string | undefined;
  /** The notation for `∑ term`. */
  sumOf?(term: string): string | undefined;
  /** Whether `105` and `N2` may have been powers. */
  readonly flattened: boolean;
  /** Whether `2k` is read as a power and not as a product. */
  readonly namedPowers?: boolean;
}

/** An expression in the notation. */
export interface Term {
  readonly text: string;
  /** Whether it rests on a guess at what pasting has flattened. */
  readonly doubtful: boolean;
  /** The token after it. */
  readonly next: number;
}

const OPERATORS: Readonly<Record<string, string | undefined>> = {
  "+": " + ",
  "-": " - ",
  "×": "*",
  "*": "*",
  "/": "/",
  "⁄": "/",
  "%": " % ",
  mod: " % ",
};
const CLOSERS: Readonly<Record<string, string | undefined>> = {
  "(": ")",
  "{": "}",
  "⌊": "⌋",
  "⌈": "⌉",
};
const ENGLISH =
  /^(an|am|as|at|by|be|he|we|is|it|in|if|on|or|of|no|to|so|and|any|can|has|the|sum|th)$/i;
const POWER_OF_TEN = /^10([3-9]|1[0-8])$/;
const POWER_OF_TWO = /^2(1[5-9]|2[1-4]|3[0-2]|6[0-4])$/;
const DEEPEST = 12;

export const bracketed = (text: string): string =>
  /^@?\w+(?:\[[^\]]*\])*$|^total\(\w+\)$|^\((?:[^()]|\([^()]*\))*\)$/.test(text)
    ? text
    : `(${text})`;

/** The notation's `/` rounds down, so `⌈a/b⌉` is `(a - 1)/b + 1`. */
function roundedUp(quotient = ""): string | undefined {
  const [, above, below] =
    /^\(?((?:\([^/]*\)|[\w*^[\]@])+)\/(\w+|\([^()]*\))\)?$/.exec(quotient) ?? [];
  return above && `((${above} - 1)/${below} + 1)`;
}

/** Reads the longest expression that starts at a token. */
export function readTerm(
  tokens: readonly FormulaToken[],
  from: number,
  vocabulary: Vocabulary,
): Term | undefined {
  let at = from;
  let depth = 0;
  let doubtful = false;

  function attempt(read: () => string | undefined): string | undefined {
    const before = { at, doubtful };
    const text = depth++ < DEEPEST * 3 ? read() : undefined;
    depth--;
    if (text === undefined) ({ at, doubtful } = before);
    return text;
  }

  function take(sign: string | undefined): boolean {
    const found = tokens[at]?.kind === "sign" && tokens[at]?.text === sign;
    if (found) at++;
    return found;
  }

  const touches = (): boolean =>
    tokens[at] !== undefined && tokens[at]?.start === tokens[at - 1]?.end;

  function number({ text }: FormulaToken): string | undefined {
    if (!vocabulary.flattened) return text;
    const isFactor = /^[×*]$/.test(tokens[at - 2]?.text ?? "") && tokens[at - 3]?.kind === "number";
    if (POWER_OF_TEN.test(text)) {
      doubtful ||= !isFactor;
      return `10^${text.slice(2)}`;
    }
    const isExclusive = tokens[at - 2]?.text === "<" || tokens[at]?.text === "-";
    const isPower = POWER_OF_TWO.test(text) || (text === "220" && isExclusive);
    doubtful ||= isPower || text === "102";
    return isPower && (isExclusive || /^2[36]/.test(text)) ? `2^${text.slice(1)}` : text;
  }

  function word({ text, subscript }: FormulaToken): string | undefined {
    if (/^(min|max|abs)$/i.test(text) && subscript === undefined) {
      const values = attempt(() => list(tokens[at++]?.text));
      return values && `${text.toLowerCase()}(${values.replace(/^\(([^()]*)\)$/, "$1")})`;
    }
    const name = vocabulary.resolve(text, subscript);
    if (name !== undefined || subscript !== undefined) return name;
    const base = vocabulary.flattened && /^.[23]$/.test(text) && vocabulary.resolve(text.charAt(0));
    if (base) return `${base}^${text.charAt(1)}`;
    if (text.length > 3 || ENGLISH.test(text)) return undefined;
    const factors = [...text].map((letter) => /[ij]/.test(letter) || vocabulary.resolve(letter));
    return factors.every((factor) => typeof factor === "string") ? factors.join("*") : undefined;
  }

  function list(opener = ""): string | undefined {
    const values: string[] = [];
    do {
      const value = attempt(sum);
      if (value === undefined) return undefined;
      values.push(value);
    } while (take(","));
    return take(CLOSERS[opener]) ? values.join(", ") : undefined;
  }

  function atom(): string | undefined {
    const token = tokens[at++];
    if (token === undefined || token.kind === "power") return undefined;
    if (token.kind === "number") return number(token);
    if (token.kind === "word") return word(token);
    if (token.kind === "symbol")
      return /^-?\d+$|^.$/.test(token.text) ? JSON.stringify(token.text) : undefined;
    if (token.text === "|") {
      const inner = attempt(sum);
      if (inner === undefined || !take("|")) return undefined;
      return vocabulary.lengthOf?.(inner) ?? `abs(${inner})`;
    }
    if (token.text === "∑") {
      const addend = attempt(() => joined(/[×*]/));
      return addend && vocabulary.sumOf?.(addend);
    }
    if (token.text === "⌈") return roundedUp(list(token.text));
    const inner = CLOSERS[token.text] && list(token.text);
    return inner ? bracketed(inner) : undefined;
  }

  function power(): string | undefined {
    const base = attempt(atom);
    const raised = tokens[at];
    if (base === undefined || raised?.kind !== "power") return base;
    const exponent = wholeTerm(raised.text, vocabulary);
    at++;
    return exponent && `${base}^${bracketed(exponent.text)}`;
  }

  /** Factors that stand side by side, as in `2N` and `2(n+1)`. */
  function factors(): string | undefined {
    if (take("-")) {
      const negated = touches() || tokens[at]?.kind === "number" ? attempt(factors) : undefined;
      return negated && `-${negated}`;
    }
    let text = attempt(power);
    // TeX ignores the space in `H W`.
    const areCapitals = (): boolean =>
      [at - 1, at].every((place) => /^[A-Z]$/.test(tokens[place]?.text ?? ""));
    while (
      text !== undefined &&
      (touches() || areCapitals()) &&
      (tokens[at]?.kind === "word" ||
        /^(\d+|\(.*\))$/.test(text) ||
        (tokens[at]?.text === "(" &&
          /^\w+$/.test(text) &&
          !/[≤<≠=,]/.test(tokens[at + 2]?.text ?? "")))
    ) {
      const isPower: boolean = vocabulary.namedPowers === true && /^\d+$/.test(text);
      const factor = attempt(power);
      if (factor === undefined) break;
      doubtful ||= vocabulary.flattened && /^\d+$/.test(text);
      text += `${isPower ? "^" : "*"}${factor}`;
    }
    return text;
  }

  const sum = (): string | undefined => joined(/./);

  function joined(signs: RegExp): string | undefined {
    let text = attempt(factors);
    while (text !== undefined) {
      const token = tokens[at];
      const operator =
        token &&
        token.kind !== "symbol" &&
        Object.hasOwn(OPERATORS, token.text) &&
        signs.test(token.text) &&
        OPERATORS[token.text];
      const right =
        operator &&
        attempt(() => {
          at++;
          return factors();
        });
      if (!right) break;
      text += operator + right;
    }
    return text;
  }

  const text = sum();
  return text === undefined ? undefined : { text, doubtful, next: at };
}

/** Reads a text that is one expression and nothing else. */
export function wholeTerm(text: string, vocabulary: Vocabulary): Term | undefined {
  const tokens = tokenize(text);
  const term = readTerm(tokens, 0, vocabulary);
  return term?.next === tokens.length ? term : undefined;
}
