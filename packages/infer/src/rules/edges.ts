// What the first or last row or column holds: "the last row is all walls", "no pawn is in the first row".
import { phrase } from "../formula/phrases.ts";
import { symbolsMeant, THING, written } from "./cell-values.ts";
import type { InputField } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const WHICH = "(?:first|last|top(?:most)?|bottom(?:most)?|leftmost|rightmost|upper|lower)";
const EDGES = `the (${WHICH}(?: (?:and|or) (?:the )?${WHICH})?) (rows?|lines?|columns?|(?:characters?|cells?|elements?|symbols?) (?:of|in) (?:each|every) (?:row|line))`;
const HOLDS = phrase.gi`\b${EDGES}(?: of the \w+)? (?:will )?(?:always )?(?:(does(?: not|n['’]t) (?:contain|have)(?: any)?|contains? no|has no|have no)|contains? only|consists? (?:only |entirely )?of|(?:is|are|be)(?: all| filled with| always)?) (${THING})(?: only)?(?=[,;.]|$| and (?!‹))`;
const LACKS = phrase.gi`\b(?:no|not be(?: any)?|neither|nor) (${THING}) (?:is |are )?(?:in|on) ${EDGES}`;

function partsOf(which: string, noun: string, { name, sides }: InputField): string[] {
  const isRow = /^(?:row|line)/.test(noun);
  return which.split(/ (?:and|or) (?:the )?/).map((end) => {
    const at = /first|top|left|upper/i.test(end) ? "1" : sides[isRow ? 0 : 1];
    return isRow ? `${name}[${at}][*]` : `${name}[*][${at}]`;
  });
}

export function readEdges(sentence: Sentence): void {
  const grid = sentence.scope.tablesOf(sentence.text).find(({ sizes }) => sizes.length === 2);
  if (!grid || /\b(?:if|exactly|at (?:least|most))\b/i.test(sentence.text)) return;
  const rules = (
    which: string,
    noun: string,
    sign: string,
    thing: string,
  ): string[] | undefined => {
    // "The first line" is more often the input's than the grid's.
    if (/^lines?$/.test(noun) && !/guarantee/.test(sentence.text)) return undefined;
    const symbols = symbolsMeant(thing, grid, sentence);
    if (!symbols || symbols.length === grid.symbols?.length) return undefined;
    return partsOf(which, noun, grid).map((part) => `${part} ${sign} ${written(symbols, grid)}`);
  };
  sentence.take(HOLDS, ([which, noun, denied, thing]) =>
    rules(which, noun, denied ? "!=" : "=", thing),
  );
  sentence.take(LACKS, ([thing, which, noun]) => rules(which, noun, "!=", thing));
}
