// What the rules of a statement, and the whole of its samples, add to a layout that has been found.
import { inDigits, phrase } from "../formula/phrases.ts";
import type { ToldLayout } from "./hint.ts";
import type { Observed } from "./match.ts";
import { isNumber } from "./place.ts";
import { fieldsOf, type Items, type LayoutItem, type LayoutLine, linesOf } from "./shape.ts";
import { listedWords } from "./strings.ts";

/** "S is ‹Yes› or ‹No›" makes a choice of the line that holds S. */
function asChoice(line: LayoutLine, sentences: readonly string[]): LayoutItem {
  const [{ said, sizes, holds }, other] = line.fields;
  if (other || sizes.length > 1 || holds !== "symbols") return line;
  const words = listedWords(
    sentences.filter((text) => phrase`\b${said}(?:_\{i\})? (?:is|=) `.test(text)),
  );
  if (words.length === 0) return line;
  const body = words.map(
    (name): LayoutLine => ({
      ...line,
      guessed: false,
      fields: [{ name, said, sizes: [], holds: "its name" }],
    }),
  );
  return { kind: "either", body };
}

export function refined(items: Items, sentences: readonly string[]): LayoutItem[] {
  return items.map((item) => {
    if (item.kind !== "repeat" && item.kind !== "cases")
      return item.kind === "line" ? asChoice(item, sentences) : item;
    // A bound such as `p_i < i` needs the number of the turn.
    const isNumbered = fieldsOf(item.kind === "repeat" ? item.body : []).some(({ said }) =>
      phrase`\b${said}_\{i[^}]*\}(?:, ?\w+_\{i\})* ?[≤<][\w ×+-]{0,6}\bi\b`.test(
        sentences.join("\n"),
      ),
    );
    return {
      ...item,
      body: refined(item.body, sentences),
      isNumbered: item.isNumbered || isNumbered,
    };
  });
}

/** A size of this or more seldom fits by chance. */
const TELLING = 4n;

/** Lifts a guess where no other name could be the size, and its values or the words rule out chance. */
export function settled(all: Items, seen: Observed, { amounts }: ToldLayout): LayoutItem[] {
  const fields = fieldsOf(all);
  const numbers = fields.flatMap((field) => (isNumber(field) ? field.name : []));
  const text = linesOf(all).flatMap(({ sentences }) => sentences);
  const constants = (text.join("\n").match(/\w+(?= [a-z])/g) ?? []).map(inDigits);
  const isBorneOut = (size: string): boolean => {
    const name = size.match(/\w+/g)?.find((word) => numbers.includes(word)) ?? "";
    const range = seen.ranges.get(name);
    const alike = numbers.filter((other) => seen.ranges.get(other)?.history === range?.history);
    if (!range || alike.length > 1) return false;
    const isTelling = range.most >= TELLING && !constants.includes(String(range.most));
    const isHeight = fields.every(({ sizes }) => sizes.at(-1) !== size);
    return range.least < range.most || isTelling || (isHeight && amounts.includes(size));
  };
  const settle = (item: LayoutItem): LayoutItem => {
    if (item.kind === "either") return item;
    const guessed = item.guessed && !item.doubts?.every(isBorneOut);
    return item.kind === "line"
      ? { ...item, guessed }
      : { ...item, guessed, body: item.body.map(settle) };
  };
  return all.map(settle);
}
