// Statements say one thing in many ways. Each of these turns some of them into the way that a reader knows.
import { EXPRESSION, NAME, ORDINALS, phrase } from "../formula/phrases.ts";
import { BRACED } from "../formula/tokens.ts";

type Rewording = readonly [RegExp, string | ((...groups: string[]) => string)];

const VALUE = String.raw`(?:-?\d+(?![\d^])|‹[^›]+›)`;

const IN_ANY_ORDER = String.raw`(?:≠ ?\(?\w+_\{j\}|_\{i\+1\})`;
const FOR_EACH = String.raw`for (?:each|every) (?:valid \w(?:, ?\w)*|edge|road|pair|line|point)`;
const FORMULAS = "(?:(?![a-z]{3})[^∑…]|either|and)*";

/** Remarks that add nothing: a number's other spelling, an erratum, what `|S|` means. */
const REMARKS: readonly Rewording[] = [
  [
    / ?\(=[^()]*\)|\([^()]*\b(?:[Aa]dded|corrected|[Uu]pdated)\b(?<=\d:\d\d.*|(?=.*\d:\d\d).*)[^()]*\)/g,
    "",
  ],
  [
    /(?:, where | \(|^Here,? )(?:\|\w+\||\w+\([^()]*\)) (?:is|denotes|represents|means) the [a-z]+ (?:of|between) (?:the |a )?(?:string )?\w+(?:,? (?:and )?\w\b){0,3}\.?\)?(?=$|[.,])/g,
    "",
  ],
  // A formula holds for every item of a list in any case.
  [phrase.i`^${FOR_EACH}, (?=${FORMULAS}$)|(?<=^${FORMULAS}) ${FOR_EACH}\.?$`, ""],
  [/(?<=_\{i\+1\}.*) for (?:each|every|all) 1 ?≤ ?i ?≤ ?\w ?- ?1\.?$/, ""],
  [/^For (?:each|all|every) (?:integer )?i such that 1 ?≤ ?i ?≤ ?\w+, /, ""],
  [
    /(?<=such that |with |satisfying )(?:\d ?[≤<] ?[ijk](?:, ?[ijk])* ?[≤<] ?\w+(?:,? and |, ?))+/g,
    "",
  ],
  [/ (?:in|with|by|after) zero or more \w+|\b(?:upper|lower)case (?=‹|[A-Za-z]\b(?! ?[-—]))/g, ""],
];

