// Where a sentence names symbols: quoted, bare in a list ("S, G or ."), or as a class ("lowercase letters").
import { inDigits, NUMBER_WORD, phrase } from "../formula/phrases.ts";

export interface SymbolMention {
  readonly symbols: string;
  readonly start: number;
  readonly end: number;
}

export interface MentionContext {
  /** Symbols that are known to occur. A bare letter among them needs no other evidence. */
  readonly seen: ReadonlySet<string>;
  readonly isName: (word: string) => boolean;
}

export function span(from: string, to: string): string {
  const length = to.charCodeAt(0) - from.charCodeAt(0) + 1;
  return Array.from({ length }, (_, at) => String.fromCharCode(from.charCodeAt(0) + at)).join("");
}

export const SYMBOL_CLASSES: readonly string[] = [span("a", "z"), span("A", "Z"), span("0", "9")];
const [LOWER = "", UPPER = "", DIGITS = ""] = SYMBOL_CLASSES;

const TO = String.raw`(?: ?[-—…] ?|(?:, ‹?\w›?){0,2},? ?…,? ?(?:and |or )?|\.\.| to | through )`;
const RANGE = phrase.g`‹([a-zA-Z\d])›(?:${TO}|(?<=between ‹.›) and )‹([a-zA-Z\d])›|(?<![\w{])‹?([aA])(?:${TO}|(?<=between .) and (?=[zZ]))([b-zB-Z])\b›?|(?<=(?:[Dd]igits?|[Cc]haracters?)\b(?:(?!length)[^.]){0,20})‹?\b(\d)(?:${TO}|(?<=between \d) and )(\d)\b›?|(?<![{=] ?)\b(\d), \d,? ?…,? ?(\d)\b`;
const LETTERS = String.raw`(?:(?:English|Latin|alphabetic(?:al)?) )?(?:letters?|characters?|alphabets?|(?<=case English )strings?)\b(?! ‹?[A-Za-z]›?(?:, (?!…)|[).](?!\.)| and | or | \()| ‹[A-Za-z]› (?!to |through )[a-z])`;
const CLASS_PHRASES: readonly (readonly [RegExp, string])[] = [
  [
    phrase.gi`\b(?:lower|upper)[- ]?(?:case)? (?:and|or) (?:lower|upper)[- ]?case ${LETTERS}`,
    LOWER + UPPER,
  ],
  [phrase.gi`\b(?:lower[- ]?case|small) ${LETTERS}`, LOWER],
  [phrase.gi`\b(?:upper[- ]?case|capital) ${LETTERS}`, UPPER],
  [/(?<=\b(?:digit|number|equals?|equal to|is) )zero\b(?! or)/g, "0"],
  [/(?<=\b(?:digit|equals?|equal to) )one\b(?! of| or)/g, "1"],
  [/\bdigits? \w \(1 ?≤/g, DIGITS.slice(1)],
  [/(?<!binary )\bdigits?\b(?! ‹?\d| zero| one\b)/g, DIGITS],
  [
    /\bbinary\b|\b(?:zeroe?s?|0'?s) (?:and|or) (?:ones?|1'?s)\b|\bones? (?:and|or) zeroe?s?\b/g,
    "01",
  ],
  [/(?<!\b(?:colou?rs?|number) of (?:the )?)\b(?:dots?|periods?(?! of)|full stops?)\b/g, "."],
  [/\basterisks?\b/g, "*"],
];
const FIRST_LETTERS = phrase.gi`\bfirst (\d+|${NUMBER_WORD}) (?:(upper[- ]?case |capital )|lower[- ]?case |small )?${LETTERS}(?! (?:of|in) (?:each of |the string )?\w\b)`;
const HAS_SOME = /\b(?:contains?|has|[Tt]here is) (?:an?|some|\w+ \w+ one) $/;
const BUT_FOR =
  /^,? \(?(?:except(?: for)?|other than|(?:that|which) (?:is|are) not|but not) (?:the )?$/;
const ANY_LETTER =
  /\b(?:English|Latin) (?:letters?|alphabet)\b(?! ‹?[A-Za-z]›?[).,]| ‹[A-Za-z]› (?!to |through )[a-z])/g;
const QUOTED =
  /‹([!-~])›|(?<=\b(?:one of|permutation of|set|characters|symbols) )‹([!-~]{2,26})›(?!,? (?:or |and )?‹)/g;
const BARE =
  /(?<![\w‹'’^|-]|[_^]\{[^}]{0,20}|[≤<≥>×+] ?|\d[.,]|\b(?:length|size|[Ss]heets?) )([A-Za-z\d])(?:(?<=[A-Z\d])'?s)?(?![\w›'’^|]|-\w|[.,]\d| ?[≤<≥>×+=]| (?:lines|rows|columns|integers|numbers|strings)\b)/g;
const JOINT =
  /^(?: ?\([^()]*\))?(?:,? (?:or|and) |, ?)(?:an? |the )?(?:(?:upper|lower)case |letter |character )?$/;
const DEFINES =
  /^ (?:stands|means|denotes|represents|indicates|corresponds|marks|if|for an?|—)(?: |$)/;
/** What follows a name and no symbol: "S and T are strings", "N letters". */
const USED_AS_NAME =
  /^(?:,? (?:and )?\w)* (?:(?:is a|are) (?:\S+ )?strings?|consists? of)\b|^ (?:letters|characters|is an integer)\b/;
const OPENS_LIST = /\b(?:is|are|of|either|letters?|characters?|symbols?|case) $/;

function find(
  text: string,
  pattern: RegExp,
  symbolsOf: (found: RegExpExecArray) => string,
): SymbolMention[] {
  return [...text.matchAll(pattern)]
    .map((found) => ({
      symbols: symbolsOf(found),
      start: found.index,
      end: found.index + found[0].length,
    }))
    .filter(({ symbols }) => symbols !== "");
}

const overlaps = (a: SymbolMention, b: SymbolMention): boolean =>
  a.start < b.end && b.start < a.end;

function rangeOf(found: RegExpExecArray): string {
  const [from = "", to = ""] = found.slice(1).filter(Boolean);
  return from < to && SYMBOL_CLASSES.some((all) => all.includes(from) && all.includes(to))
    ? span(from, to)
    : "";
}

function bareMentions(
  text: string,
  sure: readonly SymbolMention[],
  { seen, isName }: MentionContext,
): SymbolMention[] {
  const candidates = find(text, BARE, (found) => found[1] ?? "").filter((one) => {
    const isWord =
      /^[aAI]$/.test(one.symbols) &&
      /^ (?!(?:or|and|if|is|means|stands|denotes|represents)\b)[\w‹§]/.test(text.slice(one.end));
    const isIndex = /^[ij]$/.test(one.symbols);
    const isSubject = isName(one.symbols) && USED_AS_NAME.test(text.slice(one.end));
    return !isWord && !isIndex && !isSubject && !sure.some((other) => overlaps(one, other));
  });
  const adjoins = (a: SymbolMention, b: SymbolMention): boolean =>
    a !== b &&
    JOINT.test(a.end <= b.start ? text.slice(a.end, b.start) : text.slice(b.end, a.start) || "?");
  const accepted = candidates.filter((one) => {
    if (seen.has(one.symbols)) return true;
    if (isName(one.symbols)) return false;
    const opens = seen.size === 0 && OPENS_LIST.test(text.slice(0, one.start));
    return (
      (/[A-Z\d]/.test(one.symbols) && DEFINES.test(text.slice(one.end))) ||
      (opens && candidates.some((other) => adjoins(one, other)))
    );
  });
  for (let grown = true; grown; ) {
    const next = candidates.find(
      (one) =>
        !accepted.includes(one) &&
        !(isName(one.symbols) && /^ (?:is|are)\b/.test(text.slice(one.end))) &&
        [...sure, ...accepted].some((other) => adjoins(one, other)),
    );
    grown = next !== undefined && accepted.push(next) > 0;
  }
  return accepted;
}

/** "Lowercase letters other than ‹x› and ‹y›" is one mention, of the rest. */
function withExceptions(text: string, mentions: readonly SymbolMention[]): SymbolMention[] {
  const merged: SymbolMention[] = [];
  let isExcepting = false;
  for (const one of mentions) {
    const last = merged.at(-1);
    const joint: RegExp = isExcepting ? JOINT : BUT_FOR;
    isExcepting =
      !!last?.symbols.includes(one.symbols) &&
      !HAS_SOME.test(text.slice(0, last.start)) &&
      joint.test(text.slice(last.end, one.start));
    if (last && isExcepting)
      merged[merged.length - 1] = {
        ...last,
        symbols: last.symbols.replace(one.symbols, ""),
        end: one.end,
      };
    else merged.push(one);
  }
  return merged;
}

export function symbolMentions(text: string, context: MentionContext): SymbolMention[] {
  const mentions = find(text, RANGE, rangeOf);
  mentions.push(
    ...find(text, FIRST_LETTERS, ([, count, upper]) =>
      (upper ? UPPER : LOWER).slice(0, Number(inDigits(count))),
    ),
  );
  const ranges = mentions.map(({ symbols }) => symbols);
  const add = (found: readonly SymbolMention[]): void => {
    mentions.push(...found.filter((one) => !mentions.some((other) => overlaps(one, other))));
  };
  add(find(text, QUOTED, ([, one, several]) => one ?? several));
  const listed = mentions.filter(({ start }) =>
    /\beach (?:of which )?(?:is|being) (?:one of|either)\b/.test(text.slice(0, start)),
  );
  if (listed.length > 1) ranges.push(listed.map(({ symbols }) => symbols).join(""));
  // In "letters from A to F", the range says which. So does "each of which is one of".
  const narrowed = (symbols: string): string =>
    ranges.find((range) => [...range].every((one) => symbols.includes(one))) ?? symbols;
  for (const [pattern, symbols] of CLASS_PHRASES) add(find(text, pattern, () => narrowed(symbols)));
  const cases = [LOWER, UPPER].filter((letters) =>
    [...letters].some((letter) => context.seen.has(letter)),
  );
  if (mentions.every(({ symbols }) => symbols.length < 3))
    add(find(text, ANY_LETTER, () => narrowed(cases.join(""))));
  add(bareMentions(text, mentions, context));
  return withExceptions(
    text,
    mentions.sort((a, b) => a.start - b.start),
  );
}
