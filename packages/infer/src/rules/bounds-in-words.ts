// "between 2 and 2000", "from 1 to k", "does not exceed 10^9 by absolute value", "positive".
import { isConstant } from "../formula/chains.ts";
import { AND, EXPRESSION, NAME, phrase } from "../formula/phrases.ts";
import { lengthsCounted, readLengths } from "./lengths.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Sentence } from "./sentence.ts";
import { elementsOf, subjectBefore } from "./subjects.ts";

const NOT = `(?:(?:does|do|will|would|can|shall) ?not|(?:can|will) never|doesn['’]t|don['’]t|won['’]t|not|no|never|neither(?: of (?:them|which))?|none(?: of (?:them|which))?)(?: be)?`;
const MORE = "(?:more|greater|larger|bigger|higher|longer) tha[nt]";
const LESS = "(?:less|fewer|smaller|lower|shorter) than";

const RELATIONS: readonly (readonly [string, string])[] = [
  [
    "<=",
    `at most|up to|a maximum of|${NOT} (?:exceed(?:s|ing)?|${MORE}(?! or))|${LESS} or equal(?: to)?|(?:less|smaller) or equal (?:to|than)|(?:bounded|limited) by`,
  ],
  [">=", `at least|${NOT} ${LESS}|${MORE} or equal(?: to)?|(?:more|greater) or equal (?:to|than)`],
  ["<", `(?:strictly )?${LESS}|below(?= \\d)`],
  [">", `(?:strictly )?${MORE}`],
];

/** Any of the ways of saying `<=`, `>=`, `<` or `>`. */
export const RELATION: string = `(?:${RELATIONS.map(([, words]) => words).join("|")})`;

export function relationOf(words: string): string {
  const sign = { "≤": "<=", "≥": ">=", "<": "<", ">": ">" }[words];
  return (
    sign ??
    RELATIONS.find(([, all]) => new RegExp(`^(?:${all}) 0$`, "i").test(`${words} 0`))?.[0] ??
    "="
  );
}

const INCLUSIVE = String.raw`(?:,? \(?(?:both )?inclusive(?:ly)?\)?)?`;
const RANGE = phrase.g`(?:(?<=\b(?:is|either) )(-?\d+),? or (?:an? \w+ )?)?\b(?:between (${EXPRESSION}) and|from (${EXPRESSION}) (?:up )?(?:to|through)|(?:(?:with)?in|belongs? to) (?:the )?(?:range|interval|segment) (?:of |from )?\[?(${EXPRESSION}) ?(?:to|through|,|\.\.|…|—)) ?(${EXPRESSION})\]?${INCLUSIVE}(?:,? or (-?\d+)(?=[,.;]|$))?`;
const BOUND = phrase.gi`\b(${RELATION}) (${EXPRESSION})( (?:by|in) (?:(?:it'?s|their) )?(?:absolute value|magnitude))?`;
const SIGNED = phrase.g`\b(positive|non-?negative|natural)\b(?=(?: (?:integers?|numbers?),? (${NAME}(?:${AND}${NAME})*))?)`;
const GRID_SIZE = phrase.gi`\b(?:(?:largest|maximum)\b[^.,;]{0,60}?|(?:at most|up to|${NOT} (?:exceed|${MORE})) )(?:an? )?(\d+)(?: ?[×x] ?| by )(\d+)\b(?![\^\d])(?<!× ?10\d*)`;
const NUMBERING =
  /\b(?:numbered|indexed|with indices|enumerated|labell?ed|number(?:ing)? the|listed|ordered|in order)\b[^.;]*$/;
const COUNTED_THING =
  /^ (?!(?:and|or|each|in|for|inclusive|which|that|where|characters|letters|consisting|composed|representing|denoting|describing|separated)\b)[a-z‹]/;

