// The type of a case, worked out from a notation that is written in the code. This follows
// notation/layout.ts, and takes the notation to be free of mistakes.
import type { BitGrid, NumberGrid } from "@gridsmith/engine";
import type { Case, Table } from "../format/values.ts";
import type { Letter, LinesOf } from "./lines.ts";
import type { ChainsOf, NamesIn, NumberOf } from "./numbers.ts";
import type { Containing, Replace, Split, Trim } from "./text.ts";

/** A layout line, or a block that one has opened. */
type Line = { indent: string; text: string };

type IsLayout<Text> = Text extends `${"repeat" | "cases"}${" " | "("}${string}`
  ? true
  : Text extends "" | Containing<"<" | ">" | "=" | "≤" | "≥" | "≦" | "≧" | "≠" | ":">
    ? false
    : Split<Text, "[">[0] extends Containing<"(">
      ? false
      : true;

type IndentOf<Text> = Text extends ` ${infer Rest}` ? ` ${IndentOf<Rest>}` : "";

/** The lines after a block whose header has no indent. */
type PastBlock<Lines> = Lines extends [{ indent: ` ${string}` }, ...infer Rest]
  ? PastBlock<Rest>
  : Lines;

type WithoutOutput<Lines, Kept extends unknown[] = []> = Lines extends [infer First, ...infer Rest]
  ? [First, Rest] extends [{ indent: ""; text: "output" }, [{ indent: ` ${string}` }, ...unknown[]]]
    ? WithoutOutput<PastBlock<Rest>, Kept>
    : WithoutOutput<Rest, [...Kept, First]>
  : Kept;

/** A subtask's bounds hold for only some inputs. `Inside` is the indent of an open one's header. */
type WithoutSubtasks<
  Lines,
  Inside extends string = never,
  Kept extends unknown[] = [],
> = Lines extends [infer First, ...infer Rest]
  ? Trim<First> extends `subtask ${string}:${string}`
    ? WithoutSubtasks<Rest, IndentOf<First>, Kept>
    : Trim<First> extends ""
      ? WithoutSubtasks<Rest, Inside, Kept>
      : First extends `${Inside} ${string}`
        ? WithoutSubtasks<Rest, Inside, Kept>
        : WithoutSubtasks<Rest, never, [...Kept, First]>
  : Kept;

type Layout<Lines, Found extends Line[] = []> = Lines extends [infer First, ...infer Rest]
  ? IsLayout<Trim<First>> extends true
    ? Layout<Rest, [...Found, { indent: IndentOf<First>; text: Trim<First> & string }]>
    : Layout<Rest, Found>
  : Found;

/** Those of the open blocks, innermost first, that a line with this indent is still inside. */
type Around<Blocks, Indent> = Blocks extends [infer Inner extends Line, ...infer Outer]
  ? Indent extends `${Inner["indent"]} ${string}`
    ? Blocks
    : Around<Outer, Indent>
  : [];

type Branching = "either" | `either as ${string}` | "or";

/** A branch may not be taken, and a repeat makes a list. */
type Within<Value, Blocks> = Blocks extends [infer Inner extends Line, ...infer Outer]
  ? Within<Inner["text"] extends Branching ? Value | undefined : Value[], Outer>
  : Value;

