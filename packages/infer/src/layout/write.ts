import { type Alphabet, writeSymbols } from "../symbols/alphabet.ts";
import type { Observed } from "./match.ts";
import {
  type Items,
  type LayoutField,
  type LoopEnd,
  linesOf,
  sizeName,
  wordLength,
} from "./shape.ts";

/** A line of the format file. */
export interface Written {
  readonly text: string;
  readonly guessed: boolean;
  /** What it was read from, if not from the samples alone. */
  readonly sentence?: string;
  /** If the samples are its evidence, the chance that random inputs would have obeyed it too. */
  readonly chance?: number;
}

function writeField(field: LayoutField, alphabet: Alphabet | undefined): string {
  const { name, holds, sizes, decimals } = field;
  if (holds === "its name") return /^\d+$/.test(name) ? name : JSON.stringify(name);
  const shape = sizes.map((_, at) => `[${sizeName(field, at)}]`).join("");
  const symbols = alphabet ? ` of ${writeSymbols(alphabet.symbols)}` : "";
  if (holds === "words") return `${name}${shape}${symbols} words ${wordLength(field)}`;
  if (decimals) return `${name}${shape} decimals ${decimals}`;
  return `${name}${shape}${symbols}${holds === "spaced symbols" ? " spaced" : ""}`;
}

function writeTurns(turns: LoopEnd): string {
  if (turns === "to end") return turns;
  return "count" in turns ? turns.count : `until ${JSON.stringify(turns.until)}`;
}

export function writeLayout(
  items: Items,
  alphabets: ReadonlyMap<string, Alphabet>,
  seen: Observed,
): Written[] {
  const block = (opener: Written, body: Items): Written[] => [
    { ...opener, sentence: linesOf(body)[0]?.sentences[0] },
    ...writeLayout(body, alphabets, seen).map((line) => ({ ...line, text: `  ${line.text}` })),
  ];
  return items.flatMap((item): Written[] => {
    if (item.kind === "either") {
      return item.body.flatMap((line, at) =>
        block({ text: at === 0 ? "either" : "or", guessed: false }, [line]),
      );
    }
    if (item.kind !== "line")
      return block(
        {
          text: `${item.kind} ${writeTurns(item.turns)}${item.isNumbered ? " as i" : ""}`,
          guessed: item.guessed,
        },
        item.body,
      );
    const text = item.fields.map((field) => writeField(field, alphabets.get(field.name))).join(" ");
    const guessed = item.guessed || item.fields.some(({ name }) => alphabets.get(name)?.guessed);
    const { times = 0, afterBlank = 0 } = seen.blanks.get(item.fields[0]) ?? {};
    return [
      ...(times > 0 && times === afterBlank ? [{ text: "blank", guessed: false }] : []),
      { text, guessed, sentence: item.sentences[0] },
    ];
  });
}

/** Whether the samples have empty lines that the layout cannot show, since they come only some of the time. */
export function hasStrayBlanks({ blanks }: Observed): boolean {
  return [...blanks.values()].some(({ times, afterBlank }) => afterBlank > 0 && afterBlank < times);
}
