// Which names a phrase is about: "N and M", "the length of S", "the number of test cases", "each number".

import { isConstant } from "../formula/chains.ts";
import { AFTER_ARTICLE, AND, CASES, EXPRESSION, NAME, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { bare, type InputField, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const ELEMENTS =
  /\b(?:integers?|numbers?|values?|elements?|entr(?:y|ies)|heights?|altitudes?|weights?|costs?|cells?|grid|matrix)\b(?! of (?:rows|columns|lines))|^(?:Both|Each(?: of them)?|All (?:\w+s|of the(?:m|se)))(?= (?:is|are|will)\b)/gi;
const LENGTHS = /\b(?:lengths?|strings?|words?|characters long)\b/gi;
const FORMULA_IS = phrase`(?<![\w{])((?=\S+ ?[-+×*/^]|\||m(?:in|ax))${EXPRESSION})(?: (?:is|will|be|always))* $`;
const ARTICLE = phrase`^(?:[aA]${AFTER_ARTICLE}|a $)`;
const NAME_LIST = phrase.g`(?<![\w{‹'’-])${NAME}(?![\w›'’]|-th)`;

/** The numbers that a sentence describes without naming them. */
export function elementsOf({ scope, text }: Sentence): InputField[] {
  const numbers = scope.fields.filter((subject) => !isSymbolic(subject));
  const described = scope.describedBy(text).filter((one) => numbers.includes(one));
  const tables = (fields: readonly InputField[]): InputField[] =>
    fields.filter(({ sizes }) => sizes.length > 0);
  const last = described.filter(({ line }) => line === described.at(-1)?.line);
  const largest = tables(numbers).sort((a, b) => b.sizes.length - a.sizes.length);
  return [tables(last), last].find(({ length }) => length > 0) ?? largest.slice(0, 1);
}

interface Candidate {
  readonly end: number;
  readonly names: readonly string[];
  readonly isNamed: boolean;
}

function namedCandidates(before: string, sentence: Sentence): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { 0: word, index } of before.matchAll(NAME_LIST)) {
    const after = before.slice(index + word.length);
    const isSize =
      /^ (?:[a-z-]+ ){0,2}(?:integers|numbers|lines|rows|columns|characters)\b/.test(after) &&
      !/^ (?:is|are)\b/.test(after);
    const subject = sentence.scope.behind(sentence.term(word, true) ?? "");
    const isOperand = /^ ?[/×]/.test(after);
    if (!subject || isSize || isOperand || ARTICLE.test(word + after)) continue;
    const name = isSymbolic(subject) ? subject.sides.at(-1) : bare(sentence.term(word, true) ?? "");
    if (name === undefined) continue;
    const last = candidates.at(-1);
    const continues = last && phrase`^${AND}$`.test(before.slice(last.end, index));
    if (continues) candidates.pop();
    candidates.push({
      end: index + word.length,
      names: [...(continues ? last.names : []), name],
      isNamed: true,
    });
  }
  return candidates;
}

/** The names that a phrase is about, given the text before it: the nearest that is named, or else described. */
export function subjectBefore(
  before: string,
  sentence: Sentence,
): { names: readonly string[]; isNamed: boolean } | undefined {
  const { scope } = sentence;
  const formula = sentence.term(FORMULA_IS.exec(before)?.[1] ?? "", true);
  if (formula && !scope.behind(formula)) {
    return bare(formula).includes("@") || isConstant(formula)
      ? undefined
      : { names: [bare(formula)], isNamed: true };
  }
  const [grid] = scope.grids;
  const strings = scope.fields.filter(({ sizes }) => sizes.includes("?"));
  const kinds: [RegExp, (string | undefined)[]][] = [
    [ELEMENTS, elementsOf(sentence).map(({ name }) => name)],
    [LENGTHS, strings.slice(0, 1).map(({ sides }) => sides.at(-1))],
    [phrase.gi`\bnumber of ${CASES}`, [scope.counter]],
    [
      /\b(?:number of (?:cells|squares)|area)(?: (?:in|of) (?:the|each|a) \w+)?(?= (?:is|does|will))/gi,
      [grid?.sides.map(bracketed).join("*")],
    ],
    [/\bnumber of rows\b/gi, [grid?.sides[0]]],
    [/\bnumber of columns\b/gi, [grid?.sides[1]]],
    [
      /\b(?:dimensions|rows and columns|width and height|height and width)\b/gi,
      [...(grid?.sides ?? [])],
    ],
  ];
  const described = kinds.flatMap(([pattern, names]) =>
    [...before.matchAll(pattern)].map(
      (found): Candidate => ({
        end: found.index + found[0].length,
        names: names.flatMap((name) => name ?? []),
        isNamed: pattern !== ELEMENTS,
      }),
    ),
  );
  const named = namedCandidates(before, sentence).at(-1);
  const nearest = described
    .filter(({ names }) => names.length > 0)
    .sort((a, b) => a.end - b.end)
    .at(-1);
  // In "N is an integer between ...", the noun only restates the name.
  const restates =
    named &&
    /^\W*(?:§\W*)*(?:is|are|will|can|must|each|both|all|which|the|an?)\b|^\W*$/.test(
      before.slice(named.end),
    ) &&
    !/\b(?:contains?|each (?:line|of the))\b/.test(before.slice(named.end));
  return named && (restates || !nearest || named.end >= nearest.end) ? named : nearest;
}
