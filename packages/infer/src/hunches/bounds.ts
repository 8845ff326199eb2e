// The bounds that the statement leaves open: implied by its other words, or else guessed from the samples.
import { phrase } from "../formula/phrases.ts";
import { wholeTerm } from "../formula/term.ts";
import type { Observed } from "../layout/match.ts";
import { conceptOf } from "../rules/evidence/clause.ts";
import type { BoundEnd, RuleBook } from "../rules/rule-book.ts";
import { isSymbolic, type Scope } from "../rules/scope.ts";
import type { Stated } from "../rules/stated.ts";

/** A guessed size may reach this even if the samples are smaller, to leave something to search. */
const ROOMY = 10n;
const SIDES: readonly BoundEnd[] = ["least", "most"];

/** Takes from the fallbacks the bounds that a name lacks. */
function borrowBounds(name: string, fallbacks: Stated["fallbacks"], book: RuleBook): void {
  const bounding = new RegExp(
    String.raw`^(?:([^<>=]+ <=?) )?(?:\w+, )*${name}(?:, \w+)*(?: (<=? [^<>=]+))?$`,
  );
  // "All are positive" holds even where they were brought in as non-negative.
  const isPositive =
    fallbacks.some(({ text, guessed }) => text === `1 <= ${name}` && !guessed) &&
    book.allows(`1 <= ${name}`);
  for (const { text, ...source } of fallbacks) {
    if (isPositive && text === `0 <= ${name}`) continue;
    const [, below, above] = bounding.exec(text) ?? [];
    // A range that the story puts in brackets beats one that only follows from other rules.
    const isOwn =
      !!below && !!above && !source.guessed && !book.mentions(phrase`\b${name}(?:, \w+)* <=? \d`);
    const [least, most] = SIDES.map((side) => isOwn || book.bound(name, side) === undefined);
    const rule = [least && below, name, most && above].filter(Boolean);
    if (rule.length > 1) book.add({ text: rule.join(" "), ...source });
  }
}

const LIMIT = String.raw`-?\d+(?: ?× ?\d+)?(?:\^\{\d+\})?`;
const RANGE = phrase.g`(${LIMIT}) ?([≤<])([^§≤<]+(?:[≤<][^§≤<\d(),;]+?)??) ?([≤<]) ?(${LIMIT})(?! ?[×+*/-])`;

/** A range whose subject was not recognised, as in `1 ≤ all heights ≤ 2500`, may be that of a name without bounds. */
function adoptRange(name: string, promises: readonly string[], scope: Scope, book: RuleBook): void {
  const isOrphan = ([, , , subject]: RegExpMatchArray): boolean =>
    !/^ ?[ijk](?:, ?[ijk])* ?$/.test(subject) &&
    scope.namedIn(subject.replace(/[≤<].*/, "")).every((one) => one.name === name);
  const ranges = promises.flatMap((promise) => [...promise.matchAll(RANGE)]).filter(isOrphan);
  ranges.some(([, least, below, , above, most]) => {
    const [low, high] = [least, most].map((limit) => wholeTerm(limit, scope)?.text);
    const text = `${low} ${below} ${name} ${above} ${high}`.replaceAll("≤", "<=");
    return book.bound(name, "most") !== undefined || book.add({ text, guessed: true });
  });
}

/** "Flip the i-th row" says that `i` is a row. */
function guessLines(scope: Scope, book: RuleBook): void {
  for (const { name, said, line } of scope.grids.length > 0 ? scope.fields : []) {
    const form =
      line.fields[0].holds === "its name"
        ? `^${line.fields[0].name.replace(/\W/g, "\\$&")} .*`
        : "";
    const isLine = new RegExp(
      String.raw`${form}(?:\b${said}(?:_\{i\})?-th (row|column)|\b(row|column) ${said}\b)`,
      "m",
    );
    const [, ...noun] = isLine.exec(line.sentences.join("\n")) ?? [];
    const side = scope.grids[0].sides[noun.includes("row") ? 0 : 1];
    if (noun.length > 0 && book.bound(name, "most") === undefined)
      book.add({ text: `1 <= ${name} <= ${side}`, guessed: true });
  }
}

