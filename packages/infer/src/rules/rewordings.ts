// Statements say one thing in many ways. Each of these turns some of them into the way that a reader knows.
import { EXPRESSION, NAME, phrase } from "../formula/phrases.ts";

type Rewording = readonly [RegExp, string | ((...groups: string[]) => string)];

const CELL = String.raw`([A-Za-z]+)_\{i,? ?j\}`;
const VALUE = String.raw`(‹.›|-?\w+)`;
const ON_EDGE = String.raw`[ij] ?= ?\w+(?:(?:,? or |, )[ij] ?= ?\w+)*`;
const RANGE = String.raw`(\d+) ?≤ ?(${NAME}) ?≤ ?(${EXPRESSION})`;
const CORNERS: Readonly<Record<string, readonly string[]>> = {
  first: ["top", "left"],
  last: ["bottom", "right"],
};

/** `S_{i,j}` where `i = 1 or j = W` is `S_{1,j} and S_{i,W}`. */
function cellsWhere(name: string, condition: string, value: string): string {
  const cells = [...condition.matchAll(/([ij]) ?= ?(\w+)/g)].map(([, index, at]) => {
    if (/^[ij]$/.test(at)) return `${name}_{i,i}`;
    return index === "i" ? `${name}_{${at},j}` : `${name}_{i,${at}}`;
  });
  return `${cells.join(" and ")} is ${value}`;
}

const WORDS: readonly Rewording[] = [
  [/\band\/or\b/g, "or"],
  [/(?<=\bis an integer) such that\b/, ","],
  [
    /\b(\d+)\.(\d+) ?× ?10\^\{(\d+)\}/g,
    (_, whole, part, power) => `${whole}${part} × 10^{${Number(power) - part.length}}`,
  ],
  [/\b(?:upper|lower)case (?=[A-Za-z]\b(?! ?[-—]))/g, ""],
  [phrase.g`(${NAME}) (?:is a (?:divisor|factor) of|divides) (${NAME})`, "$2 is divisible by $1"],
];

const LISTS: readonly Rewording[] = [
  [/([A-Za-z]+)_\{[01]\}(?: ?\+ ?\1_\{\d\})* ?\+ ?… ?\+ ?\1_\{[^}]*\}/g, "the sum of $1_{i}"],
  [
    /([A-Za-z]+)_\{(i, ?)?[01](, ?[01])?\}(?:, ?\1_\{[^}]*\})*, ?… ?, ?\1_\{(?:[^{}]|\{[^}]*\})*\}/g,
    (_, name, row, column) => `${name}_{${row || column ? "i,j" : "i"}}`,
  ],
  [/(?<!sum of )([A-Za-z]+)_\{i, ?1\}(?:, ?\1_\{i, ?\d\}){2,}/g, "$1_{i,j}"],
  [/\((\w+)_\{1\}, ?(\w+)_\{1\}\)(?:, ?\([^()]*\))*, ?… ?, ?\([^()]*\)/g, "($1_{i}, $2_{i})"],
  [
    phrase.g`(?<=\b(?:[Ee]ach|all) of )(?:the (?:integers|numbers) )?(\d), ?(?:\d, ?)*… ?, ?(${EXPRESSION})`,
    "the integers from $1 to $2",
  ],
];