/** So that `a [n + 1]` is one word. */
type Squeezed<Text> = Text extends `${infer Before}[${infer Size}]${infer After}`
  ? `${Trim<Before> & string}[${Replace<Size, " ", "">}]${After extends `${"" | " "}[${string}` ? "" : " "}${Squeezed<After>}`
  : Text & string;

type Words<Text> = Split<
  Replace<Replace<Replace<Squeezed<Text>, "    ", " ">, "  ", " ">, "  ", " ">,
  " "
>;

/** `decimals` and `words` are names in a file whose rules have them. */
type IsName<Word, Rules> = Word extends NamesIn<Rules> ? true : false;

type DecimalsIn<After, Rules> = [After, IsName<"decimals", Rules>] extends [
  ["decimals", infer Digits, ...unknown[]],
  false,
]
  ? Digits
  : "0";

type TypeOf<Word, After, Rules> = Word extends `${infer Name}[${string}`
  ? After extends ["of", infer Symbols, ...unknown[]]
    ? Symbols extends "#two"
      ? BitGrid
      : NumberGrid
    : NumberOf<Name, Rules, DecimalsIn<After, Rules>> extends number
      ? NumberGrid
      : Table
  : After extends ["of", ...unknown[]]
    ? number
    : NumberOf<Word, Rules, DecimalsIn<After, Rules>>;

/** The sizes in a word that are bare names. */
type SizesIn<Word> = Word extends `${string}[${infer Size}]${infer Rest}`
  ? Exclude<Extract<Size, `${Letter}${string}`>, Containing<Operator>> | SizesIn<Rest>
  : never;
type Operator = "+" | "-" | "*" | "/" | "%" | "^" | "(" | "[" | "×" | "⋅" | "·" | "−";

type IfWord<After, Rules> = [After, IsName<"decimals", Rules>] extends [
  [`${number}`, ...unknown[]],
  false,
]
  ? "decimals"
  : never;

/** Adds the names of one line to `Names`. A size that no line has read is taken from the text. */
type Row<Parts, Blocks, Rules, Names> = Parts extends [infer Word, ...infer After]
  ? Word extends `${Letter}${string}`
    ? Word extends "of" | "spaced" | "blank" | IfWord<After, Rules>
      ? Row<After, Blocks, Rules, Names>
      : Row<
          After,
          Blocks,
          Rules,
          Names &
            Record<Exclude<SizesIn<Word>, keyof Names>, Within<number, Blocks>> &
            Record<Split<Word, "[">[0], Within<TypeOf<Word, After, Rules>, Blocks>>
        >
    : Row<After, Blocks, Rules, Names>
  : Names;

/** Words are strings under a repeat for each of their sizes. Any other line is a row. */
type Named<Parts, Blocks, Rules, Names> = Parts extends [
  `${infer Name}[${infer Sizes}`,
  "of",
  infer Symbols,
  "words",
  infer Length extends string,
  ...infer More,
]
  ? [
      Sizes extends Containing<"]["> ? false : IsName<"words", Rules>,
      Extract<Length, "of">,
    ] extends [false, never]
    ? Names &
        Record<Name, Within<Listed<Symbols extends "#two" ? BitGrid : NumberGrid, Sizes>, Blocks>> &
        Record<
          More extends [] ? Exclude<SizesIn<`[${Length}]`>, keyof Names> : never,
          Within<Listed<number, Sizes>, Blocks>
        >
    : Row<Parts, Blocks, Rules, Names>
  : Row<Parts, Blocks, Rules, Names>;

type Listed<Value, Sizes> = Sizes extends Containing<"]["> ? Value[][] : Value[];

/** The `i` of `repeat n as i` lists the numbers of the turns, and the `t` of `either as t` is a place. */
type TurnOf<
  Block extends Line,
  Blocks,
> = Block["text"] extends `either as ${infer Name} of ${string}`
  ? Record<Name, Within<number, Blocks>>
  : Words<Block["text"]> extends [unknown, unknown, ...unknown[], "as", infer Name extends string]
    ? Record<Name, Within<number[], Blocks>>
    : unknown;

type Read<Lines, Rules, Blocks = [], Names = unknown, Counter = never> = Lines extends [
  infer First extends Line,
  ...infer Rest extends Line[],
]
  ? Around<Blocks, First["indent"]> extends infer Open extends Line[]
    ? // With a line below its block, `cases` is a repeat like any other.
      [First["text"], Extract<Rest[number]["indent"], First["indent"]>] extends [
        `cases ${infer Count}`,
        never,
      ]
      ? Read<Rest, Rules, [], Names, Trim<Count>>
      : First["text"] extends Branching | `${"repeat" | "cases"}${" " | "("}${string}`
        ? Read<Rest, Rules, [First, ...Open], Names & TurnOf<First, Open>, Counter>
        : Read<Rest, Rules, Open, Named<Words<First["text"]>, Open, Rules, Names>, Counter>
    : never
  : { [Name in keyof Names as Exclude<Name, Counter>]: Names[Name] };

/** A case of this notation; the general `Case` unless the whole text is known to the compiler. */
export type NotationCase<Notation extends string> = Notation extends unknown
  ? Record<never, never> extends Record<Notation, true>
    ? Case
    : WithoutSubtasks<LinesOf<Notation>> extends infer Lines extends string[]
      ? Read<WithoutOutput<Layout<Lines>>, ChainsOf<Lines[number]>>
      : never
  : never;
