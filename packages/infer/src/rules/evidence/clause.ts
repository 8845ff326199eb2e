// A clause as a row of concepts, so that a kind of rule names the ideas that it needs and no phrase.
import { AFTER_ARTICLE, NAME, phrase } from "../../formula/phrases.ts";
import { BRACED } from "../../formula/tokens.ts";
import type { RuleBook } from "../rule-book.ts";
import { type InputField, isMany, isSymbolic, type Scope } from "../scope.ts";
import type { Sentence } from "../sentence.ts";

/** The first word of a group stands for all of them. A plural counts as its singular. */
const CONCEPTS = new Map(
  `no not non never none neither nor cannot without, each every any per, is are be been being,
  has have having contain containing consist consisting hold include, exactly precisely,
  distinct different unique differ, same identical equally alike coincide share duplicate repeat repeated,
  value number integer element entry, cell square tile character symbol letter alphabet,
  place point position location coordinate pair triple tuple, grid matrix matrices map maze board field table picture room sheet rectangle,
  list array sequence, string word, first top topmost upper left leftmost, last bottom lower right rightmost,
  border boundary boundaries perimeter periphery outer outermost, inner internal interior, surround surrounded enclosed bordered,
  reach reached reachable path way route get go move traverse travel traveling walk, symmetric symmetrical,
  vertex vertices node city town junction island village,
  road passage corridor bridge flight arc track rail railroad wire street tunnel cable branch, multiple multi parallel, query operation, adjacent consecutive successive subsequent neighboring neighbouring,
  connect connecting join joining link, form forming make constitute describe described define defined,
  appear occur exist present used found met contained listed mentioned occupy stand lie reside located placed, start begin, increasing ascending, decreasing descending,
  permutation rearrangement`
    .split(",")
    .map((group) => group.trim().split(" "))
    .flatMap((group) => group.map((word) => [word, group[0]] as const)),
);

