// How prose says what a line holds: "two integers n and m", "m characters", "a string of length w".
import { EXPRESSION, inDigits, NAME, NUMBER_WORD, phrase } from "../formula/phrases.ts";
import { findForms } from "./forms.ts";
import type { RowHint } from "./hint.ts";
import {
  isName,
  type Mention,
  mentionOf,
  mentionsIn,
  scalarName,
  sizeReadings,
  withoutAsides,
} from "./names.ts";

export interface RowContext {
  /** The names that a size may use. */
  readonly known: readonly string[];
  /** Whether a name may be that of a value on the line. */
  readonly isOwn: (name: string) => boolean;
  readonly long: ReadonlySet<string>;
  readonly flattened: boolean;
}

const ADJECTIVES = String.raw`(?:(?!(?:lines?|rows?|of|with|contains?|containing|each|and|the|is|are|has|have|follows?|as|pairs|${NUMBER_WORD}(?!-))\b)[A-Za-z][a-z-]+,? |[A-Z]{2,} |\(?‹.›\)? ){0,4}?`;
const NUMBERS = "integers?|numbers?|values?|elements?|entries|ints";
const SYMBOLS = "char(?:acter)?s?|symbols?|letters?|digits?|ones|zeroe?s|cells|squares|columns";
const AMOUNT = phrase.g`(?<![\w{-]|first )(?=(${EXPRESSION})[ -]${ADJECTIVES}(?:(${NUMBERS})|${SYMBOLS})\b)`;
const PAIRS = phrase`(?<![\w{-])(${NAME}) (?:[a-z-]{3,} )?pairs\b`;
const LENGTH = phrase.g`\b(?:length|size|width)(?: of| is)?(?: exactly)? (${EXPRESSION})`;
const ELIDED = phrase.g`([A-Za-z]+)_\{[^}]*\}(?:[, ]*[A-Za-z]+_\{[^}]*\}){0,4}[, ]*…[, ]*\1_\{(?:[ij\d], ?|[ij] ?|\d(?=[a-z]\}(?<=_\{\d\d\}.*)))?((?:[^{}]|\{[^{}]*\})*)\}`;
const NAMED = phrase.g`\b(?:string|word|matrix|array|grid|table|sequence|permutation|rows of) ([A-Za-z])(?:_\{[^}]*\})?(?![\w-]| ?[×x] ?\w\b| (?:lines|rows|char))`;
const LIST = phrase.g`(?<=\b(?:integers?|numbers?|digits|strings|form|format|respective values (?:of|for))(?: each)?[,:]? ‹?)(?!each\b|(?:\w+ing )?the respective)${NAME}(?:(?:,? and |, ?| )${NAME}){0,12}`;
const SINGLE =
  /(?<!(?:integers|numbers)\b.*)\b(?:(?:an?|one|single|only) (?:[a-z-]+ ){0,2}?(?:integer|number)|the integer(?! \w, \w\b))\b(?!.* and (?:an?|one|the) (?:[a-z-]+ )?(?:integer|character|string|letter))/;
const SPEAKS_OF_SYMBOLS =
  /\b(strings?|characters?|letters?|symbols?|words?|without (any )?spaces)\b/;

const isCell = ({ subscript = "" }: Mention): boolean =>
  /^(i,?j|.+,.+)$/.test(subscript) && !/^(i,\d|\d,i)$/.test(subscript);

/** The names that stand in a row after a word such as "integers". */
function listsIn(text: string, long: ReadonlySet<string>): string[][] {
  return [...text.matchAll(LIST)].flatMap(([list]) => {
    const words =
      list.replace(/\ba (?!and\b)[a-z]{2}.*|\band\b/g, "").match(phrase.g`${NAME}`) ?? [];
    const all = words.map((word) => mentionOf(word));
    const end = all.findIndex((one) => !isName(one, long));
    const names = end < 0 ? all : all.slice(0, end);
    // `a_i` and `a_j` are two values.
    const areApart = new Set(names.map((one) => scalarName(one, true))).size === names.length;
    return names.length > 0 ? [names.map((one) => scalarName(one, areApart))] : [];
  });
}

export function readRow(sentences: readonly string[], context: RowContext): RowHint {
  const { known, isOwn, long, flattened } = context;
  const sizes = (size = ""): string[] => sizeReadings(size, known, flattened);
  const elided = [...withoutAsides(sentences.join("\n")).matchAll(ELIDED)];
  const whole = sentences.join("\n").replace(ELIDED, "…");
  const text = withoutAsides(whole);
  const mentions = [text, whole].flatMap((one) => mentionsIn(one, long));
  const arrays = elided.map(([, word]) => word);
  const names = mentions
    .filter((one) => !isCell(one) && !arrays.includes(one.word))
    .map((one) => scalarName(one, true));
  const tables = [
    ...arrays,
    ...mentions.filter(isCell).map(({ word }) => word),
    ...[...text.matchAll(NAMED)].map(([, word]) => word),
    ...mentions.filter(({ subscript = "" }) => /^[ijk]$/.test(subscript)).map(({ word }) => word),
  ];

  const amounts = [...text.matchAll(AMOUNT)]
    .map(({ 1: size = "", 2: numbers }) => ({ size, numbers, widths: sizes(size) }))
    .filter(({ size, widths }) => widths.length > 0 && !/^[aA]$/.test(size));
  const [first] = amounts;
  const isFew = first?.numbers !== undefined && phrase.i`^(${NUMBER_WORD}|\d)$`.test(first.size);
  const isSingle = SINGLE.test(withoutAsides(sentences[0] ?? "")) && !first && arrays.length === 0;
  const forms = findForms(whole);
  const spelled = forms.length === 1 && /^[a-z]/.test(forms[0][0]) ? forms : [];
  const count =
    spelled[0]?.length ?? (isFew ? Number(inDigits(first.size)) : isSingle ? 1 : undefined);
  const widths = [
    ...amounts.flatMap((amount) => amount.widths),
    ...[...text.matchAll(LENGTH)].flatMap(([, size]) => sizes(size)),
    ...elided.flatMap(([, , size]) => sizes(size)),
    ...sizes(PAIRS.exec(text)?.[1].replace(/^/, "2 × ")),
  ].filter((width) => !/^[01]$/.test(width));
  return {
    names: [...new Set(names)].filter(isOwn),
    lists: [...spelled, ...listsIn(text, long)],
    tables: [...new Set(tables)],
    count,
    widths: [...new Set(widths)],
    holds: first?.numbers
      ? "numbers"
      : first || (count !== 1 && SPEAKS_OF_SYMBOLS.test(text))
        ? "symbols"
        : undefined,
    forms: forms.length > 1 ? forms : undefined,
  };
}
