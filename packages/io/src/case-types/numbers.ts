// Whether a name's values are sure to be numbers, and never bigints. The test counts digits, and
// errs towards "not sure". A count is the length of a tuple, and `never` where there is no bound.
import type { Whole } from "../whole.ts";
import type { Characters, Containing, Replace, Split } from "./text.ts";

/** 2^53 has 16 digits. */
type TooMany = [...Tally<"16">, ...unknown[]];

type Tally<Count, Done extends unknown[] = []> = Count extends `${Done["length"]}`
  ? Done
  : Done["length"] extends 50
    ? never
    : Tally<Count, [...Done, unknown]>;
type Third<Bits> = Bits extends [unknown, unknown, unknown, ...infer Rest]
  ? [unknown, ...Third<Rest>]
  : [unknown];

/** A term is at most 10 to the power of this. A sum is taken to be as large as a product. */
type Digits<Term, Rules> = Term extends "" | "0" | "1"
  ? []
  : Term extends `${infer Factor extends number}e-${number}`
    ? Digits<`${Factor}`, never>
    : Term extends `min(${infer A},${infer B})`
      ? Digits<A | B, Rules>
      : Term extends `${infer A}-${infer B}`
        ? Digits<`${A}*${B}`, Rules>
        : Term extends `${infer A}*${infer B}`
          ? [...Digits<A, Rules>, ...Digits<B, Rules>]
          : Term extends `10^${infer Power}`
            ? Tally<Power>
            : Term extends `2^${infer Power}`
              ? Third<Tally<Power>>
              : Term extends `${infer Factor extends number}e${infer Power}`
                ? [...Digits<`${Factor}`, never>, ...Tally<Power>]
                : Term extends `${number}`
                  ? Characters<Term>
                  : DigitsOfName<Term, Rules>;

/** A count from each chain that has the name below its last term: alone, or in a product. */
type Bounds<Name, Rules, Gap extends "," | "*", Rule = Rules> = Rule extends string
  ? Split<Rule, "<"> extends [...infer Lower, infer Last]
    ? Name extends Split<Lower[number], Gap>[number]
      ? Digits<Last, Exclude<Rules, Rule>>
      : never
    : never
  : never;

/** A product bounds a factor only if the others stay above 0, as they must where nothing else does. */
type DigitsOfName<Name, Rules> = [Bounds<Name, Rules, ",">] extends [never]
  ? Bounds<Name, Rules, "*">
  : Bounds<Name, Rules, ",">;

type IsSmall<Counts> = [Exclude<Counts, TooMany>] extends [never] ? false : true;

/** The rules that let a name go far below zero. */
type FarBelowZero<
  Name,
  Rules,
  Decimals,
  Rule = Rules,
> = Rule extends `-${infer Least}<${infer Rest}`
  ? Name extends Split<Split<Rest, "<">[number], ",">[number]
    ? IsSmall<[...Digits<Least, Rules>, ...Tally<Decimals>]> extends true
      ? never
      : Rule
    : never
  : never;

/** With no spaces, `<` for `<=` and `≤`, `*` for `+` and `×`, and `n` for `sum(n)`. */
type Simplified<Rule, Changes = Respellings> = Changes extends [
  [infer Old extends string, infer New extends string],
  ...infer Rest,
]
  ? Simplified<Replace<Rule, Old, New>, Rest>
  : Rule extends `${infer Before}sum(${infer Term})${infer After}`
    ? `${Before}${Term}${After}`
    : Rule;
type Respellings = [
  [" ", ""],
  ["<=", "<"],
  ["≤", "<"],
  ["+", "*"],
  ["−", "-"],
  ["×", "*"],
  ["⋅", "*"],
];

/** The chains among these lines. One under `for` may bind only some cells, so it is left out. */
export type ChainsOf<Line> =
  Line extends Containing<":">
    ? never
    : Line extends `${string}repeat ${infer Count} as ${infer Turn}`
      ? Simplified<`${Turn}<${Count}`>
      : Line extends Containing<" then " | " or ">
        ? Conditional<Line>
        : Simplified<Extract<Split<Line, " and ">[number], Containing<"<" | "≤">>>;

/**
 * `1 <= a <= n or a = -1` bounds a. Any other chain that holds only at times bounds nothing, so it
 * gets an unknown last term, and is kept only for how far below zero it may go.
 */
type Conditional<Line> =
  Split<Replace<Line, " then ", " or ">, " or "> extends infer Parts extends string[]
    ? Line extends Containing<" then " | " and ">
      ? Unbounded<Parts[number]>
      : Parts extends [infer A, infer B]
        ?
            | Excepting<Simplified<A>, Simplified<B>>
            | Excepting<Simplified<B>, Simplified<A>>
            | Unbounded<A | B>
        : Unbounded<Parts[number]>
    : never;

type Unbounded<Part> = `${Simplified<Split<Part, " and ">[number]>}<?`;

type Excepting<Chain, Exception> = Exception extends `${infer Name}=${infer Value extends number}`
  ? Chain extends `${string}<${Name}<${string}`
    ? [Split<Chain, "<">["length"], IsSmall<Digits<`${Value}`, never>>] extends [3, true]
      ? Chain
      : never
    : never
  : never;

/** `Decimals` digits after a point count too, as the number is held without it. */
export type NumberOf<Name, Rules, Decimals = "0"> = [
  IsSmall<[...DigitsOfName<Name, Rules>, ...Tally<Decimals>]>,
  FarBelowZero<Name, Rules, Decimals>,
] extends [true, never]
  ? number
  : Whole;

/** Whatever stands between the signs of the chains. */
export type NamesIn<Rules> = Split<Split<Split<Rules, "<">[number], ",">[number], "*">[number];
