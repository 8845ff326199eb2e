// Decides whether a sentence still says something once the readers have taken what they understand.
// It does, unless all that is left is known to be harmless. So an unforeseen wording is quoted, never lost.
import { memoised } from "@gridsmith/io";
import { closestMatch } from "leven";
import { CASES, NUMBER_WORD, phrase } from "../formula/phrases.ts";
import { BRACED } from "../formula/tokens.ts";
import { type SymbolMention, symbolMentions } from "../symbols/mentions.ts";
import { RELATION } from "./bounds-in-words.ts";
import { claimsIn, OF_ITS_ITEM, PROMISE, RULE_LIKE } from "./claims.ts";
import { conceptOf } from "./evidence/clause.ts";
import { EXPLANATIONS, NO_RULES } from "./explanations.ts";
import { isMany, isSymbolic, type Scope } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

/** Where a sentence stands. A constraint is all rules, an Input section also explains, and a story seldom has a rule. */
export type StatementPart = "constraints" | "input" | "story";

const without = (phrases: readonly RegExp[], text: string): string =>
  phrases.reduce((left, pattern) => left.replace(pattern, " "), text);

/** Words that promise nothing in any order. A plural counts as its singular. */
const PLAIN_WORDS = `a an the this that these those it its they them their there here is are be been will shall has have
  of in on at to by as with for from into within among and or also both each every all any either only such which where whose
  respectively inclusive inclusively always initial initially note addition additional additionally moreover furthermore however but please remember so then besides
  guarantee guaranteed assume assumed safely may can you we given input data file test case testcase set constraint condition
  satisfy satisfie satisfying satisfied hold true contain containing consist consisting composed comprising made up belong min max abs absolute
  value number integer numeric numerical whole element entry entrie string sequence array length character char symbol letter
  digit alphabet english latin lowercase uppercase pair triple grid matrix map maze board field table picture cell square description coordinate`;
const LAYOUT_WORDS = `${PLAIN_WORDS} line row column next following follow followed subsequent remaining more further another
  finally after before other particular turn order standard format form formatted way same manner above below statement problem
  described shown space separated separate single give written read come goes provide provided listed presented specified located found
  query querie operation type kind word several multiple per itself blank empty size total one
  block list preceded independent individual structured similar similarly amount equal being whitespace representation spaced possible dimension include term state
  specifically formally precisely couple decimal hexadecimal binary bidirectional undirected directed new parameter inequality obviously thus
  printed token position long used chosen real corresponding represented request scenario directly continue name
  sole group preceding arbitrary unordered mutual vary possess having`;

