// Rewords an Output section as an Input section, so that the same grammar reads its layout.
import { EXPRESSION, phrase } from "../formula/phrases.ts";
import type { Hint } from "../layout/hint.ts";
import { longNames } from "../layout/names.ts";
import { proseHints } from "../layout/prose.ts";
import { isDrawnLine, templateHints } from "../layout/template.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { literalsIn, PRINT } from "./branches.ts";

const ORDINAL = String.raw`(?:first|second|third|fourth|last|next|following|subsequent|only|single|separate|new|\d-?(?:st|nd|rd))`;
const ONE_LINE = `(?:(?:an?|the|one) )?(?:${ORDINAL} (?:and )?)*(?:output )?line(?: of (?:the )?output)?`;
const PLACE = phrase.gi`,? ?\b(?:in|on|to) ${ONE_LINE}\b(?!s),?`;
const CLAUSE_END = phrase`; |,? (?:and )?(?=(?:then|otherwise)\b)|, (?=(?:in|on) the ${ORDINAL} line)|,? and (?=(?:in|on) the ${ORDINAL} line|${PRINT})|,? or (?=${PRINT}|‹?- ?1|‹\w\w)`;
const AFTER_WORD = /(?<=‹\w\w+›),? (?:followed by|and) (?=(?:an?|the|\w) (?!newline|line break))/;
const OPENING = phrase.i`^(?:if|otherwise|in (?:the )?(?:other )?case|for (?:each|every)|additionally|furthermore|then|first|next|finally|after)\b.*?(?=\b(?:(?:in|on) )?(?:each of )?the ${ORDINAL} |${PRINT})`;
const VERB = phrase`(?:\b[Yy]ou (?:should|must|have to|need to) )?${PRINT}(?! (?:should|must|contains?)\b)(?<!\b(?:of|the|your) output):?`;
const LINES = phrase`^ (?:[a-z ]+(?:, i\.e\.|:| —| as) )?(?:exactly )?(${EXPRESSION}) (?:more )?(?:lines|rows|strings)\b`;
const OF_EACH_LINE = /\b(?:lines|of (?:them|these|those)|(?:each|every|[ijk]-th) (?:line|row))\b/;
const ONE_NUMBER =
  /(?<=\bcontains? )(?=(?:the|its) (?:(?!of )[a-z]+ ){0,3}?(?:number|amount|cost|sum|value|length|index|size|time|distance|score)\b(?! of each| [A-Za-z]\b)|[A-Za-z](?: \([^()]*\))?(?: —|:) )/;
/** Sentences that say more of what has been described, and describe no new line. */
const RESTATES = /^(?:Formally|In other words|Note that)\b|^For\b.*\bwhere you (?:print|output)\b/;

/** A'_i is read as A_i. An answer's name gives way to the input's in any case. */
export const withoutPrimes = (text: string): string =>
  text.replace(/(?<=[A-Za-z])(?:\^\{ ?prime\}|['′])(?=_\{)/g, "");

/** "In the second line print n integers" becomes "The next line contains n integers". */
function asInput(text: string): string {
  const verb = VERB.exec(text);
  if (!verb) return text.replace(/\b(\d)-(?=st|nd|rd)/, "$1").replace(ONE_NUMBER, "one integer, ");
  const [before, rest] = [text.slice(0, verb.index), text.slice(verb.index + verb[0].length)];
  if (OF_EACH_LINE.test(before)) return `${before}there are${rest}`;
  const object = rest
    .replace(PLACE, "")
    .replace(phrase`^ ${ONE_LINE} (?:with|containing)`, "")
    .replace(/^ any(?= (?:[a-z-]+ )?integer\b)/, " one");
  if (LINES.test(object)) return object.replace(LINES, "The next $1 lines");
  const later = phrase`\b(?:in|on) (?:each of )?the (?:next|following) ${EXPRESSION} lines`;
  if (later.test(object)) return object;
  return `The next line contains${object}`.replace(ONE_NUMBER, "one integer, ");
}

function inProse(sentences: readonly string[], known: readonly string[], flat: boolean): Hint[] {
  const clauses = sentences
    .filter((text) => !RESTATES.test(text))
    .flatMap((text) => text.replace(AFTER_WORD, "; print ").split(CLAUSE_END))
    .map((clause) => clause.replace(OPENING, ""))
    .filter((clause) => literalsIn(clause).length === 0)
    .map(asInput);
  const hints = proseHints(clauses, longNames(clauses.join("\n")), flat, known).filter(
    ({ isSoft, counts }) => counts || !isSoft,
  );
  // "Print n + 1 lines. The first line …" only counts the lines that it goes on to describe.
  const isTotal =
    hints[0]?.counts !== undefined &&
    hints[0].row.widths.length + hints[0].row.names.length === 0 &&
    sentences.some((text) => /\b(?:first|1-st) line\b/.test(text));
  return hints.slice(isTotal ? 1 : 0);
}

/** The readings of what follows "Yes", with sizes in the `known` names of the input. */
export function outputHints(
  statement: Statement,
  sentences: readonly string[],
  known: readonly string[],
): Hint[][] {
  const prose = inProse(sentences, known, statement.flattened);
  const lines =
    statement.sections.find(({ kind }) => kind === "output")?.lines.map(withoutPrimes) ?? [];
  const drawing = lines.filter((line) => isDrawnLine(line, []));
  if (drawing.length === 0) return [prose];
  const start = lines.indexOf(drawing[0]);
  // Two drawings are two forms of answer.
  if (drawing.some((line, at) => lines[start + at] !== line)) return [];
  const drawn = templateHints(drawing, [...sentences, ...sentencesOf(statement, "legend")], known);
  // A first line may be told in words, and the rest drawn.
  return [drawn, [...prose.slice(0, 1), ...drawn]];
}
