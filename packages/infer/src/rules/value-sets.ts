// Numbers that take a few listed values: "is 0 or 1", `∈ {1, 2, 3}`, "consists of 0s and 1s".
import { phrase } from "../formula/phrases.ts";
import { isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";
import { subjectBefore } from "./subjects.ts";

const VALUE = String.raw`‹?-?\d+›?(?:'?s)?(?: \([^()]*\))?`;
const LISTED = phrase.g`(?:∈ ?\{ ?(${VALUE}(?: ?, ?${VALUE})+) ?\}|(?<=\b(?:is|are|be|either|of|to|integers|numbers|values|each|only)[:,]? |\()((?:${VALUE}, ?)*${VALUE},? (?:or|and) ${VALUE})(?![\w^]| [a-z]+s\b)|\b(zeroe?s (?:and|or) ones|ones (?:and|or) zeroe?s|binary(?! tree)))`;
const MOST_GAPS = 8;

export function readValueSets(sentence: Sentence): void {
  sentence.take(LISTED, ([braced, listed, binary], before) => {
    if (/\bbetween $|\bif\b[^,]*$/i.test(before)) return undefined;
    const values = binary
      ? [0, 1]
      : ((braced || listed || "").replace(/\([^()]*\)/g, "").match(/-?\d+/g) ?? []).map(Number);
    const described = sentence.scope.fields.filter(({ line }) =>
      line.sentences.includes(sentence.text),
    );
    if ([...sentence.scope.namedIn(before), ...described].some(isSymbolic) && !braced) return [];
    const names = subjectBefore(binary ? `${before} values` : before, sentence)?.names.map((name) =>
      name.replace(/\[.*/, ""),
    );
    const [least, most] = [Math.min(...values), Math.max(...values)];
    if (names?.some((name) => !sentence.scope.find(name))) return [];
    if (!names || most - least + 1 - values.length > MOST_GAPS) return undefined;
    const list = [...new Set(names)].join(", ");
    const isLength = sentence.scope.namedIn(before).some(isSymbolic);
    const gaps = Array.from({ length: most - least }, (_, at) => least + at).filter(
      (value) => !values.includes(value),
    );
    return isLength
      ? []
      : [`${least} <= ${list} <= ${most}`, ...gaps.map((gap) => `${list} != ${gap}`)];
  });
}
