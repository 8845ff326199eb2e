// The lengths of strings, in words: "non-empty", "of the same length", "at most 100 letters".
import { FREE } from "../layout/shape.ts";
import { type InputField, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const SAME_LENGTH =
  /\b(?:have|are of) (?:the same|equal) lengths?\b|(?<=\blengths of .* are )(?:equal|the same)\b(?! to| as)/g;
const NOT_EMPTY =
  /\bnon-?empty(?= (?:strings?|words?|lines?)\b)|(?<=\b(?:string|word|line|sequence|name|description)s? (?:\S+ )?(?:is|are) )(not |non-?)empty\b/g;
const CHARACTERS =
  /^ (?:(?:lower-?case|upper-?case|small|capital|and|English|Latin) )*(?:letters|characters|symbols|digits)\b(?! ‹| that| which| are)/;

/** The strings that a sentence names, or else those on the line that it describes. */
function stringsOf({ scope, text }: Sentence): InputField[] {
  const named = scope.namedIn(text).filter(isSymbolic);
  return named.length > 0 ? named : scope.describedBy(text).filter(isSymbolic);
}

const freeLengths = (strings: readonly InputField[]): string =>
  strings.flatMap(({ sizes, sides }) => (sizes.at(-1) === FREE ? sides.slice(-1) : [])).join(", ");

/** The lengths that an amount bounds, if the words after it count all of a string's characters and not one kind. */
export function lengthsCounted(after: string, sentence: Sentence): string | undefined {
  const [first, ...others] = stringsOf(sentence);
  const counted = CHARACTERS.exec(after)?.[0];
  const isOfEach = others.length === 0 || /\b(?:both|strings)\b/i.test(sentence.text);
  if (!first || !counted || !isOfEach || /\b(?:total|input contains)\b/.test(sentence.text))
    return undefined;
  const kinds = (first.meanings?.mentions(counted) ?? []).map(({ symbols }) => symbols).join("");
  const areAll = kinds === "" || [...(first.symbols ?? "")].every((one) => kinds.includes(one));
  return areAll ? freeLengths([first, ...others]) : undefined;
}

export function readLengths(sentence: Sentence): void {
  sentence.take(SAME_LENGTH, (_, before) => {
    const lengths = sentence.scope
      .namedIn(before)
      .filter(isSymbolic)
      .map(({ sides }) => sides.at(-1));
    return lengths.length === 2 ? [lengths.join(" = ")] : undefined;
  });
  sentence.take(NOT_EMPTY, ([isPredicate]) => {
    const strings = stringsOf(sentence);
    const lengths = freeLengths(strings);
    if (lengths) return [`1 <= ${lengths}`];
    // A row of a grid that "is not empty" has something on it.
    return strings.length > 0 && !isPredicate ? [] : undefined;
  });
}
