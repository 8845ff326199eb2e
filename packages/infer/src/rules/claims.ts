// The signs of a promise that has no word such as "guaranteed", in an explanation or in the story.
import { NUMBER_WORD, phrase } from "../formula/phrases.ts";
import { RELATION } from "./bounds-in-words.ts";
import { isMany, isSymbolic, type Scope } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

export const PROMISE: RegExp =
  /\b(?:(?<!not |n['’]t |no )gua?r\w{1,3}t[ei]e(?:d|s that)\b|(?:we|I) (?:guarantee|promise)|additional constraint|always exists? in the test|(?:input|tests?|data) (?:is|are|will be) (?:(?:generated|constructed|chosen|given|set) (?:in such a way|so|such)|such) that|(?<!we )(?:may|can|safely) (?:be )?assumed?|you can be sure|made sure that|was (?:designed|built|constructed) (?:so|in such a way) that|(?:initial|given) \w+ (?:meets|satisfies) th(?:is|ese)|^the following conditions? (?:is|are) (?:satisfied|met)(?= for)|it is (?:known|assumed(?= that \w )|assured|ensured|promised|given) that)\b/i;

/** What holds for every input within the constraints is a theorem, and forbids none. */
export const PROVED: RegExp =
  /\b(?:under|(?<!way to .*)within|at) (?:the |these )?(?:given )?(?:constraints?|(?<=given )limits|conditions in Constraints)\b|\bfor (?:any|all) (?:possible|valid|correct) (?:inputs?|test)|\b(?:can be|(?:[Ww]e|[Oo]ne) can) (?:shown?|proved?|proven) that\b|\bif (?:a solution exists|there exists?\b[^,]*?),? (?:then )?there (?:also exists?|exists? (?!exactly|only|a unique))/i;

const anyOf = (words: string): string =>
  words
    .trim()
    .split(/\s*[,\n]\s*/)
    .join("|");

/** What is said of a whole list, grid or graph, and seldom holds of a random one. */
const PROPERTIES = anyOf(`
  (?<!(?:number|amount|count) of )(?:distinct|unique|different), no two, pairwise, disjoint, coincides?
  (?<!(?:size|length) of (?:the )?)permutation(?! size), sorted, (?:in|de)creasing, (?:a|de)scending, chronological
  connected(?! by| to| with| component), reachable, acyclic, bipartite, edges? of (?:a|the) (?:tree|cactus|DAG|forest), forms? an? (?:tree|cycle|path|polygon|rectangle), (?<![∗›] )is a tree
  symmetric, surrounded, (?:Latin|magic) square, invertible, an (?:odd|even) (?:number|integer), convex, (?:counter-?)?clockwise order, collinear, non-?(?:degenerate|zero|overlapping|intersecting)
  (?:not|n['’]t|never) (?:overlap|intersect|touch|cross|share|repeat), palindrom\\w+, (?<=an? )(?:balanced|regular|correct) (?:bracket|parenthes)\\w*
  divisible, multiples? of, powers? of (?:${NUMBER_WORD}|\\d+|[b-z]), divisors? of \\d+, (?<=(?:is|\\W) a )power of, (?:co-?)?prime, perfect (?:square|cube)s?, consistent with, (?:is|are|all) (?:odd|even), sums? (?:up )?to, whose sum`);
export const PROPERTY: RegExp = phrase.i`\b(?:${PROPERTIES})\b`;

const LIMITS = anyOf(`
  exactly, precisely, or both, in which case, leading (?:∗|zero)\\w*, always, never, will not, won['’]t, cannot, none, (?<!you )must, once, twice, valid(?! [ij]\\b), legal, an? correct, half of an?
  (?:half|some|most|(?<=, )one) of them, ordered by
  there (?:is|are|will be) no, (?:only|just) one(?! (?:§ )?(?:integer|number|line|string)), same (?:limits|constraints), first [a-z](?= (?:\\w+ )?∗)
  (?:do|does) ?n[o'’]t contain, (?:numbers|edges|pairs|grid) (?:represent|describe)s? an?, (?:is|are) the (?:largest|smallest|greatest)`);

/** Words that make a rule even of an explanation, as in "the edges of a tree". */
export const RULE_LIKE: RegExp = phrase.i`[≤≥≠<>∈]|\b(?:${RELATION}|${LIMITS}|${PROPERTIES})\b`;

const DEFINITION =
  /\b(?:call(?:ed)?\b[^.,\n]{0,40}?|said to be(?: an?)?|considered(?: to be)?) ‹?([a-z]{3,})›?,? (?:if|when)\b/g;
const FREE_PLACE =
  /\b(?:coordinates|position|location|row and column) of (?:an?|the|some) (?:[\w-]+ )?(?:empty|free|open|passable|blocked|wall|black|white)\b|\b(?:cell|square) (?:that|which) is\b|— (?:the|an?) (?:empty|free) /;
/** What is removed has to be there. */
const TAKES_AWAY =
  /\bthe \w+ between\b[^.,;]* (?:breaks|(?:is|gets) (?:removed|deleted|destroyed|closed))|\b(?:[Rr]emove|[Dd]elete|[Dd]estroy)s? the \w+ (?:between|connecting)\b/;
/** "A bitonic sequence", but not "an integer sequence". */
const UNUSUAL_LIST =
  /\ban? (?!(?:integer|given|input|new|single|initial)\b|\w+-)(?:\w+ly )?[a-z]+ (?:sequence|array|matrix|list)\b/;
/** What is said of `a_i` and of the i-th item tells what `a_i` stands for. */
export const OF_ITS_ITEM: string = String.raw`its\b|(?!\w+ly |above|below)[^,;]*\b(?:[ij]-th|(?<!(?:each|every|all) )\b[a-z]{3,} [ij]\b(?! ?[-+≠=]))`;
const SAYS_WHAT_IT_IS = String.raw`the\b|how\b|made\b|also equal|${OF_ITS_ITEM}|an? (?:\S+ ){0,2}(?:of|in|from|that|which)\b|(?:an? )?(?:integer|string|character|letter|number)|\w+(?:ed|en|ing|ly)\b|equal|either|one\b|[∗§‹\d]`;

/** Matches where a name of the input is said to be something: "a_2 is lucky", but not "a_2 is the height". */
export function predicateOn({ fields }: Scope): RegExp {
  const names = fields.map(({ said }) => said.replace(/(?<=\D)\d+$|_\w+$|\W/, "")).join("|");
  return phrase`(?<=^|[,;(—] ?|\b(?:then|and|but|that|where|so) )(?<!(?<!\w|-)[A-Za-z] and )(?:${names})(?:_\{[^}]*\}|\d)? (?:is|will be) (?!${SAYS_WHAT_IT_IS})[a-z]{3}|(?<=then )(?:${names})_\{[^}]*\} is an? `;
}

/** Words that pick, compare or deny. Of one value they only say what it is, but of a list they may promise. */
export const OF_ITEMS: RegExp = phrase`\b(?:${anyOf(`
  the (?:first|last)(?: \\w+)? (?:is|has|being)(?! the \\w+ of), \\w+er than, \\w+e(?:r|st) (?:first|last), is (?:first|last), (?:begin|start|end)\\w*ing with, (?<=indicating )that the \\w+s \\w+(?!.*_), (?:to|being|is|are) the \\w\\w+est, \\w\\w+est to, (?:is|are) zero\\b
  (?:one|all|none) of which, in order of, (?:even|odd) (?:total|sum), (?<!If .*)(?:with|has|have|having) no, (?<=\\()no, tree-\\w+, (?:on|fills?) the border
  without(?! (?:the |any )?(?:quot|space))`)})\b`;

/** Matches a promise inside an explanation: a predicate, a word that the story defines, or a place that has to be free. */
export function claimsIn({ scope, text }: Sentence): RegExp {
  const described = scope.describedBy(text);
  const defined = [...scope.story.matchAll(DEFINITION)].map(([, word]) => word);
  const isOfNumbers = !described.some(isSymbolic);
  const signs = [
    predicateOn(scope).source,
    defined.length > 0 && String.raw`\b(?:an?|is|are|all) (?:${defined.join("|")})\b`,
    isOfNumbers && FREE_PLACE.source,
    scope.fields.some(({ repeated }) => repeated) && TAKES_AWAY.source,
    isOfNumbers && described.some(isMany) && UNUSUAL_LIST.source,
    /\b(?:border|boundary)\b(?=\W*$)/.source,
    isOfNumbers && scope.fields.some(isMany) && described.every(isMany) && OF_ITEMS.source,
  ];
  return new RegExp(signs.filter(Boolean).join("|"));
}