/** Where n counts the cities, "city a" is one of them. It is a guess unless they are numbered from 1. */
function boundItems(scope: Scope, book: RuleBook): void {
  const singles = scope.fields.filter((one) => one.sizes.length === 0 && !isSymbolic(one));
  for (const size of singles.filter(({ repeated }) => !repeated)) {
    const nouns = scope.nounsOfSize(size.name).map(conceptOf);
    const areNumbered = phrase`\b(?:numbered|indexed|labell?ed)\b[^.]*\b1\b[^.]{1,12}\b${size.said}\b(?! ?-)`;
    for (const { name, said, line } of singles.slice(singles.indexOf(size))) {
      if (line === size.line || book.bound(name, "most") !== undefined) continue;
      const mention = phrase.g`(?<!\b(?:each|every|the) )\b(\w+) (?:\S+ and )?${said}(?:_\{i\})?(?![\w{-])|\b${said}(?:_\{i\})?-th (\w+)`;
      const sentence = line.sentences.find((text) =>
        [...text.matchAll(mention)].some(([, a, b]) => nouns.includes(conceptOf(a ?? b))),
      );
      if (sentence)
        book.add({
          text: `1 <= ${name} <= ${size.name}`,
          guessed: !areNumbered.test(scope.story),
          sentence,
        });
    }
  }
}

/** `for i: b[i] <= a[i]` bounds no name in the notation, so the bound of `a` is written for `b` too. */
function inheritBound(name: string, scope: Scope, book: RuleBook): void {
  if (book.bound(name, "most") !== undefined) return;
  for (const above of scope.fields) {
    const most =
      book.has(`for i: ${name}[i] <= ${above.name}[i]`) && book.bound(above.name, "most");
    if (most) book.add({ text: `${name} <= ${most}`, guessed: false });
  }
}

/** `sizes` are the names that count something, and `numbers` all that need bounds. */
export function completeBounds(
  numbers: readonly string[],
  sizes: readonly string[],
  { fallbacks, unstated }: Stated,
  scope: Scope,
  book: RuleBook,
  seen: Observed,
): void {
  for (const name of numbers) borrowBounds(name, fallbacks, book);
  for (const name of numbers) inheritBound(name, scope, book);
  guessLines(scope, book);
  boundItems(scope, book);
  for (const name of numbers) adoptRange(name, unstated, scope, book);
  // Least values come first: `n*m <= 100` bounds n only once m is known to be positive.
  const isShared = (name: string): boolean => book.mentions(new RegExp(`\\b${name}\\b`));
  const leastOf = (name: string): bigint => {
    const { least = 1n } = seen.ranges.get(name) ?? {};
    // A sentence that was not understood may hold a higher bound.
    const isOpen = !unstated.some((sentence) =>
      scope.namedIn(sentence).some((one) => one.name === name),
    );
    return least > 1n && isOpen && (sizes.includes(name) || least <= ROOMY) ? 1n : least;
  };
  const factors = numbers.filter((name) =>
    book.mentions(phrase`^[1-9] <=? \(?(?:${name}\*\w+|\w+\*${name})\)? <`),
  );
  for (const name of new Set([...sizes, ...factors])) {
    if (!isShared(name) || (book.bound(name, "least") ?? -1n) >= 0n) continue;
    // Sizes whose product is positive are positive, and a word has a letter.
    const follows =
      book.mentions(new RegExp(String.raw`^[1-9] <=? \(?(?:${name}\*\w+|\w+\*${name})\)? `)) ||
      name === scope.counter ||
      (!scope.find(name) &&
        unstated.length === 0 &&
        (book.bound(name, "most") !== undefined || book.mentions(phrase`^sum\(${name}\)`)));
    book.add({ text: `${follows ? 1 : leastOf(name)} <= ${name}`, guessed: !follows });
  }
  for (const name of [...sizes, ...numbers]) {
    const [least, most] = SIDES.map((side) => book.bound(name, side));
    if (least !== undefined && most !== undefined) continue;
    const { most: largest = ROOMY } = seen.ranges.get(name) ?? {};
    const isExponent = scope.fields.some(({ sides }) => sides.join().includes(`^${name}`));
    const high = sizes.includes(name) && !isExponent && largest < ROOMY ? ROOMY : largest;
    const low = leastOf(name) > 1n && most !== undefined ? 1n : leastOf(name);
    const rule = [
      least === undefined && `${low} <=`,
      name,
      most === undefined && `<= ${least !== undefined && least > high ? least : high}`,
    ];
    // An input has at least one case.
    const isKnown = name === scope.counter && most !== undefined;
    book.add({ text: rule.filter(Boolean).join(" "), guessed: !isKnown });
  }
}
