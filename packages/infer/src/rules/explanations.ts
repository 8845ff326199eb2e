// An Input section also says what its values mean, in the words of the story. No list could hold those
// words, so an explanation is known by its form. Here ∗ stands for a symbol, and § for a part already read.
import { phrase } from "../formula/phrases.ts";

/** A new clause may say something new, so an explanation ends where one starts. */
const NEW_CLAUSE = String.raw`;|, but\b|,? (?:and|but) (?:they|it|each|all|no|none|every|there|these)\b|, (?:where|which|each(?! of which is the)|all|no|then|followed|who|both|its|someone|one apiece|with(?= \w+s\b)|an? \w+ (?:one|number|without))\b| and \w_\{i\} is (?!the|an?\b)| such that\b|(?!(?<= \w(?:_\{i\})?) and \w(?:_\{i\})? are\b),? (?:and|but) (?:(?!that|which|whe|who)[\w-]+ ){1,4}(?:is|are|has|have|will|do|does|forms?|lies?|contains?)\b`;
const WORDS = `(?:(?!${NEW_CLAUSE}).)*`;

const MEANS =
  "(?:(?:represent|mean|depict|mark|show|express(?:e(?=s))?)(?:s|ing)?|(?:denot|describ|indicat|encod|defin|determin|illustrat)(?:es?|ing)|(?:specif|signif)(?:y|ies|ying)|giving|saying|identif(?:y|ies|ying)|(?:which|that|it) means?|(?<=that )sets?|(?:is )?used (?:to|for)|stand(?:s|ing)? for|correspond(?:s|ing)? to)";
const IS_SHOWN =
  "(?:is|are|will be) (?:represented|denoted|marked|shown|indicated|described|depicted|given|encoded|written) (?:by|with|as)";
const SYMBOLS = "∗(?:(?:,? (?:or|and) |, ?)∗)*(?: (?:character|symbol|letter|sign)s?)?";
const CLAUSE = String.raw`(?:(?!\band\b)[^,;:])*`;

