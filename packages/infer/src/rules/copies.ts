import { ORDINALS } from "../formula/phrases.ts";
import type { LayoutLine } from "../layout/shape.ts";
import { type InputField, isMany, type Scope } from "./scope.ts";

const OF_GRAPH = /^(?:forest|connected|acyclic|simple)\([^"]*$/;

const escaped = (text: string): string => text.replace(/\W/g, "\\$&");

/** Whether the statement writes it with a subscript: `R_i` and `R` are different names. */
const isIndexed = (field: InputField): boolean =>
  isMany(field) && field.line.sentences.some((text) => text.includes(`${field.said}_{`));

/** Whether a sentence speaks of one kind of query: it spells the form out, or names its type. */
export function isAbout({ fields: [type, next] }: LayoutLine, sentence: string): boolean {
  if (type.holds !== "its name") return false;
  const word = `‹?${escaped(type.name)}›?`;
  const form = next ? `|(?<![\\w{≤<] ?)${word} ${next.said[0]}(?![a-z]{3})` : "";
  const ordinal = ORDINALS[Number(type.name) - 1] ?? word;
  const kind = `|(?:\\b${ordinal}|${word}(?:-?(?:st|nd|rd|th))?) (?:type|kind|format)\\b`;
  return new RegExp(
    `(?:^(?:If|When|For) \\S+ ?(?:=|is) ?|\\b[Tt]ype[ -])${word}(?!\\w)${form}${kind}`,
  ).test(sentence);
}

/**
 * Where the statement uses a name on several lines, a rule about it holds on each of them,
 * unless its sentence is about one.
 */
export function copiesOf(rule: string, sentence: string, { fields, counter }: Scope): string[] {
  // What is said of the edges is not said of queries that reuse their names.
  if (OF_GRAPH.test(rule)) return [rule];
  const lines = [...new Set(fields.map(({ line }) => line))];
  const copyOn = (line: LayoutLine): string =>
    rule.replace(/"(?:\\.|[^"\\])*"|[A-Za-z]\w*/g, (word) => {
      const own = fields.find(({ name }) => name === word);
      const twin = fields.find(
        (one) => one.line === line && one.said === own?.said && isIndexed(one) === isIndexed(own),
      );
      return twin?.name ?? word;
    });
  const isOwn = (line: LayoutLine): boolean =>
    line.sentences[0] === sentence && line.fields.some(({ said }) => said === counter);
  const meant = lines.filter((line) => isAbout(line, sentence) || isOwn(line));
  return meant.length === 1 ? meant.map(copyOn) : [...new Set([rule, ...lines.map(copyOn)])];
}