/** Phrases whose words would not be harmless elsewhere. */
const PLAIN_PHRASES = [
  /\blies?(?= §)|\bbetween ∗(?! and)|\b01-(?=sequence|string)/,
  /\b(?:equals? to|one of)(?= (?:the |either )?(?:following )?(?:[a-z]+:? ){0,2}(?:[∗{:]|\w_|$))/g,
  /\b(?:condition|equality|inequalit\w+|property) (?:fulfills|holds|is (?:met|true))|\bfollowing(?= .*§)|\bone of these/g,
  /(?<=^Only .*∗.*)(?:appear|occur)|\(ASCII[^()]*\)|\branges?(?= §)|\b(?:capital|small)(?= (?:English|Latin|letters|∗))|\b\w+ kinds of (?:characters|letters)|\bthe following(?: \w+)?(?=[:.]?$)|(?<=∗, and so) is/g,
  /(?<=^All (?:\w+ )+|integers, )(?:other than|except(?: for)?) \w(?:_\{i\})?(?= are integers|\.?$)/,
];
const PARTS = `(?:line|row|column|integer|number|value|character|symbol|letter|digit|string|word|space|type|kind|format|form|pair|query|querie)s?|${CASES}`;
const VALUES = String.raw`(?:integers?|numbers?(?! of| (?:is|are)\b)|characters?|letters?|digits?|strings?|words?|sequence|array|matrix|grid)\b`;
const OF_LINES = String.raw`\b(?:lines?|follow\w*|(?:test ?)?case|input|of them|first row of|(?:is|are) \w+(?:ed|en) (?:by|as|with))\b`;
/** Up to its values, a sentence that brings in a line only says where they stand, in whatever words. */
const INTRODUCTION = phrase.i`^(?=[^;]*§|.*\b(?:contain|consist|follow|begin|start|line has))(?:(?!${VALUES}|∗)[^;§])*?${OF_LINES}(?:(?!${VALUES}|∗)[^;§])*?(?=(?:\b(?:an?|the|${NUMBER_WORD}|\w)\b\S* (?:[\w-]+ ){0,3})?${VALUES})`;
const LAYOUT_PHRASES = [
  INTRODUCTION,
  ...PLAIN_PHRASES,
  /\b(?:first|second|third|fourth|fifth|sixth|last|final|sole|\d-?(?:st|nd|rd|th))(?:,? \(?and (?:the )?(?:only|single)\)?)? (?=(?:input )?(?:line|string (?:of|contains)|(?:\w+ )?(?:number|integer)s? (?:\w(?:_\{i\})? \(§|in (?:a|the) (?:\S+ )?line is (?!\d))|of the|of each test|(?:number|integer) is [a-z]\b|one|contains|test|type|kind)|\S+ lines)|\bgiven first\b|^First\b/gi,
  // "two integers", "2n + 1 lines"
  phrase.gi`(?:\b${NUMBER_WORD}|\d+)(?=\S*(?:(?: [-+×] ?|(?<=[-+×]) )\S+){0,4}(?: [a-z§-]+,?){0,2}?(?: English| Latin)? (?:${PARTS}|tokens)\b)|\d+ ?× ?\d+(?= grid| matrix)`,
  phrase.g`\bnumbers? of (?:rows|columns|lines|queries|${CASES})|\b(?:starts?|begins?) with (?=[A-Za-z]\b(?! [a-z∗])|(?:an?|one) line)|\bnon-empty(?=.*§)|\bpositive(?= integers?\b.*§)`,
  /\bfrom (?:the )?(?:top|left|up) to (?:the )?(?:bottom|right|down)|\bin (?:an? )?(?:any|random|arbitrary|no particular) order/g,
  // "for each valid i", "m integer heights", "one request per line"
  /\bvalid(?= [ij]\b)|(?<=\w integer )[a-z]+s(?=\.?$)|(?<=\bline) (?:of|in) (?:each|every|an?|the) \w+|^The number of \w+(?= [A-Za-z] is (?:given )?[io]n the\b)|\bone (?:\w+ )?per line/g,
  /^[A-Z][a-z]+ i is (?:denoted|described|given) |(?<=^Each )\w+(?= is (?:either |one of )?∗)/,
  // A test case under the story's name for it: "several gardens".
  /(?<=\binput \w+ (?:of )?)(?:several|multiple) \w+/g,
];

/** Plain words that make a claim together: "contains all of", "the number of", "x is K". */
const CLAIM =
  /\ball but\b|(?:(?:\b[A-Zb-z\d]|∗) (?:letter|character|symbol)s? ∗.*){2}|\bcontains? (?:all|each|every|both)\b|\bthere (?:is|are|will be) (?:an? )?∗|\bnumbers? of\b|\bin order\W*$|\b(?:is|are|be) [A-Zb-z](?:_\{[^}]*\})?[^\w§]*$|\b(?:is|are|be) (?:all )?(?:the same|(?:an? )?square|equal(?! to)|similar|empty|blank|in order|one\W*$)/;

/** A condition, and what a line is said to mean, are no promise. */
const NO_CLAIM =
  /^If [^,]*,|\(if [^()]*\)|,? (?:indicating|meaning|representing|denoting|(?:which|that) means?|^Th\w+ (?:represents?|specifies)) that [^;]*|(?<=\d|∗) if [^,;]*|\b(?:number|amount|count) of (?:(?!\b(?:is|are|does|will|and the)\b)[^,;§])*/g;
/** What follows the bounds of a line's numbers, if it opens as their meaning does. */
const MEANING =
  /(?<=§\))(?= ?—|,? (?:where|the|(?:indicat|denot|characteriz|tell|imply)ing|(?:which|they) (?:is|are) (?:\w+ly )?(?:the|a|\w+['’]s)|(?:that|which) (?:mean|denote|describe|represent)s?)\b|, (?!(?:which|that|and|but|with|such|so|in|\w+ed)\b)(?=[^,;]*(?:\bof|['’]s) ))[^§]*$/;
