import { type Operator, toBytes, type Variable, type Whole } from "@gridsmith/io";

/** Lines of a program. A nested list is indented. */
export type Code = readonly (string | Code)[];

/** How one language spells what the validators have in common. Symbols are character codes. */
export interface Spelling {
  /** An operator's sign, where the language's own is exact and rounds down. */
  readonly infix: Partial<Record<Operator, string>>;
  /** The function for each other operator. */
  readonly functions: Partial<Record<Operator | "abs", string>>;
  /** The functions to use in place of `infix` where a result may pass 2^126. */
  readonly guarded: Partial<Record<Operator, string>>;
  /** The size of something that is as long as the text makes it. */
  readonly anySize: string;
  readonly or: string;
  not(condition: string): string;
  number(value: Whole): string;
  /** Text of the input. */
  bytes(text: string): string;
  /** Some symbols as a list of values. */
  symbols(symbols: string): string;
  list(items: readonly string[]): string;
  statement(text: string): string;
  declare(name: string, value: string, type?: "Int"): string;
  /** An empty list, each entry of which holds the values of `variables`. */
  declareList(name: string, variables: readonly Variable[]): string;
  append(list: string, values: readonly string[]): string;
  eachEntry(names: readonly string[], list: string, body: Code): Code;
  eachCell(name: string, table: string, body: Code): Code;
  eachNumber(name: string, from: string, to: string, body: Code): Code;
  times(count: string, body: Code): Code;
  asLongAs(condition: string, body: Code): Code;
  when(condition: string, body: Code): Code;
  firstOf(branches: readonly { condition: string; body: Code }[], otherwise: string): Code;
  /** Leaves the body quietly if it names a cell that is not there. */
  whereCellsExist(body: Code): Code;
  /** The whole file. `largest` bounds every number that `main` works with, and `files` are the rules' own. */
  file(parts: {
    notes: readonly string[];
    main: Code;
    largest: number;
    files: readonly string[];
  }): string;
}

const SHORT_AND_FREE = /^(?:[A-Za-z]\d*|(?!as|do|if|in|is|or)[a-z]{2})$/;

/** No keyword, macro or helper is this short or ends in `_`, so a format's name clashes with none. */
export function identifier({ name, turnsOf, lengthOf }: Variable): string {
  if (lengthOf) return `${identifier(lengthOf)}.cols`;
  if (turnsOf) return `${name}_by_turn`;
  return SHORT_AND_FREE.test(name) ? name : `${name}_`;
}

/** A string literal that C++ and Python read alike. A second `?` could start a trigraph. */
export function literal(text: string): string {
  const ascii = String.fromCharCode(...toBytes(text))
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]|(?<=\?)\?/g, (odd) => `\\${odd.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `"${ascii}"`;
}

export function call(name: string, ...args: readonly string[]): string {
  return `${name}(${args.join(", ")})`;
}

export function digitGroups(value: Whole, separator: string): string {
  const digits = String(value);
  return digits.length > 6 ? digits.replace(/(?<=\d)(?=(?:\d{3})+$)/g, separator) : digits;
}

export function indentedCode(code: Code, indent = ""): string {
  return code
    .map((line) =>
      typeof line === "string" ? `${indent}${line}\n` : indentedCode(line, `${indent}    `),
    )
    .join("");
}

/** Strings and comments name no helper, except Python's f-strings, which the group keeps. */
const TEXT_OR_COMMENT = /(f".*")|"(?:\\.|[^"\\\n])*"|(?:#|\/\/) [A-Z].*/g;

/** The first name that a definition has outside comments: of a type, a function or a variable. */
const DEFINED = /^(?!#|\/\/)(?:(?:class|struct) (\w+)|.*?(\w+)(?:\(| =))/m;

/** The definitions that `source` names, with those that they name. Of two namesakes the later wins. */
export function helpersFor(source: string, definitions: readonly string[]): string[] {
  const helpers = new Map<string, string>();
  for (const text of definitions) {
    const [, type, name = type] = DEFINED.exec(text) ?? [];
    helpers.set(name, text.trim());
  }
  const wordsOf = (code = "") => code.replace(TEXT_OR_COMMENT, "$1").match(/(?<![.:\w])\w+/g) ?? [];
  const named = new Set(wordsOf(source));
  for (const name of named) for (const word of wordsOf(helpers.get(name))) named.add(word);
  return [...helpers].flatMap(([name, text]) => (named.has(name) ? text : []));
}
