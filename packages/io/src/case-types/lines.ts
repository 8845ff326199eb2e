// The lines of a notation, with whatever would mislead a pattern taken out.
import type { Characters, Containing, Replace, Split } from "./text.ts";

type Alphabet = "0123456789 abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export type Letter = Characters<Split<Alphabet, " ">[1 | 2]>[number];

/** The symbols of a set, as a union. A dash between two ends of a range stands for the rest of it. */
type Symbols<Set, Found = never> = Set extends `${infer First}${infer Rest}`
  ? Rest extends `-${infer Last}${infer After}`
    ? Alphabet extends `${string}${First}${infer Between}${Last}${string}`
      ? Symbols<After, Found | First | Characters<Between>[number] | Last>
      : Symbols<Rest, Found | First>
    : Symbols<Rest, Found | First>
  : Found;

type IsOne<Each, All = Each> = Each extends unknown ? ([All] extends [Each] ? true : never) : never;
type IsTwo<Each, All = Each> = Each extends unknown ? IsOne<Exclude<All, Each>> : never;

/** A line without its comment. A text in quotes becomes `#two` if it has two symbols, or `#other`. */
type Code<Line> = Line extends `${infer Before}"${infer Quoted}"${infer After}`
  ? Before extends Containing<"//">
    ? Code<Before>
    : `${Before} ${true extends IsTwo<Symbols<Quoted>> ? "#two" : "#other"} ${Code<After>}`
  : Split<Line, "//">[0];

/** Each escape becomes one character that no set can hold. */
type Unescaped<Text> = Replace<Replace<Replace<Text, "\\\\", "⧵">, '\\"', "″">, "\\-", "–">;
type Spaced<Text> = Replace<Replace<Text, "\r", "\n">, "\t", "        ">;
type EachCode<Lines> = { [At in keyof Lines]: Code<Unescaped<Lines[At]>> };

export type LinesOf<Notation> = EachCode<Split<Spaced<Notation>, "\n">>;
