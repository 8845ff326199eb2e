// "The empty cells are connected", "the exit can be reached from the start".
import { phrase } from "../formula/phrases.ts";
import { symbolsMeant, THING, written } from "./cell-values.ts";
import { type InputField, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const END = "(?=[,;.§]|$| and | by | using | through | without )";
const CONNECTED = phrase.gi`(?<=^|that |with |[,;] )((?:(?!that |with )(?:‹.›|[^,;.‹]))+?) (?:are|is|forms?|forming) (?:all |an? |one |single |4-)*connected(?: (?:region|component|area|figure|set))?`;
const ANY_TWO = phrase.gi`\b(?:path|way|route) between (?:any|every) (?:two|pair of) (${THING})${END}|\b(?:reach|get to|go to|move to|travel to) (?:any|every) (?:other )?(${THING}) from (?:any|every)${THING}${END}|\b(?:get|go|move|travel|walk) from (?:any|every|each) (${THING}) to ${THING}${END}|\b(?:all|any|every|each) (${THING}) (?:are|is) reachable from${THING}${END}|\b(?:any|every|each) (${THING}) (?:can be reached|is reachable) from (?:any|every)${THING}${END}`;
const FROM_TO = phrase.gi`\b(?:(?:at least one |an? )?(?:path|way|route)|possible to (?:get|go|move|travel|walk)|can (?:always )?(?:get|go|move|travel|walk)) from (${THING}) to (${THING})${END}`;
const TO_FROM = phrase.gi`\b(?:possible to|(?:the \w+ )?can(?: always)?|able to) (?:reach|get to) (${THING})(?: from (${THING}))?${END}|(?<=^|that )((?:(?!that )[^,;.])+?) (?:is (?:always )?reachable|can (?:always )?be reached)(?: from (${THING}))?${END}`;

const CLAIMS =
  /\b(?:guarantee|assume|there (?:is|exists|will)|exists|always|connected|possible to|can|reachable)/i;

function symbolsThatMean(word: string, { symbols = "", meanings }: InputField): string {
  return [...symbols].filter((symbol) => meanings?.means(symbol, word)).join("");
}

/** The symbols that can be walked on: all but the walls. */
export function passable(grid: InputField): string | undefined {
  const walls = symbolsThatMean("wall", grid) || (grid.symbols?.includes("#") ? "#" : "");
  return walls
    ? [...(grid.symbols ?? "")].filter((symbol) => !walls.includes(symbol)).join("")
    : undefined;
}

export function readRegions(sentence: Sentence): void {
  const grid = sentence.scope
    .tablesOf(sentence.text)
    .find((table) => table.sizes.length === 2 && isSymbolic(table));
  if (!grid || /\b(?:if|not|whether|no)\b/i.test(sentence.text)) return;
  if (grid.line.sentences[0] === sentence.text || !CLAIMS.test(sentence.text)) return;
  const open = passable(grid);

  const connected = (things: string[]): string[] | undefined => {
    const symbols = symbolsMeant(
      things.find(Boolean)?.replace(/\([^()]*\)/g, "") ?? "",
      grid,
      sentence,
    );
    if (!symbols) return undefined;
    // A start or an exit stands on the floor, and joins it as any other cell does.
    const region =
      open?.includes(symbols) &&
      (symbols === "." || symbolsThatMean("empty", grid).includes(symbols))
        ? open
        : symbols;
    return [`connected(${grid.name}, ${written(region, grid)})`];
  };
  const path = (from: string, to: string): string[] | undefined => {
    const start = from ? symbolsMeant(from, grid, sentence) : symbolsThatMean("start", grid);
    const goal = symbolsMeant(to, grid, sentence);
    if (!start || !goal || !open || start === goal) return undefined;
    // The statement's moves may not be those of `path`, which steps up, down, left and right.
    sentence.doubt();
    const over = [...open].filter((symbol) => !(start + goal).includes(symbol)).join("");
    return over
      ? [`path(${[grid.name, ...[start, goal, over].map((set) => written(set, grid))].join(", ")})`]
      : undefined;
  };
  sentence.take(CONNECTED, connected);
  sentence.take(ANY_TWO, connected);
  sentence.take(FROM_TO, ([from = "", to = ""]) => path(from, to));
  sentence.take(TO_FROM, ([to, from, subject = "", source = ""]) =>
    path(from || source, to || subject),
  );
}
