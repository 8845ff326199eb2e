// Statements quote symbols in a dozen ways, or not at all. The grammar sees them all as ‹x›.

const OPEN = `["'“”‘’«\`]`;
const CLOSE = `["'“”‘’»\`]`;
const QUOTED_CODE = new RegExp(`${OPEN}{1,2}(‹[^›\n]+›)${CLOSE}{1,2}`, "g");
const QUOTED_SYMBOL = new RegExp(
  `‹[^›\n]+›|(?<!\\w)${OPEN}{1,2} ?([^\\s‹›]) ?${CLOSE}{1,2}(?:s\\b|(?!\\w))`,
  "g",
);
const QUOTED_WORDS =
  /(?<![\w‹])(?:["“«]|``)([^"“”«»\n‹›]{2,40})(?:["”»]|'')|(?<![\w‹])[`‘']([^'’\n‹›]{2,20})['’](?!\w)/g;

const BEFORE = String.raw`(?<=^|\(|\{ ?|(?:[A-Za-z]{2}|\ba|\bA|[,:;=≠›]|[a-z)]\.) )`;
const AFTER = String.raw`(?:(?<=[#@?])['’]?s\b|(?=$|[,.;:)}]| [A-Za-z(—},-]))`;
const BARE_MARK = new RegExp(
  `${BEFORE}([.#@?!_~$%&\\\\])${AFTER}|(?<=[\\d)] )([.#@?])(?= [a-z])`,
  "gm",
);
/** These are also arithmetic or a dash, so they need a neighbour that makes them a symbol. */
const SIGN = "[-+*/|^<>=]";
const BARE_SIGN = new RegExp(
  [
    String.raw`(?<=^|(?:[,:›]|\b(?:is|or|and|of|a|either|by|with|as|characters?|symbols?)) )${SIGN}(?=$|[,.;)]| — | (?:or|and|if|for|means|denotes|represents|stands|characters?|is)\b| \([a-z]{2})`,
    String.raw`(?<=[a-z] )${SIGN}(?= (?:characters?|symbols?|signs?|means|denotes|represents|stands)\b)`,
    String.raw`(?<=\()${SIGN}(?=\))`,
    String.raw`(?<=\b(?:character|symbol|one|two|no|a|an) )[*+/|^<>](?= [a-z]{2}|[,.;]|$)|^[+/|^<>](?= [a-z]{2})`,
  ].join("|"),
  "gm",
);

const COMPARISON = /[\w}|] ?[≤<] ?[-\w|]/;
const CODE_AS_NAME =
  /‹([A-Za-z])›(?= (?:lines|rows|integers|numbers)\b)|\bintegers? ‹([A-Za-z])›|‹([^›\n]*\d ?[≤<][^›\n]*[A-Za-z][^›\n]*)›/g;
const namesIn = (formula: string): string[] =>
  formula.replace(/_\{[^}]*\}/g, "").match(/[A-Za-z]+/g) ?? [];

/** Some writers set formulas as code, like symbols. This takes the marks off those, given the whole statement. */
export function codeUnmarker(statement: string): (text: string) => string {
  const evidence = [...statement.matchAll(CODE_AS_NAME)].map((found) => found.slice(1).join(""));
  if (evidence.length === 0) return (text) => text;
  const bounded = statement.match(/(?<=[≤<] ?)[\w{}, ]{1,30}(?=[≤<])/g) ?? [];
  const names = new Set([...evidence, ...bounded].flatMap(namesIn));
  const isFormula = (code: string): boolean =>
    COMPARISON.test(code) ||
    (/^[-(]?[A-Za-z\d]/.test(code) &&
      !/\w \w/.test(code) &&
      namesIn(code).every((name) => names.has(name) || /^[a-z]$/.test(name)));
  return (text) => text.replace(/‹([^›\n]+)›/g, (all, code) => (isFormula(code) ? code : all));
}

export function markSymbols(text: string): string {
  return text
    .replace(QUOTED_CODE, "$1")
    .replace(/‹(["'])([^›\n"']+)\1›/g, "‹$2›")
    .replace(/“([^\s.,])([.,])”/g, "“$1”$2")
    .replace(QUOTED_SYMBOL, (whole, symbol) => (symbol === undefined ? whole : `‹${symbol}›`))
    .replace(QUOTED_WORDS, "‹$1$2›")
    .replace(BARE_MARK, "‹$1$2›")
    .replace(BARE_SIGN, "‹$&›")
    .replace(/‹‹(.)››/g, "‹$1›")
    .replace(/‹×›/g, "‹*›");
}

/** A sentence as it is shown to the user. */
export function unmarked(sentence: string): string {
  return sentence.replace(/[‹›]/g, '"').replace(/([_^])\{(\w)\}/g, "$1$2");
}
