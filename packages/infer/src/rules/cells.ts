// What given cells hold: "(1, 1) and (H, W) are empty", "S_{i,i} is 0", "the border is all walls".
import { AND, NAME, phrase } from "../formula/phrases.ts";
import { symbolsMeant, THING, written } from "./cell-values.ts";
import { coordinatePairs } from "./coordinates.ts";
import { bare, comparison } from "./indices.ts";
import type { InputField } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const CORNER = "(?:top|upper|bottom|lower)[- ](?:left|right)(?:most)?";
const NOUN = "(?:cell|square|corner|tile|position|point|room)s?";
const PLACE = String.raw`(?:the )?(?:(?:${NOUN} (?:at )?)?\([^()]+,[^()]+\)|${NAME}(?<=\})|(?:both|these|those|all(?: the)? given|given) (?:two )?${NOUN}|${CORNER}(?: ${NOUN}){0,2}|(?:start|starting|initial|end|ending|final|finish|finishing|goal|target|exit|destination)(?: ${NOUN})?)(?: of the [a-z]+)?`;
const VERB = `(?:will |are guaranteed to |is guaranteed to )?(?:always |both |each |all )?(?:((?:does|do|will|is|are) ?n[o'’]t|never|≠|(?:contains?|has|have) no|(?:is|are) never) ?(?:be |contain |have |hold )?|is|are|be|contains?|holds?|equals?|=) ?(?:always |both |guaranteed to be )?`;
const END = `(?=[,;.§]|$| and (?!‹.›)| for )`;
const CELLS = phrase.gi`(?<![\w{])(${PLACE}(?:(?:${AND}| ?= ?)${PLACE})*) ?${VERB}(${THING})${END}`;
const ONE_PLACE = phrase.gi`${PLACE}`;
const EDGE =
  "(?:border|boundary|boundaries|perimeter|periphery|outer(?:most)? (?:edge|cell|square|ring|wall)|edges? of the|first and (?:the )?last rows? and)";
const BORDER = phrase.gi`(?<=^|[,;§] )(?:[^,;.§]*? )?${EDGE}[^,;.]*? (?:(?:will )?(?:always )?(?:are|is|be|consists?|contains?))(?: of)? (?:always |all |entirely |only |filled with )*(${THING})${END}`;
const ENCLOSED = phrase.gi`\b(?:surrounded|enclosed|bordered|bounded) (?:on all sides )?(?:by|with) (${THING})${END}`;
const DIAGONAL = phrase.gi`\b(?:main )?diagonal\b[^,;.]*? (?:are|is|be|contains?) (?:all |only |always |equal to )*(zero(?:e?s)?|${THING})${END}`;

function cellsAt(place: string, grid: InputField, sentence: Sentence): string[] | undefined {
  const { name, sides } = grid;
  const corner = phrase.i`${CORNER}`.exec(place)?.[0];
  if (corner)
    return [
      `${name}[${/top|upper/i.test(corner) ? 1 : sides[0]}][${/left/.test(corner) ? 1 : sides[1]}]`,
    ];
  const tuple = /\((.+)\)/.exec(place)?.[1];
  if (tuple !== undefined || place.endsWith("}")) {
    const cell = sentence.term(
      tuple === undefined ? place.replace(/^the /i, "") : `${grid.said}_{${tuple}}`,
      true,
    );
    return cell?.includes("][")
      ? [cell.replace(/\[([^[\]]*\[@\w\])\]/g, (_, inner) => `[${bare(inner)}]`)]
      : undefined;
  }
  const pairs = coordinatePairs(sentence.scope);
  if (/both|these|those|given/i.test(place)) {
    sentence.doubt();
    return pairs.length > 0
      ? pairs.map(([row, column]) => `${name}[${row.name}][${column.name}]`)
      : undefined;
  }
  const pair = pairs.length > 2 ? undefined : /start|initial/i.test(place) ? pairs[0] : pairs[1];
  sentence.doubt();
  return pair && [`${name}[${pair[0].name}][${pair[1].name}]`];
}

export function readCells(sentence: Sentence): void {
  const { scope } = sentence;
  const grid = scope.tablesOf(sentence.text).find(({ sizes }) => sizes.length === 2);
  if (!grid) return;
  const setOf = (thing: string, table: InputField): string | undefined => {
    const symbols = symbolsMeant(thing.replace(/^zero(?:e?s)?$/, "0"), table, sentence);
    return symbols && symbols.length < (table.symbols?.length ?? 0)
      ? written(symbols, table)
      : undefined;
  };
  const whole =
    (part: string) =>
    ([thing = ""]: string[], before: string): string[] | undefined => {
      const value = /\b(?:if|not|no)\b/i.test(before + sentence.rest)
        ? undefined
        : setOf(thing, grid);
      return value ? [`${part}(${grid.name}) = ${value}`] : undefined;
    };
  sentence.take(BORDER, whole("border"));
  sentence.take(ENCLOSED, whole("border"));
  sentence.take(DIAGONAL, whole("diagonal"));
  if (
    /\b(?:if|when|otherwise|means|denotes|represents|such that|exactly|at (?:least|most))\b/i.test(
      sentence.rest,
    )
  )
    return;
  sentence.take(CELLS, ([places = "", denied, thing = ""]) => {
    if (/permutation|distinct|different/.test(thing)) return undefined;
    const cells = (places.match(ONE_PLACE) ?? []).map((place) => cellsAt(place, grid, sentence));
    const rules = cells
      .flatMap((some) => some ?? [undefined])
      .map((cell) => {
        const table = cell === undefined ? undefined : scope.find(/^\w+/.exec(cell)?.[0]);
        if (!cell || !table || bare(cell) === table.name) return undefined;
        const value = /^\d+$/.test(thing) ? thing : setOf(thing, table);
        return value ? comparison(cell, denied ? "!=" : "=", value, scope) : undefined;
      });
    return rules.includes(undefined) ? undefined : rules.flatMap((some) => some ?? []);
  });
}
