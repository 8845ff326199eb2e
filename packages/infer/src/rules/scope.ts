import { AFTER_ARTICLE, phrase } from "../formula/phrases.ts";
import { type Vocabulary, wholeTerm } from "../formula/term.ts";
import { keyOf, scalarName } from "../layout/names.ts";
import {
  countOf,
  type LayoutField,
  type LayoutItem,
  type LayoutLine,
  type Loop,
  linesOf,
  sizeName,
  wordLength,
} from "../layout/shape.ts";
import type { Meanings } from "../symbols/meanings.ts";

/** A name of the layout, with what rules need to know about it. */
export interface InputField extends LayoutField {
  readonly line: LayoutLine;
  /** Whether it is under a `repeat`. */
  readonly repeated: boolean;
  /** How often that repeats, if the layout counts it. */
  readonly turns?: string;
  /** Whether that repeat numbers its turns as `i`. */
  readonly isNumbered?: boolean;
  /** Its sizes, with the free ones by their names. */
  readonly sides: readonly string[];
  /** Its symbols, or the digits that a matrix of small numbers holds. */
  symbols?: string;
  meanings?: Meanings;
  /** The words that a string is said to be one of. */
  words?: readonly string[];
}

function inputFieldsOf(items: readonly LayoutItem[], repeat?: Loop): InputField[] {
  return items.flatMap((item): InputField[] => {
    if (item.kind !== "line")
      return inputFieldsOf(item.body, item.kind === "repeat" ? item : repeat);
    return item.fields
      .filter(({ holds }) => holds !== "its name")
      .map((field) => ({
        ...field,
        line: item,
        repeated: repeat !== undefined,
        turns: repeat && countOf(repeat),
        isNumbered: repeat?.isNumbered,
        sides: [
          ...field.sizes.map((_, at) => sizeName(field, at)),
          ...(field.holds === "words" ? [wordLength(field)] : []),
        ],
      }));
  });
}

export const isSymbolic = ({ holds }: LayoutField): boolean => holds !== "numbers";

/** Whether a name has several values in one case. */
export const isMany = ({ repeated, sizes }: InputField): boolean => repeated || sizes.length > 0;

/** The names and numbers in the sizes of some fields, and in the counts of their repeats. */
export const sizeWords = (fields: readonly InputField[]): string[] =>
  fields.flatMap(({ sides, turns = "" }) => [...sides, turns].join().match(/\w+/g) ?? []);

const NO_NAME = phrase.g`‹[^›]*›|['’][st]\b|(?:(?<=^|\. )A|\ba)(?=${AFTER_ARTICLE})`;
const ELEMENT = /\w+(?:\[[^\]]*\])+/g;
const EVERY = /^(\w+)\[@(\w)\](?:\[@(?!\2)\w\])?$/;

/** A formula about `a_{i,j}` is about every element, and its indices are marked with `@`. This gives the bare `a` for it. */
export const bare = (text: string): string =>
  text.replace(ELEMENT, (element) => EVERY.exec(element)?.[1] ?? element);

const nounsIn = (text: string, pattern: string): string[] =>
  [...text.matchAll(phrase.g`${pattern}\b(?<!rows?|columns?|lines?|integers?)`)].map(
    ([, noun]) => noun,
  );

export interface TextHabits {
  readonly flattened: boolean;
  readonly fromZero: boolean;
  readonly story: string;
}

/** The layout's names, as a statement's formulas write them. */
export class Scope implements Vocabulary {
  readonly fields: readonly InputField[];
  readonly flattened: boolean;
  readonly namedPowers: boolean;
  readonly fromZero: boolean;
  /** All that the story and the Input section say. */
  readonly story: string;
  /** The name that counts the test cases. */
  readonly counter: string | undefined;
  readonly hasCases: boolean;
  /** The fixed words and numbers that tell the kinds of a line apart. */
  readonly kinds: readonly string[];

