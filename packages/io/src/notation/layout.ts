import { isAround } from "../format/bounds.ts";
import { type Count, isCounted } from "../format/count.ts";
import { type Expr, show, variablesIn } from "../format/expression.ts";
import { type Branch, type Repeat, takenSizes } from "../format/lines.ts";
import type { Block, Line, Origin, Outline, Variable } from "../format/tree.ts";
import { LINES } from "../layout/index.ts";
import { CALLS } from "../rules/checking.ts";
import { numberOf } from "../syntax/arithmetic.ts";
import { ExpressionParser } from "../syntax/expressions.ts";
import { alphabetOf, wordsOf } from "../syntax/symbols.ts";
import { Cursor, mistake, type Token } from "../syntax/tokens.ts";
import { quoted } from "../words.ts";
import type { Nested } from "./indentation.ts";
import { RESERVED } from "./reserved.ts";

const MOST_NAMES = 500;
const MOST_DECIMALS = 18;

type Layout = Pick<Outline, "head" | "cases" | "body"> & { variables: Variable[] };

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const opener = ({ tokens: [first] }: Nested) => (first.kind === "name" ? first.text : "");

export function parseLayout(lines: readonly Nested[], used: ReadonlySet<string>): Layout {
  const parser = new LayoutParser(used);
  const at = lines.findIndex((line) => opener(line) === "cases");
  const again = lines.findLast((line) => opener(line) === "cases");
  if (again && again !== lines[at])
    mistake(again.tokens[0].origin, "a file has at most one cases; use repeat here");
  // With lines below them, the cases are only a part of the input, and so turns like any others.
  if (at < 0 || at < lines.length - 1)
    return { head: [], body: parser.block(lines, [], false), variables: parser.variables };
  parser.shared = true;
  const head = parser.block(lines.slice(0, at), [], false);
  const { count: cases } = parser.header(lines[at], []);
  parser.shared = false;
  return { head, cases, body: parser.bodyOf(lines[at], []), variables: parser.variables };
}

/** The lines of an `output` block, whose sizes may use the input's names. */
export function parseOutputLayout(
  block: Nested,
  input: readonly Variable[],
  used: ReadonlySet<string>,
): Pick<Layout, "body" | "variables"> {
  const parser = new LayoutParser(used);
  parser.variables.push(...input);
  parser.printed = true;
  return { body: parser.block(block.children, [], false), variables: parser.variables };
}

/** The names in rules and sizes. Every number of the input is among them, as it needs bounds. */
export function namesUsed(lines: readonly Nested[], rules: readonly Token[][]): Set<string> {
  return new Set([...rules.flat().flatMap(nameIn), ...lines.flatMap(namesInSizes)]);
}

const nameIn = ({ kind, text }: Token) => (kind === "name" ? text : []);

function namesInSizes(line: Nested): string[] {
  let depth = Number(opener(line) === "repeat" || opener(line) === "cases");
  const inside = line.tokens.filter(({ kind, text }) => {
    if (kind === "sign") depth += Number(text === "[") - Number(text === "]");
    return depth > 0;
  });
  return [...inside.flatMap(nameIn), ...line.children.flatMap(namesInSizes)];
}

class LayoutParser {
  readonly variables: Variable[] = [];
  shared = false;
  printed = false;
  private readonly used: ReadonlySet<string>;

  constructor(used: ReadonlySet<string>) {
    this.used = used;
  }