export function readBoundsInWords(sentence: Sentence, book: RuleBook): void {
  const bound = (before: string, write: (names: string) => string): string[] | undefined => {
    const subject = subjectBefore(before, sentence);
    if (
      !subject ||
      subject.names.some(isConstant) ||
      // In "an edge between u and v", nothing bounds itself.
      subject.names.some((name) => write("").split(" ").includes(name)) ||
      // The name that is meant is none of the layout's.
      (!subject.isNamed && /\bwhere [A-Z]\w+ is\b/.test(before)) ||
      // "The number of towers" or "the height of the last" is something else, if the values have their bounds.
      (!subject.isNamed &&
        /\b(?:number|height|weight|cost) of\b/.test(before) &&
        book.isBounded(subject.names.join())) ||
      NUMBERING.test(before) ||
      /\b(?:if|sum|total|answer|difference|distance|product)\b[^,;]*$|\bsum of [\w, ]*$|\bdigits? $/i.test(
        before,
      )
    )
      return undefined;
    if (!subject.isNamed && /\b(?:otherwise|if|some)\b/i.test(before)) sentence.doubt();
    return [write([...new Set(subject.names)].join(", "))];
  };
  // A phrase that has been read still names the subject of the next one.
  const original = (before: string): string => before.replaceAll("§", "");

  readLengths(sentence);
  sentence.take(GRID_SIZE, ([rows = "", columns = ""]) => {
    const sides = sentence.scope.grids[0]?.sides ?? [];
    return sides.length > 0 && !/\d/.test(sides.join(""))
      ? [`${sides[0]} <= ${rows}`, `${sides[1]} <= ${columns}`]
      : undefined;
  });
  sentence.take(
    /(?<!not |n['’]t )\bfits? in(?:to)? (?:an? )?(?:signed )?(32|64)-bit(?: signed)? integers?/g,
    ([bits], before) =>
      bound(before, (names) => `-2^${Number(bits) - 1} <= ${names} < 2^${Number(bits) - 1}`),
  );
  sentence.take(RANGE, ([first, a, b, c, high = "", last], before, after) => {
    const [least, most] = [sentence.term(a || b || c || ""), sentence.term(high)];
    if (!least || !most) return undefined;
    const lengths = lengthsCounted(after, sentence);
    if (lengths) return [`${least} <= ${lengths} <= ${most}`];
    if (COUNTED_THING.test(after)) return undefined;
    const other = (names: string): string =>
      first || last ? ` or ${names} = ${first || last}` : "";
    return bound(original(before), (names) => `${least} <= ${names} <= ${most}${other(names)}`);
  });
  sentence.take(BOUND, ([words = "", limit = "", absolute], before, after) => {
    const [relation, value] = [relationOf(words), sentence.term(limit)];
    if (!value) return undefined;
    const counted = phrase`^ (?:(test ?cases|cases|data ?sets)|(rows|lines)|(columns))\b`.exec(
      after,
    );
    const [grid] = sentence.scope.grids;
    const name = counted && (counted[1] ? sentence.scope.counter : grid?.sides[counted[2] ? 0 : 1]);
    if (name && !/\bfor $/.test(before)) return [`${name} ${relation} ${value}`];
    const lengths = lengthsCounted(after, sentence);
    if (lengths) return [`${lengths} ${relation} ${value}`];
    if (COUNTED_THING.test(after)) return undefined;
    const isAbsolute = absolute || /absolute values?/.test(before);
    return bound(original(before), (names) =>
      isAbsolute
        ? `-${value} ${relation} ${names} ${relation} ${value}`
        : `${names} ${relation} ${value}`,
    );
  });
  sentence.take(SIGNED, ([word, list], before, after) => {
    const least = word.startsWith("non") ? 0 : 1;
    if (/\b(?:is|are|be) (?:all |both )?$/.test(before) && !/^ (?:integer|number)/.test(after))
      return bound(before, (names) => `${least} <= ${names}`);
    // "Two positive integers" seldom says more than the bounds beside it do.
    const listed = list
      .split(/,? and |, ?/)
      .map((one) => sentence.scope.behind(sentence.term(one, true) ?? ""));
    const said =
      /\b(?:is|are|be) (?:an? |all |both )?$/.test(before) && subjectBefore(before, sentence);
    const fields = listed.every((one) => one !== undefined) ? listed : undefined;
    const names =
      !fields && said ? said.names : (fields ?? elementsOf(sentence)).map(({ name }) => name);
    for (const name of names) sentence.addFallback(`${least} <= ${name}`);
    return [];
  });
}
