// Names that take a few listed values: "is 0 or 1", `∈ {1, 2, 3}`, "consists of 0s and 1s", "is ‹AC› or ‹WA›".
import { phrase } from "../formula/phrases.ts";
import { listedWords } from "../layout/strings.ts";
import { isMany, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";
import { subjectBefore } from "./subjects.ts";

const VALUE = String.raw`‹?-?\d+›?(?:'?s)?(?: \([^()]*\))?`;
const LISTED = phrase.g`(?:∈ ?\{ ?(${VALUE}(?: ?, ?${VALUE})+) ?\}|(?<=\b(?:is|are|be|either|of|to|integers|numbers|values|each|only|equals)[:,]? |\()((?:${VALUE}, ?)*${VALUE}(?:,? (?:or|and) |(?<=: .*), )${VALUE})(?![\w^]| [a-z]+s\b)|\b(zeroe?s (?:and|or) ones|ones (?:and|or) zeroe?s|binary(?= (?:string|matri|array|grid|table|sequence|digit|value))))`;
const CODE =
  /(?<=\b[Ii]f [^,]*(?:= ?|equals |equal to |is )‹?)\d(?![\d^])|(?<=[ ‹])(?<![-+×≤<>] )\d(?=›?,? (?:if|means|denotes|represents|stands)\b)/g;
const MOST_GAPS = 8;

/** The notation has no rule for a whole word, so each is spelt out. */
function readWords(sentence: Sentence): void {
  const listed = listedWords([sentence.text]).join();
  for (const { name, sides, words = [] } of sentence.scope.fields) {
    const spelt = (word: string): string[] => [
      ...(/^\d+$/.test(sides[0]) ? [] : [`${sides[0]} = ${word.length}`]),
      ...[...word].map((letter, at) => `${name}[${at + 1}] = "${letter}"`),
    ];
    if (listed && listed === words.join())
      sentence.add(words.map((word) => spelt(word).join(" and ")).join(" or "));
  }
}

/** "1 if the cell is lit, and 0 if it is dark" lists the values that a table has no other bounds for. */
function readCodes(sentence: Sentence): void {
  const codes = [...new Set(sentence.text.match(CODE))].map(Number).sort();
  const [table, other] = sentence.scope.describedBy(sentence.text).filter(isMany);
  // Any other number in the sentence, or an "otherwise", may stand for one more code.
  const numbers = new Set(sentence.text.replace(/_\{[^}]*\}/g, "").match(/-?\d+|otherwise/g));
  if (
    table &&
    !other &&
    numbers.size === codes.length &&
    codes.length > 1 &&
    codes.every((code, at) => code === codes[0] + at)
  )
    sentence.addFallback(`${codes[0]} <= ${table.name} <= ${codes.at(-1)}`);
}

export function readValueSets(sentence: Sentence): void {
  const { scope, text } = sentence;
  readWords(sentence);
  readCodes(sentence);
  sentence.take(LISTED, ([braced, listed, binary], before) => {
    if (/\bbetween $|\bif\b[^,]*$/i.test(before)) return undefined;
    const values = binary
      ? [0, 1]
      : ((braced || listed || "").replace(/\([^()]*\)/g, "").match(/-?\d+/g) ?? []).map(Number);
    // "The height of the binary matrix" says nothing of the height.
    const line = scope.describedBy(text);
    if (binary && line.length > 0 && !line.some(isMany)) return undefined;
    const isString = scope.namedIn(before).some(isSymbolic);
    if ((isString || scope.describedBy(text).some(isSymbolic)) && !braced) return [];
    const names = subjectBefore(binary ? `${before} values` : before, sentence)?.names.map((name) =>
      name.replace(/\[.*/, ""),
    );
    const [least, most] = [Math.min(...values), Math.max(...values)];
    if (names?.some((name) => !scope.find(name))) return [];
    if (!names) return undefined;
    const list = [...new Set(names)].join(", ");
    if (most - least + 1 - values.length > MOST_GAPS)
      return [...new Set(names)].map((name) =>
        values.map((one) => `${name} = ${one}`).join(" or "),
      );
    const gaps = Array.from({ length: most - least }, (_, at) => least + at).filter(
      (value) => !values.includes(value),
    );
    const rules = [`${least} <= ${list} <= ${most}`, ...gaps.map((gap) => `${list} != ${gap}`)];
    return isString ? [] : rules;
  });
}
