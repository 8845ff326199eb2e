import {
  type Block,
  type Expr,
  isCounted,
  type Line,
  takenSizes,
  type Variable,
} from "@gridsmith/io";
import { type Code, call, identifier, literal } from "./language.ts";
import type { ValidatorProgram } from "./program.ts";

const statement = ({ language }: ValidatorProgram, name: string, ...args: string[]) =>
  language.statement(call(name, ...args));

/** The helper that reads a name of no, one or two sizes. */
function readerOf({ shape, symbols, spaced, decimals }: Variable): string {
  if (decimals) return ["read_decimal", "read_decimals", "read_decimal_matrix"][shape.length];
  if (!symbols) return ["read_number", "read_numbers", "read_matrix"][shape.length];
  return `read_${spaced ? "spaced_" : ""}${["symbol", "string", "grid"][shape.length]}`;
}

function read(variable: Variable, program: ValidatorProgram): Code {
  const { language, expressions } = program;
  const { name, shape, symbols, spaced } = variable;
  const taken = takenSizes(variable);
  const takenBy = (size: Expr) =>
    taken.find((one) => size.kind === "name" && size.variable === one);
  const isSquare = taken.length === 1 && shape.length === 2 && shape.every(takenBy);
  const sizes = shape.map((size) =>
    takenBy(size) && !isSquare ? language.anySize : expressions.write(size),
  );
  const values = symbols
    ? [language.bytes(symbols)]
    : program.boundsOf(variable).map((bound) => expressions.write(bound));
  const table = identifier(variable);
  const reading = language.declare(
    table,
    call(
      readerOf(variable),
      literal(name),
      ...sizes,
      ...values,
      ...(variable.decimals ? [String(variable.decimals)] : []),
    ),
  );
  // In an output, any whitespace may stand before what cannot be empty. Asking for the end passes it.
  const isDue = variable.printed && taken.some(({ slot }) => program.format.ranges[slot].min > 0);
  const opening = isDue
    ? [statement(program, "require", language.not("at_end()"), literal(name))]
    : [];
  if (isSquare) {
    const width = call(symbols && !spaced ? "next_line_length" : "next_line_words");
    return [...opening, language.declare(identifier(taken[0]), width), reading];
  }
  const sideOf = (size: Variable) => (takenBy(shape.at(-1) as Expr) === size ? "cols" : "rows");
  return [
    ...opening,
    reading,
    ...taken.map((size) => language.declare(identifier(size), `${table}.${sideOf(size)}`)),
  ];
}

const checksOf = (variable: Variable, program: ValidatorProgram): Code =>
  [...takenSizes(variable), variable].flatMap((name) => program.codeAt(name));

function row(parts: readonly (string | Variable)[], program: ValidatorProgram): Code {
  return [
    ...parts.flatMap((part) =>
      typeof part === "string"
        ? [statement(program, "read_word", program.language.bytes(part))]
        : read(part, program),
    ),
    statement(program, "end_line"),
    ...parts.flatMap((part) => (typeof part === "string" ? [] : checksOf(part, program))),
  ];
}

/** In an output the next word may be on a later line, to which `at_end` moves on. */
function oneWord(word: Variable, program: ValidatorProgram): Code {
  const follows = statement(
    program,
    "require",
    program.language.not("at_end()"),
    literal("a word"),
  );
  return [...(word.printed ? [follows] : []), ...read(word, program), ...checksOf(word, program)];
}

export function writeRepeat(
  block: Block,
  program: ValidatorProgram,
  body: Code = writeLines(block.body, program),
): Code {
  const { language, expressions } = program;
  const { count = "to end" } = block;
  if (isCounted(count)) {
    return [
      ...program.codeAt(block),
      ...language.times(call("size", expressions.write(count.times)), body),
    ];
  }
  const goesOn = language.not(
    count === "to end" ? "at_end()" : call("next_line_is", language.bytes(count.until)),
  );
  return [
    ...program.codeAt(block),
    statement(
      program,
      "require",
      goesOn,
      literal(`at least one ${block === program.cases ? "case" : "turn"}`),
    ),
    ...language.asLongAs(goesOn, body),
    ...(count === "to end" ? [] : row(count.until.split(" "), program)),
  ];
}

const WRITERS: { [L in Line as L["kind"]]: (line: L, program: ValidatorProgram) => Code } = {
  row: ({ parts }, program) => row(parts, program),

  matrix: ({ variable, endsWithGap }, program) => [
    ...read(variable, program),
    ...checksOf(variable, program),
    ...(endsWithGap ? [statement(program, "skip_gap")] : []),
  ],

  blank: (_, program) => row([], program),

  repeat: (line, program) => [
    ...(line.turn ? [program.language.declare(identifier(line.turn), "0", "Int")] : []),
    ...writeRepeat(
      line,
      program,
      line.word && [...program.codeAt(line.body), ...oneWord(line.word, program)],
    ),
    ...(line.word ? [statement(program, "end_line")] : []),
    ...program.codeAfter(line),
  ],
  turn: ({ variable }, program) => [
    program.language.statement(`${identifier(variable)} += 1`),
    ...program.codeAt(variable),
  ],

  either({ choice, branches }, program) {
    const { language } = program;
    const choices = branches
      .toSorted((a, b) => Number(!a.word) - Number(!b.word))
      .map(({ word, wholeLine, body }) => ({
        condition: word
          ? call(wholeLine ? "next_line_is" : "next_word_is", language.bytes(wholeLine ?? word))
          : "1",
        body: writeLines(body, program),
      }));
    const expected = `expected the next line to start with ${branches.map(({ word }) => word).join(" or ")}`;
    const kind = identifier(choice);
    // It is known before its branch is read, and lasts after that.
    const naming = [...(choice.symbols ?? "")].flatMap((symbol, at) =>
      language.when(choices[at].condition, [
        language.statement(`${kind} = ${symbol.charCodeAt(0)}`),
      ]),
    );
    return [
      ...(choice.symbols ? [language.declare(kind, "0", "Int"), ...naming] : []),
      ...program.codeAt(choice),
      ...branches.flatMap((branch) => program.codeAt(branch)),
      ...language.firstOf(choices, statement(program, "fail", literal(expected))),
    ];
  },
};

/** Reads the lines, with each check that the program holds in its place. */
export function writeLines(lines: readonly Line[], program: ValidatorProgram): Code {
  const reading = lines.flatMap((line) =>
    (WRITERS[line.kind] as (line: Line, program: ValidatorProgram) => Code)(line, program),
  );
  return [...program.codeAt(lines), ...reading];
}