/** What is asked for, said of the contest, or allowed to happen forbids nothing. */
export const NO_RULES: readonly RegExp[] = [
  /^(?:Print|Output|See|Refer to|For (?:example|instance))\b.*|.*\b(?:specifi(?:er|cator)|cin|Scanner|[Hh]acks|^Pretests?|pretests|cout|fast input|doesn.t have subproblems|points for the correct submission)\b.*/,
  /^(?=Please|Note|In ‹|[^,]*$)(?!.*(?:guarant| and (?:may|does|is|are) | but )).*\b(?:use|using|not fit|n['’]t fit)\b.*(?:\d\d-bit|long long).*/,
  phrase.i`^(?!No |.*(?:(?<!(?:digit|equal to) .*)\d|\b(?:not|no (?:more|two)|none|never|the first|exactly(?! the same)|only|neither|up to|at most|when)\b))(?:\w+, )?(?:(?!\b(?:is|are|no|will be)\b)[^,;])*\b(?<!of )(?:may|might|(?:can|could)(?: \w+ly| also)? (?=be (?!\w+(?:ed|en)\b)|be (?:repeated|located|connected by (?:mul|sev|more))|contain|have|repeat|appear|occur|lie|coincide|degenerate|(?:start|begin) with|connect \S+ \w+ (?:with|to) itself|(?:intersect|overlap)(?! at)|stand))${WORDS}`,
  phrase.i`\bit(?: is|.s) (?:possible|allowed) that\b${WORDS}|(?:(?!\b(?:but|and)\b)[^,;])*(?:(?:not|n['’]t) (?:have to|necessarily)|m(?:ay|ight) not be (?=distinct|simple|connected|sorted|unique|present))\b${WORDS}|(?<=^|[,;(] ?)(?:(?!\b(?:is|are|but|only|no|neither|most|one|which)\b)[^,;(\d])* (?:is|are) allowed(?=\W*$| \()`,
];

const VALUE = String.raw`(?:(?:= ?)?∗|(?:is|=|equals|equals? to) ?-?\d)`;

export const EXPLANATIONS: readonly RegExp[] = [
  ...NO_RULES,
  /\((?:if|meaning|otherwise)\b[^()]*\)/g,
  // The form of a query, and what it does.
  /^(?:∗|\d)(?: (?!a\b)[A-Za-z](?:\d|_\{i\})?(?!\w))+[ ,:].*/,
  /^Let .*/,
  /^(?:Note that )?(?:the )?\w+ (?:is|are) (?:described|given|listed) (?:from (?:left|top)[\w ]*|in (?:an )?(?:any|arbitrary|random) order)|\bcase of the letters matters/i,
  phrase.gi`${CLAUSE}(?<!-)\b(?:numbered|enumerated|indexed|numbering|labell?ed with the numbers)\b${WORDS}`,
  // "All roads are one-way", "city 1 is the capital".
  /^(?:Note that )?(?:All|Each|Every|[Tt]he)(?: \w+){1,2} (?:is|are) (?:an? )?(?:(?:one|two)-way|(?:uni|bi)-?directional|mutual)(?: \w+)?\b/,
  phrase.g`(?:^|(?<=\band ))(?:[A-Za-z]+ )?[A-Za-z]+ [1nN] is (?:the|[A-ZÀ-Þ]\S+)(?: (?!only)[^\s,.]+){0,2}(?=[,.]| and)`,
  /,? and (?:its (?:\w+ ){1,2}is|it \w+s(?: \w+){0,3}) [b-z](?:_\{i\})?(?: \w+s)?(?=\.$)/,
  /\w+_\{i\} ?= ?(?:-?\d|∗)(?= means| denotes| if)/g,
  // "If the character is ∗, the cell is dark", "∗ if the cell is dark, and ∗ otherwise".
  // With a value on both sides of the comma, or a condition on a size, it would be a rule.
  phrase.g`(?:^(?:\w+,? i|I)f|; if) (?![A-Za-su-z] (?![a-z]{3}))(?:[^,]*${VALUE}(?:[^,]*,| then| the)(?!(?:(?!\b(?:if|otherwise)\b)[^;])*${VALUE})|(?![^,]*${VALUE})[^,]*,(?=[^;]*${VALUE}))[^;]*(?:; otherwise\b[^;]*)?|^Otherwise\b.*${VALUE}.*|^Otherwise,? (?:it|the \w+|this \w+) ${WORDS}`,
  phrase.g`^The \S+-th \w+ is \w+ if \w+_\{i\} ${VALUE}[^;]*`,
  phrase.g`(?:∗|(?:= ?|equal to )?\b\d|§),? (?:if|when|otherwise)\b(?:[^;]|; (?=otherwise|.*${VALUE}))*`,
  // "∗ is a wall", "0 for blue", "∗ (an empty cell)", "a wall is shown by ∗".
  phrase.g`(?:${SYMBOLS}|(?<![\w{])-?\d|\bzero)(?:\)?,? ${MEANS}| (?:is|are)(?= (?:an?|the)\b|(?: \w+){1,2}(?:[,.;]|$| and))| for| ?[—:-])(?= )${WORDS}`,
  phrase.g`(?<=[∗§\d]|\b[A-Za-z](?:_\{[^}]*\})?) \((?:an?|the|for|[a-z]+(?: [a-z]+)?(?=\)))\b[^()]*\)`,
  /(?<=\b(?:is|either|or|has) (?:an? )?)[a-z]+(?= \(∗\))/g,
  phrase.g`${CLAUSE} ${IS_SHOWN} (?:an? |the )?(?:[a-z]+ ){0,2}(?:∗|-?\d)${WORDS}`,
  // "(§), the price of each", "in the order in which they were built".
  phrase.g`(?<=§\)?,? )(?!(?:which|that|and|but|such|with|in|all|each|every|no|none|where|followed|separated|besides|it|they|is|are|consist\w*|contain\w*)\b)(?=[a-z]{3,} (?:of|in) )${WORDS}`,
  phrase.g`${CLAUSE}\bin the (?:same )?order,? (?:in which|they|that|as|[A-Z])${WORDS}`,
  // "n — the number of rows", "representing the maze", "where k is the size of the eraser".
  phrase.g`\(counting [^()]*\)|(?:, each of which is the|—| - |(?<!^(?:In|Within|On|At) an? \w+)[:,] (?:followed by )?(?=number of|the (?!\w+(?:-th)? (?:line|row|character|integer|number)s? (?!of\b))))${WORDS}`,
  phrase.g`(?:\b(?:first|second|third|last)(?: \w+)? )?\b${MEANS}\b${WORDS}`,
  phrase.g`(?:\b(?:first|second|third|last)(?: \w+)? )?\b(?:is|are|be|being|contains?|gives?|equals?)(?! to the (?:left|right|north|south|east|west)) (?:(?:equal )?to )?(?:the (?!same\b)|how many )${WORDS}`,
  phrase.g`\b(?:(?:that|which) is|They are) (?:an? )?(?:number|value|amount|size|length)s? of\b${WORDS}`,
  // "The next n lines contain the roads", "the description of a road", "x and y, coordinates of the base".
  phrase`(?<=\blines (?:contain|hold|list) (?:[a-z] )?)(?:(?!\w+ing\b|that|which|with)[A-Za-z'’]{3,} ?){1,4}(?=[.:]$|, one| — one)`,
  phrase.g`(?:\b(?:descriptions?|information|coordinates?|ind(?:ex|ices|exes))|(?<=§\),? |which is )(?:the )?\w+) (?:of|about)\b${WORDS}`,
  // "The height of the i-th tree is h_i."
  /^The (?!number of|sum|total)(?:\(.*\)|[^,;])* is \w+_\{i\}[^,;]*/,
];