/** Lists with dots become their general element, and words for a value its formula. */
const TERMS: readonly Rewording[] = [
  [/^\{ ?(∑.*)\}(?= ?[≤<=])/, "$1"],
  [
    /(?<=\bfor (?:all |each |every )?(?:integers? )?|, )([ijk]) from (\d) to (\w+(?: ?- ?1)?)/g,
    "$2 ≤ $1 ≤ $3",
  ],
  [
    /\b([ijk]) ?= ?(?=(\d))(?:0, ?)?(?:1, ?)?(?:(?<!0, ?)2, ?(?:3, ?)?)?… ?, ?(\w+(?: ?- ?\d)?)/g,
    "$2 ≤ $1 ≤ $3",
  ],
  // A sum that stops at an index is no total, and keeps its limits.
  [phrase.g`(?:∑|\{? ?Σ\}?)(?:_${BRACED})?(?:\^(?!\{[ijk]\b)${BRACED})?(?![_^]) ?`, "∑ "],
  [
    /(\|?)(\w+)_\{[01]\}(?:[ +|]+\2_\{\d\})*[ +|]*…[ +]*\1\2_\{(?![ijk]\b)[^}]*\}\1(?<=\+.*)/g,
    "∑ $1$2_{i}$1",
  ],
  [phrase.g`\( ?[Tt]he sum of (?:all )?(${NAME}) ?\)(?= ?[≤<])`, "∑ $1"],
  [/^(?=[A-Za-z]+_\{i, ?1\},[^≤<]*$)/, "In each row, "],
  [
    /([A-Za-z]+)_\{(i, ?)?[01](, ?[01])?\}(?:, ?\1_\{[^}]*\})*, ?… ?, ?\1_\{(?:[^{}]|\{[^}]*\})*\}/g,
    (_, name, row, column) => `${name}_{${row || column ? "i,j" : "i"}}`,
  ],
  [/(?<!sum of )([A-Za-z]+)_\{i, ?1\}(?:, ?\1_\{i, ?\d\}){2,}/g, "$1_{i,j}"],
  [/\((\w+)_\{1\}, ?(\w+)_\{1\}\)(?:, ?\([^()]*\))*, ?… ?, ?\([^()]*\)/g, "($1_{i}, $2_{i})"],
  [
    phrase.g`(?:\b[Tt]he )?(?:length|(?<=length.*)that) of (?:the )?(?:string )?(?![a-z]{4})(${NAME})(?=\)? ?[≤<]| (?:is|equals)\b(?! of)|(?<=that.*)\.?$)`,
    "|$1|",
  ],
  [phrase`(${NAME})( is a string) of (odd|even) length`, "|$1| is $3, and $1$2"],
  [
    phrase.gi`\b(?<!every |each )(?:the )?(?:(${NAME}|\d+)-(?:th|st|nd|rd)|(${ORDINALS.join("|")})) character (?:of|in) (?!a [a-z]{3})([A-Za-z])(?:_\{((?:[^{},]|\{[^{}]*\})+)\}|\b(?! [a-z]+s?\b(?<!is)))`,
    (_, place, word, name, row) =>
      `${name}_{${row ? `${row},` : ""}${place ?? ORDINALS.indexOf(word.toLowerCase()) + 1}}`,
  ],
  [
    /\b(\d+)\.(\d+) ?× ?10\^\{(\d+)\}/g,
    (_, whole, part, power) => `${whole}${part} × 10^{${Number(power) - part.length}}`,
  ],
  [/\bat least one of (\w+) and (\w+)(?= is (?:greater|more|larger|at least))/i, "max($1, $2)"],
];

/** `a ≠ c or b ≠ d` as `(a, b) ≠ (c, d)`. */
function asTuples(text: string): string {
  const pairs = [...text.matchAll(phrase.g`(${NAME}) ?≠ ?(${NAME})`)];
  return [1, 2].map((side) => `(${pairs.map((pair) => pair[side]).join(", ")})`).join(" ≠ ");
}