  constructor(items: readonly LayoutItem[], { flattened, fromZero, story }: TextHabits) {
    this.fields = inputFieldsOf(items);
    this.kinds = linesOf(items).flatMap(({ fields: [one] }) =>
      one.holds === "its name" ? one.name : [],
    );
    this.flattened = flattened;
    this.fromZero = fromZero;
    this.story = story;
    this.namedPowers =
      flattened && this.fields.some(({ sizes }) => /\d\^[A-Za-z]/.test(sizes.join()));
    const cases = items.find((item): item is Loop => item.kind === "cases");
    this.hasCases = cases !== undefined;
    this.counter = cases && countOf(cases);
  }

  get grids(): InputField[] {
    return this.fields.filter(({ sizes }) => sizes.length === 2);
  }

  find(name: string | undefined): InputField | undefined {
    return this.fields.find((field) => field.name === name);
  }

  /** The subject of `a`, `a[i]` or `a[i][j]`. */
  behind(text: string): InputField | undefined {
    return this.find(/^(\w+)(?:\[[^\]]*\])*$/.exec(text)?.[1]);
  }

  /** Where `R` counts the rows and `R_i` is a row, the subscript tells them apart. */
  #said(name: string, isIndexed = false): InputField | undefined {
    const all = this.fields.filter(({ said }) => keyOf(said) === keyOf(name));
    return all.find((one) => (isIndexed ? isMany(one) : one.sizes.length === 0)) ?? all[0];
  }

  /** A single letter that names nothing is taken for an index, and the rule's reader sees to it. */
  resolve(word: string, subscript?: string): string | undefined {
    if (subscript === undefined && this.fields.some(({ lengthName }) => lengthName === word))
      return word;
    if (subscript === undefined)
      return this.#said(word)?.name ?? (/^[b-z]$/.test(word) ? `@${word}` : undefined);
    const whole = this.#said(word + subscript);
    if (whole) return whole.name;
    const field =
      this.#said(scalarName({ word, subscript: subscript.replace(/\s/g, "") }, true), true) ??
      this.#said(word, true);
    // A second index, as in `A_{i_1} ≠ A_{i_2}`.
    if (!field)
      return /^[ij][12]$/.test(word + subscript)
        ? `@${subscript === "1" ? word : word.toUpperCase()}`
        : undefined;
    if (keyOf(field.said) !== word) return `${field.name}[@i]`;
    let places = subscript.split(/,(?![^{]*\})/);
    if ((field.sizes.length === 2 ? /^\w\w$/ : /^ij$/).test(subscript)) places = [...subscript];
    else if (places.length === 1 && field.sizes.length === 2)
      places = /^(\w_\{\w+\}|\w(?= )) ?(\w(?:_\{\w+\})?)$/.exec(subscript)?.slice(1) ?? places;
    // The indices of the turns around a name are left out.
    if (places.every((place) => /^ ?[a-z] ?$/.test(place)))
      places = places.slice(-Math.max(1, field.sizes.length));
    const terms = places.map((place) =>
      /^ ?[ij] ?$/.test(place) ? `@${place.trim()}` : wholeTerm(place, this)?.text,
    );
    if (terms.includes(undefined)) return undefined;
    return field.name + terms.map((place = "") => `[${this.#counted(place)}]`).join("");
  }

  #counted(place: string): string {
    if (!this.fromZero || place.includes("@")) return place;
    return /^\d+$/.test(place)
      ? String(Number(place) + 1)
      : place.endsWith(" - 1")
        ? place.slice(0, -4)
        : `${place} + 1`;
  }

  lengthOf(name: string): string | undefined {
    const field = this.behind(name);
    return field && isSymbolic(field) ? field.sides.at(-1) : undefined;
  }

  /** One list is added up in each case, and anything else over the whole input. */
  sumOf(term: string): string | undefined {
    const addend = bare(term).replace(/^\(([^()]*)\)$/, "$1");
    if (addend.includes("@")) return undefined;
    const { sizes = [], repeated } = this.find(addend) ?? {};
    if (sizes.length > 0 && repeated) return `sum(total(${addend}))`;
    // A number that is read once has no sum.
    if (repeated === false && sizes.length === 0 && !this.hasCases) return undefined;
    return sizes.length > 0 || (repeated && this.hasCases) ? `total(${addend})` : `sum(${addend})`;
  }

  /** What the story calls the things that a size counts: "the n rooks". */
  countedBy(size: string, text = ""): string[] {
    const count = size.replace(/ - 1$/, "").replace(/\W/g, "\\$&");
    return count
      ? nounsIn(
          `${text}\n${this.story}`,
          String.raw`\b${count}(?: ?- ?1)? (?:\w+(?:al|ed) )?([a-z]{2,}s)`,
        )
      : [];
  }

  /** The same, or what the size's own line calls them: "n — the number of rooks". */
  nounsOfSize(size: string, text = ""): string[] {
    const { fields = [], sentences = [] } = this.find(size)?.line ?? {};
    const counted = nounsIn(
      sentences[0] ?? "",
      String.raw`(?:number of|(?<=number of .*)and) (?:the )?(?:\w+ )??([a-z]{2,}s)`,
    );
    const place =
      counted.length === fields.length ? fields.findIndex(({ name }) => name === size) : -1;
    return [...this.countedBy(size, text), ...counted.slice(place).slice(0, 1)];
  }

  /** What a statement calls the items of a list. It may also say "the i-th rook". */
  nounsOf({ turns, sides, line }: InputField, text = ""): string[] {
    return [
      ...this.nounsOfSize(turns ?? sides[0] ?? "", text),
      ...nounsIn(line.sentences.join("\n"), String.raw`\bi-th (?!of\b|one\b|[a-z]+s\b)([a-z]{3,})`),
    ];
  }

  /** The names on the lines that a sentence describes. */
  describedBy(sentence: string): InputField[] {
    return this.fields.filter(({ line }) => line.sentences.includes(sentence));
  }

  /** The subjects whose names a sentence holds. */
  namedIn(text: string): InputField[] {
    const words: readonly string[] =
      text
        .replace(/\b(\w+)_\{(\w+)\}/g, (all, word, place) => this.#said(word + place)?.said ?? all)
        .replace(NO_NAME, "")
        .match(/[A-Za-z]\w*?(?=_\{|\b)/g) ?? [];
    return this.fields.filter(({ said }) => words.includes(said));
  }

  /** The grids, strings or arrays that a sentence is about: those it names, the one it describes, or the grid. */
  tablesOf(sentence: string, clause: string): InputField[] {
    // The turns of a repeat are a list too, unless they name cells.
    const isOfCells = this.grids.length > 0 && /\([^()]+[,;][^()]+\)|_\{\w_\{/.test(sentence);
    const tables = this.fields.filter((one) => (isOfCells ? one.sizes.length > 0 : isMany(one)));
    const isSymbolToo = ({ said, symbols }: InputField): boolean =>
      symbols?.includes(said) === true && !sentence.includes(`${said}_{`);
    const named = this.namedIn(`${sentence}\n${clause}`).filter(
      (one) => tables.includes(one) && !isSymbolToo(one),
    );
    if (named.length > 0) return named;
    const ordinal = /\b(first|second) (?:grid|table|matrix|map|picture|field|board)\b/.exec(
      sentence,
    )?.[1];
    if (ordinal && this.grids.length > 1) return [this.grids[ordinal === "first" ? 0 : 1]];
    const own = this.describedBy(sentence).filter((one) => tables.includes(one));
    const spelt = sentence.match(/(?<=‹).(?=›)/g) ?? [];
    const likely = [
      ...own.filter((one) => isSymbolic(one) && one.line.sentences[0] === sentence),
      ...own.filter(({ sizes }) => sizes[1]),
      ...this.grids,
      ...own,
      ...tables,
    ].filter(({ sizes }) => sizes.length > 0);
    const holding = likely.find(({ symbols }) => spelt.every((one) => symbols?.includes(one)));
    return /\b[Bb]oth (?:the )?(?:\w+ ){0,3}(?:\w+s|matrix)\b|\beach (?:of the )?(?:grid|matri|map)/.test(
      sentence,
    ) && this.grids.length > 1
      ? this.grids
      : [holding ?? likely[0] ?? []].flat();
  }
}