const INDICES: readonly Rewording[] = [
  [/^\(?i ?≠ ?j\)? ?⇒ ?(.*?)\.?$/, "$1 if i ≠ j"],
  [
    /\b(first|last) (?:character|symbol|cell|number|element) (?:of|in) the (first|last) (?:row|line)/g,
    (_, column, row) => `${CORNERS[row][0]}-${CORNERS[column][1]} cell`,
  ],
  [/\bthere (?:uniquely exists|exists a unique)\b/i, "there is exactly one pair"],
  [
    phrase`(?<=\bone) (?:pair|cell|square|position|\()[^.;]*? (?:such that|with|where|satisfying|for which) ${CELL} ?(?:=|is) ?‹?(-?\w|\S(?=›))›?(?!\w)`,
    " $1_{i,j} is ‹$2›",
  ],
  [
    phrase.gi`(?:the )?(${NAME}|\d+)-(?:th|st|nd|rd) character of ([A-Za-z])_\{((?:[^{},]|\{[^{}]*\})+)\}`,
    "$2_{$3,$1}",
  ],
  [
    /(?<=such that |with |satisfying )(?:\d ?[≤<] ?[ijk](?:, ?[ijk])* ?[≤<] ?\w+(?:,? and |, ?))+/g,
    "",
  ],
  [
    phrase`${CELL} ?(?:=|is) ?${VALUE},? ?(?:(?:if|when|for) |\()(${ON_EDGE})\)?`,
    (_, name, value, where) => cellsWhere(name, where, value),
  ],
  [/(?<=(?:=|is) ?\S+ for )some\b/, "at least one"],
  [/^There (?:is|exists) an? (?=pair|cell|square|\()/, "There is at least one "],
];

const ALTERNATIVES: readonly Rewording[] = [
  [
    phrase`^(.*[≤<].*?),? \(?(?:if|when|for (?:each|every|all) i such that) (${NAME} ?= ?\d+)\)?[,.]?$`,
    "If $2, then $1",
  ],
  [phrase.g`${RANGE},? or \2 ?= ?(-1|0)\b`, "$2 = $4 or $1 ≤ $2 ≤ $3"],
  [
    phrase.g`(${NAME}) ?= ?‹.›(?:(?:,? or |, ?)\1 ?= ?‹.›)+`,
    (all, name) => `${name} is ${all.match(/‹.›/g)?.join(" or ")}`,
  ],
  [/\bat least one of (\w+) and (\w+)(?= is (?:greater|more|larger|at least))/i, "max($1, $2)"],
  [/(?<=\bbetween \S+) to /g, " and "],
  [phrase.g`(${NAME}) ?= ?(-?\d+),? or (?:\1 ?= ?)?(-?\d+)(?! ?[≤<\d])`, "$1 is $2 or $3"],
  [phrase.g`(${NAME}) ?= ?-1,? or 1 ?≤ ?\1`, "$1 ≠ 0, -1 ≤ $1"],
  [
    phrase.g`(${NAME}) ?= ?(?:-1,? or 0|0,? or 1) ?≤ ?\1`,
    (all, name) => `${all.includes("-1") ? -1 : 0} ≤ ${name}`,
  ],
  [phrase.g`(${NAME}) ?([≥>]) ?(\d+) or (${NAME}) ?\2 ?\3\b`, "max($1, $4) $2 $3"],
  [phrase.g`(${NAME}) ?≠ ?(${NAME}) or (${NAME}) ?≠ ?(${NAME})`, "($1, $3) ≠ ($2, $4)"],
  [phrase.g`(${NAME}(?:, ?${NAME})*) ?∈ ?\[([^,\]]+), ?([^,\]]+)\]`, "$2 ≤ $1 ≤ $3"],
];

const COUNTS: readonly Rewording[] = [
  [/ (?:in|with|by|after) zero or more \w+/g, ""],
  [/\b(?:has|have) ([a-z]+ed) ((?:exactly|at least|at most) \w+) /, "there is $2 $1 "],
  [/\b(\w+) or more\b(?! (?:test|cases|lines|data|spaces))/gi, "at least $1"],
  [
    /\bnot all (?:of )?(?:the )?(?:cells|squares|characters|elements) are /g,
    "at least one cell is not ",
  ],
  [
    /(?<=guaranteed,? that (?:the \w+ (?:contains|has)|there (?:is|exists))) an? (?!single|unique)/,
    " at least one ",
  ],
  [
    /\b(?:there (?:are|will be)|contains?|has) between (\d+) and (\d+)(?:,? inclusive,?)? ((?:‹.›|[\w ])+?)(?= in |[,.;]|$)/i,
    "the number of $3 is between $1 and $2",
  ],
];

export function reworded(sentence: string): string {
  return [...WORDS, ...LISTS, ...INDICES, ...ALTERNATIVES, ...COUNTS].reduce(
    (text, [pattern, wording]) =>
      typeof wording === "string" ? text.replace(pattern, wording) : text.replace(pattern, wording),
    sentence,
  );
}