const WORD = phrase.g`‹[^›]+›(?:['’]?s\b)?|[A-Za-z]+n['’]t|${NAME}(?:['’]s\b)?|(?:(?<=^|[a-z]{2} |[=≠(,] ?)-)?\d+(?:\^${BRACED})?|[≤≥≠<>=∈]`;
const ARTICLE = phrase`^[aA]${AFTER_ARTICLE}`;
const DENIAL = /\b(?:not|non|other than|without)\b|n['’]t|≠/;

/** Words that pick a part, count or deny. They never only name a thing. */
export const QUALIFIES: RegExp =
  /^(?:first|second|third|last|next|row|column|lin|no|without|only|two|three|most|least|left|right|top|bottom|other|same|corner|border|bound|edge|side|cent|middle|diagonal|inter|inside|outside|path|way|route|answer|prefix|suffix|sub|\d)/;

export interface Word {
  readonly text: string;
  /** Its concept. A name has `@`. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly field?: InputField;
  /** Whether it is a name that counts something, as in "all n numbers". */
  readonly isCount: boolean;
}

/** The kinds of cell that some words speak of. */
export interface Thing {
  readonly symbols: string;
  readonly words: readonly Word[];
  readonly isDenied: boolean;
  readonly isSure: boolean;
}

export function conceptOf(word: string): string {
  const whole = word
    .toLowerCase()
    .replace(/['’]s$/, "")
    .replace(/.+n['’]t$/, "no");
  const singular = whole
    .replace(/(?<=\w\w)ies$/, "y")
    .replace(/(?<=\w\w[^su])s$|(?<=\w{3}o|x|[cs]h)es$/, "");
  return CONCEPTS.get(whole) ?? CONCEPTS.get(singular) ?? singular;
}

export class SentenceClause {
  readonly text: string;
  readonly sentence: Sentence;
  readonly scope: Scope;
  readonly book: RuleBook;
  readonly words: readonly Word[];
  /** The concepts that cues are looked for in. */
  readonly keys: readonly string[];
  /** The names that it speaks of, but for those that only count. */
  readonly named: readonly InputField[];
  readonly tables: readonly InputField[];

  constructor(text: string, sentence: Sentence, book: RuleBook) {
    const { scope } = sentence;
    [this.text, this.sentence, this.scope, this.book] = [text, sentence, scope, book];
    const present = scope.namedIn(text);
    this.words = [...text.matchAll(WORD)].map(({ 0: word, index: start }) => {
      const after = text.slice(start + word.length);
      const isArticle = ARTICLE.test(word + after);
      const own = isArticle ? [] : scope.namedIn(word).filter((one) => present.includes(one));
      const field = own.find((one) => isMany(one) === word.includes("_{")) ?? own[0];
      const isCount =
        !!field && !isMany(field) && !/^(?: ?[,)]| (?:and|is|are)\b|\W*$)/.test(after);
      const key = field ? "@" : conceptOf(word).replaceAll(" ", "");
      return { text: word, key, start, end: start + word.length, field, isCount };
    });
    this.keys = this.words.map(({ key }) => key);
    this.named = [
      ...new Set(this.words.flatMap(({ field, isCount }) => (!isCount && field) || [])),
    ];
    this.tables = scope.tablesOf(sentence.text, text);
  }

  /** The same clause with other concepts for some words. */
  renamed(rename: (key: string) => string): SentenceClause {
    const keys = this.keys.map(rename);
    return Object.assign(Object.create(this), { keys });
  }

  /** For each match in the row of concepts, the words that each of its groups holds. */
  findAll(cue: RegExp): Word[][][] {
    const row = ` ${this.keys.join(" ")} `;
    const place = (at: number): number => row.slice(0, at).split(" ").length - 2;
    return [...row.matchAll(new RegExp(`(?<= )(?:${cue.source})(?= )`, "gd"))].map(({ indices }) =>
      (indices ?? [])
        .slice(1)
        .map((span) => (span ? this.words.slice(place(span[0]), place(span[1]) + 1) : [])),
    );
  }

  find(cue: RegExp): Word[] | undefined {
    return this.findAll(cue)[0]?.flat();
  }

  between(from: number, to: number = this.text.length): Word[] {
    return this.words.filter(({ start }) => start >= from && start < to);
  }

  /** The words that spell symbols out, such as `‹#›` or "lowercase letters". */
  spelling(table: InputField): Word[] {
    const isName = ({ field, text }: Word): boolean =>
      !!field && (/‹/.test(this.text) || text.includes("_") || field.sizes.length === 0);
    return (table.meanings?.mentions(this.text) ?? [])
      .flatMap(({ start, end }) => this.between(start, end))
      .filter((word) => !isName(word));
  }

  /** The 1 of "jar 1" says which jar, and is no value. */
  private numbersItem(word: Word, table: InputField): boolean {
    if (!/^\d$/.test(word.text)) return false;
    const noun = this.keys[this.words.indexOf(word) - 1];
    return (
      !/^(?:value|cell)$/.test(noun) && this.scope.nounsOf(table).map(conceptOf).includes(noun)
    );
  }

  /** What some words mean in a table. After a symbol that is spelt out, other words no longer describe it. */
  thing(all: readonly Word[], table: InputField): Thing | undefined {
    const words = all.filter((word) => !this.numbersItem(word, table));
    const spelt = this.spelling(table).filter((word) => words.includes(word));
    const telling = words.filter(
      (word) =>
        spelt.includes(word) ||
        (word.start < (spelt[0]?.start ?? Infinity) &&
          !word.field &&
          // A sentence that spells a symbol lends it all its words, but these do not describe it.
          !(spelt.length > 0 && QUALIFIES.test(word.text)) &&
          table.meanings?.of(word.text)),
    );
    if (telling.length === 0) return undefined;
    const [from, to] = [telling[0].start, (telling.at(-1) as Word).end];
    const said = spelt.length > 0 ? this.text.slice(spelt[0].start, to) : undefined;
    const meant = table.meanings?.of(said ?? telling.map(({ text }) => text).join(" "));
    // Where rows of letters have `R` as their number, what is said of `R` seems to describe a letter.
    const isSize = !said && table.sides.some((side) => meant?.symbols === side);
    if (!meant || isSize) return undefined;
    const isDenied = DENIAL.test(this.text.slice(words[0].start, from));
    const joints = words.filter(
      ({ key, start }) => /^(?:or|either|only|equal|=|≠|no|other|than)$/.test(key) && start < to,
    );
    const isSure = spelt.length > 0 ? isSymbolic(table) || !/…/.test(said ?? "") : meant.sure;
    return { symbols: meant.symbols, words: [...telling, ...joints], isDenied, isSure };
  }
}
