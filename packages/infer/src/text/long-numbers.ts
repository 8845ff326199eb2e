// A number that may pass 2^64 is read as its digits, so its bounds are reworded as those of a string.
import { NAME, phrase } from "../formula/phrases.ts";
import { type Statement, sentencesOf } from "./statement.ts";

const NAMES = `${NAME}(?:, ?${NAME})*`;
const DECIMAL = phrase`\{?(?:[01] ?≤ ?)?(?<![\w{])(${NAMES})(?: ?[≤<] ?| is an integer [a-z ]+ [01] and [a-z ]*)10\^\{(\d{3,}|[2-9]\d|10\^\{\d\})\}\}?(?:,? \(?inclusive\)?)?(?=\.?$|\))`;
const BINARY = phrase`^[01] ?≤ ?(${NAME}) ?(?:< ?2\^\{(\w+)\}|≤ ?2\^\{(\w+)\} ?- ?1)$`;
const IN_BINARY = phrase`^(${NAME}) is (?:given )?in (?:binary|base two)(?:, without leading zeroe?s)?\.?$`;

export function withLongNumbers(statement: Statement): Statement {
  const rules = sentencesOf(statement, "constraints", "input");
  const binary = rules.flatMap((text) => IN_BINARY.exec(text)?.[1] ?? []);
  const boundIn = (text: string): RegExpExecArray | null => {
    const found = BINARY.exec(text);
    return found && binary.includes(found[1]) ? found : DECIMAL.exec(text);
  };
  const long = rules.flatMap((text) => boundIn(text)?.[1].match(phrase.g`${NAME}`) ?? []);
  const spelt = (sentence: string): string[] => {
    const [, subject = ""] =
      /^(\w+) is an integer\.?$/.exec(sentence) ?? IN_BINARY.exec(sentence) ?? [];
    const [bound, list, ...digits] = boundIn(sentence) ?? [];
    if (bound === undefined) return long.includes(subject) ? [] : [sentence];
    const names = list.match(phrase.g`${NAME}`) ?? [];
    const lengths = names.map((name) => `|${name}|`).join(", ");
    return [
      sentence.replace(bound, `1 ≤ ${lengths} ≤ ${digits.join("")}`),
      ...names.flatMap((name) => [
        `${name} is a string of ${binary.includes(name) ? "‹0› and ‹1›" : "digits"}.`,
        `${name} does not start with ‹0›.`,
      ]),
    ];
  };
  const sections = statement.sections.map((one) =>
    /input|constraints/.test(one.kind) ? { ...one, sentences: one.sentences.flatMap(spelt) } : one,
  );
  return { ...statement, sections };
}