const CLAIMS: readonly Rewording[] = [
  // After the names on a line, a colon opens their meaning as a dash does.
  [
    /(?<=\blines?\b[^:]*[ ,](?:[A-Za-z]\d?|\w+_\{\w+\})): (?=the |there |what |for each|\w+ of each|[^(]* \(?[b-z](?![a-z]))/,
    " — ",
  ],
  [/\band\/or\b/g, "or"],
  [
    /(?<=^|[\w})] )(?<! and .*)(?:([FI])(?:or|n)|for|in) (?:(?:each|every|all|an?|the) )?(?:quer(?:y|ies)|operations?) (?:with|where|such that)(?= \w+(?:_\{i\})? ?=)/,
    (_, isFirst) => (isFirst ? "If" : "if"),
  ],
  [
    /(?<=^(?:If|When) [^,]*, )(?:then )?(?:we have|it holds that) |(?<=^(?:If|When) .*) holds(?=\.?$)/g,
    "",
  ],
  [phrase.g`([≤<] ?)(${NAME}) ?≠ ?(${NAME})( ?[≤<] ?[^,;)]+)`, "$1$2, $3$4; $2 ≠ $3"],
  [
    /\bat least one of (?:the following holds: )?(\S+ ?[≠=≤<] ?\S+) and (\S+ ?[≠=≤<] ?[^\s.]+)(?: holds)?/i,
    "$1 or $2",
  ],
  [/(?<=[(,] ?[A-Za-z]) (odd|even|prime)(?=[,)])/g, " is $1"],
  [
    phrase`(${NAME})( \([^()]*\)),? which (?=is (?:an? |not )?(?:odd|even|prime|power|multiple|divisible)\b)`,
    "$1$2, $1 ",
  ],
  [/\buniquely exists\b/, "is exactly one"],
  [/(?<=\bbetween \S+) to /g, " and "],
  [/(?<=\bis an integer) such that\b/, ","],
  [/(?<=\bno [a-z -]{1,20}) and no(?= [a-z-]+(?: edges)?\.?$)/, " or"],
  [
    phrase.g`(${EXPRESSION}) (?:is a (?:divisor|factor)s? of|divides) (${EXPRESSION})`,
    "$2 is divisible by $1",
  ],
  [phrase.g`(${NAME}) and (${NAME}) have the same parity`, "$1 ≡ $2 (mod 2)"],
  [/\bdiffers? from\b|(?<=^(?:\w(?:_\{i\})?|\(.*\)) )is not(?= (?:-?\d+|\(.*\))\.?$)/g, "≠"],
  [/\bgcd ?\(([^()]*)\) ?= ?1\b/gi, "$1 are coprime"],
  [
    phrase.g`(${EXPRESSION}(?: ?(?:≡|equiv) ?${EXPRESSION})+) ?\(mod (\w+)\)`,
    (_, chain, modulus) =>
      chain
        .split(/ ?(?:≡|equiv) ?/)
        .map((term) => (/^\d+$/.test(term) ? term : `(${term}) mod ${modulus}`))
        .join(" = "),
  ],
  // What holds of a_i and every later a_j holds of neighbours.
  [
    /(?<=(?<![-+×/] ?)\b(\w+)_\{i\} ?[≤<≥>] ?)\1_\{j\}(?! ?[-+×/])(?=.*\bi ?< ?j\b|(?<=\bi ?< ?j\b.*))/,
    "$1_{i+1}",
  ],
  [
    phrase`(?=.*${IN_ANY_ORDER}|(?<=${IN_ANY_ORDER}.*))(?<=^|\b(?:[Ii]f|when|for) )i ?< ?j\b(?! ?[≤<])`,
    "i ≠ j",
  ],
  [/^(?:\(?i ?≠ ?j\)? ?⇒|When i ?≠ ?j,) ?(.*?)\.?$/, "$1 if i ≠ j"],
  [/_\{i, ?j\}( ?= ?\S+) (?:\((?:if )?i ?= ?j\)|if i ?= ?j\b)/, "_{i,i}$1"],
  [
    /^(\|[^|]+\||\w+_\{(?![ijk]\b)[^}]*\}) (?:is|equals) (?!odd|even|prime)(?=(?:‹.›|\w+)\.?$)/,
    "$1 = ",
  ],
  [
    phrase.g`(?<![≤<] ?)\b(?![ijk] ?=)(${NAME}) ?= ?(${VALUE}(?:(?:,? or |, ?)(?:\1 ?= ?)?${VALUE})+)(?! ?[≤<×]|, ?…)`,
    (_, name, list) =>
      `${name} is ${list
        .replaceAll(name, "")
        .match(phrase.g`${VALUE}`)
        ?.join(", ")
        .replace(/, (?=[^,]*$)/, " or ")}`,
  ],
  [phrase.g`(?:either )?${NAME} ?≠ ?${NAME}(?:,? or ${NAME} ?≠ ?${NAME})+(?: holds)?`, asTuples],
  [
    phrase`\b(?:[Tt]here (?:is|are|exists?) no|[Nn]o two) (?:(?:pair|of|two|distinct|different|integers|indices|edges) )*\(?i(?:, ?| and | ?[≠<] ?)j\)? (?:such that|with|satisf\w+) \w+_\{i\} ?= ?\w+_\{j\}(?:,? and \w+_\{i\} ?= ?\w+_\{j\})*`,
    (all) => asTuples(all.replaceAll("=", "≠").replace(/.* (?:that|with|satisf\w+) /, "")),
  ],
  [phrase.g`(${NAME}(?:, ?${NAME})*) ?∈ ?\[([^,\]]+), ?([^,\]]+)\]`, "$2 ≤ $1 ≤ $3"],
];

export function reworded(sentence: string): string {
  return [...REMARKS, ...TERMS, ...CLAIMS].reduce(
    (text, [pattern, wording]) =>
      typeof wording === "string" ? text.replace(pattern, wording) : text.replace(pattern, wording),
    sentence,
  );
}