/** With these words, it may go on to say something of the values. */
const GOES_ON = phrase`\b(?:(?<!\b(?:of|for) )(?:each|every|all|some)|no|none|either|first|last|(?<!^, )they|these|form\w*|making|is -?\d)\b|;|=(?! ?\d means)|(?<!^|^,),? (?:which|that) (?!(?:the|an?|you|he|she|we|[A-Z]\w*|connects?)\b)|\b[A-Za-z](?:_\{i\})? (?:is|are|has|have)\b(?! (?:the (?!same)|${OF_ITS_ITEM}))`;
const OF_SINGLES = phrase`[≤≥≠<>∈]|\b(?:prime|odd|even|power of (?:two|\d)|divisible|multiple of)\b|— \w+ (?:distinct|different|coprime) (?:integers|numbers)|\(§[^()]*\b${RELATION}\b`;
const STORY_NOUN =
  /(?<=\b(?:[Tt]he|[Ee]ach|an?|[b-zA-Z]|i-th|\w+['’]s) )[a-z]{3,}(?=[,.]| (?:of|is|are|has|have|with|in|on|and|that|which|consists?|[ij])\b)/g;
const PROPER_NAME = /(?<=[a-z,] )[A-Z][a-z]{2,}\b|\b[A-Z][a-z]+(?=['’]s)/g;
const NOUN_PLACE =
  /(?<=\b(?:[Tt]he|(?<!(?<!one )[Ff]or )(?:[Ee]ach|[Ee]very)|All|i-th|\w+['’]s|(?<!consist\w* )of|Note that|lines (?:contain|describe)|pair of)(?: given)? |^A )(?!first|last|same|border|corner|diagonal|left|right|top|bottom)[a-z]{3,}\b(?! (?:is|are|contains?|has|have|consists?) (?:an? )?∗\W*$)|\b[a-z]{3,}(?= descriptions?\b| i\b| (?:is|are) (?:given|described)\b)/g;

function mentionsIn(text: string, { fields }: Scope): SymbolMention[] {
  const seen = new Set(fields.filter(isSymbolic).flatMap(({ symbols = "" }) => [...symbols]));
  return symbolMentions(text, { seen, isName: () => false });
}

/** Hides what differs from statement to statement: a symbol becomes ∗, a query's form `1 x`, and any element `a_{i}`. */
function masked(text: string, scope: Scope): string {
  return mentionsIn(text, scope)
    .reduceRight((left, { start, end }) => `${left.slice(0, start)}∗${left.slice(end)}`, text)
    .replace(/^‹\S+ [^›]+›/, "1 x")
    .replace(/‹[^›]*›/g, "∗")
    .replace(/\b\w+(?= ?= ?\d)/g, (name) => (scope.find(name)?.repeated ? `${name}_{i}` : name))
    .replace(phrase.g`_${BRACED}`, "_{i}")
    .replace(/∈ ?\{[ ,∗]*\}/g, "is ∗");
}

/** A list of a field's symbols is harmless only if it is whole: "each row ends with ‹#›" is a rule. */
function listsSomeSymbols({ rest, scope }: Sentence): boolean {
  const listed = mentionsIn(rest.replace(/‹[^\s›]+ [^›]+›/g, ""), scope)
    .filter(({ symbols }) => /\d/.test(symbols) || !scope.kinds.includes(symbols))
    .filter(({ symbols }) => !scope.find(symbols) || /‹/.test(rest))
    .filter(
      ({ symbols }) => symbols.length < 10 || scope.fields.some(isSymbolic) || !/§/.test(rest),
    )
    .map(({ symbols }) => symbols)
    .join("");
  const isListed = (symbol: string): boolean =>
    listed.includes(symbol) ||
    new RegExp(`‹[^›]*\\u{${symbol.charCodeAt(0).toString(16)}}`, "u").test(rest);
  return (
    listed !== "" &&
    !scope.fields.some((field) => isSymbolic(field) && [...(field.symbols ?? "")].every(isListed))
  );
}

const storyWords = memoised(({ story }: Scope) => ({
  nouns: new Set(story.match(STORY_NOUN)?.map(conceptOf)),
  names: story.match(PROPER_NAME)?.filter((name) => story.split(name).length > 2),
}));

/**
 * "The flag", "each card", "Ann's": beside a line or a bound, a noun of the story only names a thing.
 * Elsewhere it does so as the subject, if `isWhole` says that what is said of it will be judged.
 */
function withoutNouns(text: string, scope: Scope, isWhole: boolean): string {
  const { nouns, names } = storyWords(scope);
  const verb = text.search(/\b(?:is|are|be|has|have|contains?)\b|$/);
  const end = /\blines?\b|§|\bconsists? of/.test(text) ? text.length : isWhole ? verb : 0;
  return text
    .replace(NOUN_PLACE, (word, at) => (at < end && nouns.has(conceptOf(word)) ? " " : word))
    .replace(/(?<!\b(?:is|are|an?) )\b[A-Z][a-z]+/g, (word) =>
      names?.includes(word) ? " " : word,
    );
}

/** "Seperated" is one letter off a known word. With another ending it would be another word. */
const isMisspelt = (word: string, known: readonly string[]): boolean =>
  word.length > 6 && closestMatch(word, known, { maxDistance: 1 })?.at(-1) === word.at(-1);

function isPlain(text: string, vocabulary: string, scope: Scope): boolean {
  const known = [...vocabulary.split(/\s+/), ...scope.fields.map(({ said }) => said.toLowerCase())];
  // A name with its noun ("Sheet A"), an element, an ordinal and a possessive say nothing.
  const idle = /\b[A-Z][a-z]+(?= [A-Z]\b(?! [a-z]+ed))|\w+_\{i\}|\S*-th\b|\b[ijk]?th\b|['’]s\b/g;
  const left = text.replace(idle, " ").match(/[A-Za-z]+\d*|\d+|[≤≥≠<>=∈]/g);
  const isKnown = (word: string): boolean =>
    /^[A-Za-z]\d?$/.test(word) ||
    [word, word.replace(/s$/, "")].some((form) => known.includes(form.toLowerCase())) ||
    isMisspelt(word.toLowerCase().replace(/s$/, ""), known);
  return !CLAIM.test(text) && (left ?? []).every(isKnown);
}

export function saysMore(sentence: Sentence, part: StatementPart): boolean {
  const { scope } = sentence;
  const left = masked(sentence.rest, scope);
  const promise = part === "constraints" ? 0 : left.search(PROMISE);
  const [told, promised] = promise < 0 ? [left, ""] : [left.slice(0, promise), left.slice(promise)];
  const permitted = without(NO_RULES, told.replace(NO_CLAIM, ""));
  const line = scope.describedBy(sentence.text);
  const meaning = line.length > 0 && !line.some(isSymbolic) ? MEANING.exec(told) : null;
  const isOnlyMeaning = meaning && ![GOES_ON, RULE_LIKE].some((sign) => sign.test(meaning[0]));
  const unexplained = isOnlyMeaning ? told.slice(0, meaning.index) : told;
  const described = part === "input" ? without(EXPLANATIONS, unexplained) : "";
  // What a single number means cannot be a promise about the lists.
  const named = scope.namedIn(sentence.text);
  const isOfSingles =
    part === "input" && named.length > 0 && !named.some(isMany) && /\blines?\b.*§/.test(told);
  const [sign, telling] = isOfSingles ? [OF_SINGLES, described] : [RULE_LIKE, ""];
  if ((part === "input" || promise < 0) && (sign.test(permitted) || RULE_LIKE.test(telling)))
    return true;
  // What is guaranteed may come before the word.
  if (/^guaranteed(?:\)|\.?$)|^always/.test(promised) && part !== "constraints") return true;
  // In the story, nothing else would quote the conditions that follow.
  if (part === "story" && /\bfollowing\b|:$/.test(promised)) return true;
  if (part === "input" && claimsIn(sentence).test(without(NO_RULES, told))) return true;
  const isWhole = (described === told || named.length === 1) && !/\border from\b/.test(told);
  const layout = withoutNouns(without(LAYOUT_PHRASES, described), scope, isWhole);
  const claimed = without([PROMISE, ...NO_RULES, ...PLAIN_PHRASES], promised);
  return (
    !isPlain(claimed, PLAIN_WORDS, scope) ||
    !isPlain(layout, LAYOUT_WORDS, scope) ||
    ((described + promised).includes("∗") && listsSomeSymbols(sentence))
  );
}