  /** `loops` says that the first line may follow the last. */
  block(nodes: readonly Nested[], scope: readonly Block[], loops: boolean): Line[] {
    const lines: Line[] = [];
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at];
      if (opener(node) === "either") {
        const first = at;
        while (at + 1 < nodes.length && opener(nodes[at + 1]) === "or") at++;
        lines.push(this.either(nodes.slice(first, at + 1), scope));
      } else {
        const next = nodes[at + 1] ?? (loops ? nodes[0] : undefined);
        lines.push(this.line(node, scope, next !== undefined && opener(next) === "blank"));
      }
    }
    return lines;
  }

  bodyOf({ tokens: [first], children }: Nested, scope: readonly Block[]): Line[] {
    if (children.length === 0)
      mistake(first.origin, `${first.text} has no lines; indent them below it`);
    return this.block(children, scope, first.text === "repeat" || first.text === "cases");
  }

  /** The count after `repeat` or `cases`, and the name after `as`. */
  header({ tokens }: Nested, scope: readonly Block[]): { count: Count; turn?: Token } {
    const cursor = new Cursor(tokens);
    const { text: word } = cursor.next();
    let count: Count = "to end";
    if (cursor.take("until")) {
      if (cursor.peek().kind !== "string")
        cursor.unexpected("the closing line", 'put it in quotes, as in "0 0"');
      count = { until: wordsOf(cursor.next()).join(" ") };
    } else if (cursor.take("to")) cursor.expect("end");
    else count = { times: this.size(cursor, scope) };
    const isNamed = word === "repeat" && cursor.take("as");
    if (isNamed && cursor.peek().kind !== "name")
      cursor.unexpected("a name", "write repeat n as i");
    const turn = isNamed ? this.nameAt(cursor.next()) : undefined;
    cursor.expectEnd(
      cursor.sees("as")
        ? "only a repeat can number its turns"
        : `the lines that ${word} stands for go below it, indented`,
    );
    return { count, turn };
  }

  private line(node: Nested, scope: readonly Block[], beforeBlank: boolean): Line {
    const { tokens, children } = node;
    const [{ origin }] = tokens;
    const word = opener(node);
    if (word === "or")
      mistake(origin, "or follows the lines of an either, and is indented as that is");
    if (word === "cases" && (scope.length > 0 || node.depth > 0))
      mistake(origin, "cases is not indented; use repeat here");
    if (word === "repeat" || word === "cases") {
      const { count, turn } = this.header(node, scope);
      const repeat: Writable<Repeat> = { kind: "repeat", count, body: [] };
      const inside = [...scope, repeat];
      if (turn) {
        const { text: name, origin } = turn;
        repeat.turn = this.declare({ name, shape: [], scope: inside, implicit: "turn", origin });
        repeat.body.push({ kind: "turn", variable: repeat.turn });
      }
      const lines = this.bodyOf(node, inside);
      repeat.body.push(...lines);
      if (!isCounted(count) && LINES.reads(lines).length === 0)
        mistake(origin, "these lines read no name; give them one");
      return repeat;
    }
    if (children.length > 0) {
      mistake(
        children[0].tokens[0].origin,
        "this line is indented, but the one above is no repeat, cases, either or or",
      );
    }
    const cursor = new Cursor(tokens);
    if (cursor.take("blank")) {
      cursor.expectEnd();
      return { kind: "blank" };
    }
    const parts: (string | Variable)[] = [];
    while (cursor.peek().kind !== "end") parts.push(...this.part(cursor, scope));
    const tables = parts.filter((part) => typeof part === "object");
    const variable = tables.find(({ shape, wordSides }) => shape.length === 2 || wordSides);
    if (variable && parts.length > 1)
      mistake(variable.origin, `${variable.name} has rows of its own; give it a line to itself`);
    if (variable?.wordSides) return variable.scope[scope.length] as Repeat;
    if (variable) {
      const [rows, cols] = variable.shape.map(
        (side) =>
          side.kind === "name" && takenSizes(variable).find((name) => name === side.variable),
      );
      return {
        kind: "matrix",
        variable,
        endsWithGap: Boolean(rows) && rows !== cols && !beforeBlank,
      };
    }
    const open = tables.find(
      (table) =>
        table !== parts.at(-1) && takenSizes(table).length > 0 && (table.spaced || !table.symbols),
    );
    if (open)
      mistake(
        open.origin,
        `no line reads the length of ${open.name}, so it has to stand last on its line`,
      );
    return { kind: "row", parts };
  }

  private either(nodes: readonly Nested[], scope: readonly Block[]): Line {
    const [{ origin }] = nodes[0].tokens;
    if (nodes.length < 2) mistake(origin, "either needs an or, indented as it is");
    const cursors = nodes.map(({ tokens }) => new Cursor(tokens.slice(1)));
    const choice = this.declare({
      name: `either#${this.variables.filter(({ implicit }) => implicit === "branch").length + 1}`,
      ...(!this.printed && cursors[0].take("as") && this.kindAt(cursors[0], nodes.length)),
      shape: [],
      scope,
      implicit: "branch",
      origin,
    });
    const branches: Branch[] = [];
    for (const [at, node] of nodes.entries()) {
      cursors[at].expectEnd("the lines of a branch go below it, indented");
      const branch = { word: "", body: [] as Line[] };
      branch.body.push(...this.bodyOf(node, [...scope, branch]));
      const [first] = branch.body;
      const part = first.kind === "row" ? first.parts[0] : undefined;
      const word = typeof part !== "string" && this.printed ? "" : part;
      const start = node.children[0].tokens[0].origin;
      if (typeof word !== "string")
        mistake(start, 'a branch starts with a fixed number or word, as in 1 x y or "add" x');
      if (branches.some((other) => other.word === word))
        mistake(
          start,
          `two branches start with ${word ? quoted(word) : "no fixed word"}; change one`,
        );
      branch.word = word;
      branches.push(branch);
    }
    return { kind: "either", choice, branches };
  }

  /** The `t of "+-"` of an `either as`. A symbol is held as its place, just as a branch is. */
  private kindAt(cursor: Cursor, branches: number): { name: string; symbols: string } {
    const [name, of, set] = [cursor.next(), cursor.take("of"), cursor.next()];
    const symbols = name.kind === "name" && of && set.kind === "string" ? alphabetOf(set) : "";
    if (symbols.length !== branches)
      mistake(name.origin, 'give a name and one symbol for each branch: either as t of "12"');
    return { name: this.nameAt(name).text, symbols };
  }

  private part(cursor: Cursor, scope: readonly Block[]): (string | Variable)[] {
    if (cursor.peek().kind === "string") return wordsOf(cursor.next());
    const negative = cursor.sees("-") && cursor.peek(1).kind === "number" && cursor.take("-");
    if (cursor.peek().kind === "number") {
      const token = cursor.next();
      if (cursor.peek().joined) cursor.unexpected("a space", "a name starts with a letter");
      const word = show(numberOf(token));
      if (word.includes("."))
        mistake(token.origin, `put a fixed word with a point in quotes, as in "${token.text}"`);
      return [negative && word !== "0" ? `-${word}` : word];
    }
    if (cursor.peek().kind !== "name") {
      cursor.unexpected(
        "a name",
        cursor.sees(",")
          ? "put only spaces between the names of a line"
          : "a rule needs a comparison, such as <=",
      );
    }
    const { text: name, origin } = this.nameAt(cursor.next());
    const shape: Expr[] = [];
    while (cursor.take("[")) {
      if (shape.length === 2)
        mistake(origin, `${name} has three sizes; put a matrix under a repeat`);
      shape.push(this.takenSize(cursor, scope, origin) ?? this.size(cursor, scope));
      cursor.expect("]", cursor.sees(",") ? `write ${name}[rows][columns]` : undefined);
    }
    let symbols: string | undefined;
    if (cursor.take("of")) {
      if (cursor.peek().kind !== "string")
        cursor.unexpected("symbols", 'put them in quotes, as in of ".#"');
      symbols = alphabetOf(cursor.next());
    } else if (shape.length === 2 && cursor.peek().kind === "string") {
      cursor.unexpected('"of"', `write of before the symbols of ${name}`);
    }
    const spaced = symbols !== undefined && shape.length > 0 && cursor.take("spaced");
    if (symbols && shape.length > 0 && !spaced && this.takeWord(cursor, "words", shape))
      return [this.words(cursor, { name, shape, symbols, scope, origin })];
    const decimals =
      !symbols && this.takeWord(cursor, "decimals", shape) ? decimalsAt(cursor) : undefined;
    return [this.declare({ name, shape, symbols, spaced, decimals, scope, origin })];
  }

  /** Rows of words are repeats, one in the other, around a string. So rules and edits need nothing new. */
  private words(cursor: Cursor, table: Omit<Variable, "slot">): Variable {
    const { origin } = table;
    const [unread] = takenSizes(table);
    if (unread)
      mistake(origin, `no line reads ${unread.name}; words need a count that is read above them`);
    if (cursor.peek().kind === "end") cursor.unexpected("the length of a word", "write words len");
    const repeats = table.shape.map(
      (times): Writable<Repeat> => ({ kind: "repeat", count: { times }, body: [] }),
    );
    const scope = [...table.scope, ...repeats];
    const length = this.takenSize(cursor, scope, origin, "") ?? this.size(cursor, scope);
    const word = this.declare({ ...table, shape: [length], scope, wordSides: repeats.length });
    for (const [at, { body }] of repeats.entries())
      body.push(repeats[at + 1] ?? { kind: "row", parts: [word] });
    repeats[repeats.length - 1].word = word;
    return word;
  }

  /** `x decimals 2` is also two names and a number, in a file that has a name `decimals`. */
  private takeWord(cursor: Cursor, word: string, shape: readonly Expr[]): boolean {
    const isName = this.used.has(word) || cursor.sees("of", 1) || cursor.sees("[", 1);
    return (shape.length === 2 || !isName) && cursor.take(word);
  }

  private nameAt(token: Token): Token {
    const { text, origin } = token;
    if (!RESERVED.has(text)) return token;
    const hint =
      text === "spaced" ? "it follows the symbols of a string or a grid" : "choose another name";
    return mistake(origin, `${text} is a word of the notation; ${hint}`);
  }

  /** A size that is one name, which no line reads. It shares its table's origin. */
  private takenSize(
    cursor: Cursor,
    scope: readonly Block[],
    origin: Origin,
    closing = "]",
  ): Expr | undefined {
    const { kind, text: name } = cursor.peek();
    if (kind !== "name" || !cursor.sees(closing, 1) || this.find(name)) return undefined;
    this.nameAt(cursor.next());
    return {
      kind: "name",
      variable: this.declare({ name, shape: [], scope, implicit: "size", origin }),
    };
  }

  private size(cursor: Cursor, scope: readonly Block[]): Expr {
    const { origin } = cursor.peek();
    const names = {
      find: (name: string) => this.find(name),
      all: () =>
        this.variables.filter(({ implicit }) => implicit !== "branch").map(({ name }) => name),
    };
    const size = new ExpressionParser(cursor, names, CALLS).single();
    for (const variable of variablesIn(size)) {
      if (isAround(variable, { scope })) continue;
      mistake(
        origin,
        `${variable.name} is read in a block that has ended, and has no one value here`,
      );
    }
    return size;
  }

  private find(name: string): Variable | undefined {
    return this.variables.find((variable) => variable.name === name);
  }

  private declare(fields: Omit<Variable, "slot">): Variable {
    const { name, origin } = fields;
    const taken = this.find(name);
    if (taken?.implicit === "size")
      mistake(
        origin,
        `${name} is a size on line ${taken.origin.line}, before it is read; move this up`,
      );
    if (taken)
      mistake(
        origin,
        `${name} is read on line ${taken.origin.line} already; give this another name`,
      );
    if (this.variables.length === MOST_NAMES)
      mistake(origin, `a format may have at most ${MOST_NAMES} names`);
    const variable = {
      ...fields,
      slot: this.variables.length,
      shared: this.shared,
      ...(this.printed && { printed: true }),
    };
    this.variables.push(variable);
    return variable;
  }
}

function decimalsAt(cursor: Cursor): number {
  const { kind, text } = cursor.peek();
  if (kind !== "number" || !/^[1-9]\d*$/.test(text) || Number(text) > MOST_DECIMALS)
    cursor.unexpected(`1 to ${MOST_DECIMALS} digits after the point`, "write x decimals 2");
  return Number(cursor.next().text);
}
