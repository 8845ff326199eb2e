import { EXPRESSION, inDigits, NUMBER_WORD, phrase } from "../formula/phrases.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";
import { findForms, SPEAKS_OF_KINDS } from "./forms.ts";
import { readClosing, readFramings } from "./framing.ts";
import { EMPTY_ROW, namesOf, type ToldLayout } from "./hint.ts";
import { amountsIn, boundedIn, longNames, scalarName, sizeReadings } from "./names.ts";
import { proseHints } from "./prose.ts";
import { stringLengths } from "./strings.ts";
import { isTemplate, templateHints } from "./template.ts";

const SIDES = [
  phrase.g`(${EXPRESSION}) (?:horizontal )?(?:rows|lines),? (?:and|by|of|×) (${EXPRESSION}) (?:vertical )?columns`,
  phrase.g`\b(\w+)(?: ?× ?| x |[- ]by[- ])(\w+)\b`,
  phrase.g`\b(\w) and (\w)\b[^.]{0,80}?\b(?:(?:rows|lines) and (?:the number of )?columns|height and (?:the )?width)`,
];
const DECIMALS = phrase.g`\b(\d\d?|${NUMBER_WORD}) (?:(?:decimal )?(?:digits?|places?) after|decimal (?:places?|digits?))\b`;
const MOST_NAMES = 60;

export function toldLayoutOf(statement: Statement): ToldLayout {
  const { isForeign, flattened } = statement;
  const input = sentencesOf(statement, "input");
  const limits = sentencesOf(statement, "constraints", "test set");
  const story = sentencesOf(statement, "legend");
  const sentences = [...limits, ...input, ...story];
  const lines = statement.sections.find(({ kind }) => kind === "input")?.lines ?? [];
  // In another language, all that tells the names is the order in which formulas mention them.
  const rules = [...input, ...limits, ...(isForeign ? story : [])].join("\n");
  const long = longNames(rules);
  // The kinds of query may be spelt out in the story alone.
  const forms = findForms(story.join("\n"));
  const hints = (
    isForeign || isTemplate(lines)
      ? templateHints(lines, sentences)
      : proseHints(input, long, flattened)
  ).map((hint) =>
    hint.counts &&
    !hint.row.count &&
    forms.length > 1 &&
    SPEAKS_OF_KINDS.test(hint.sentences.join())
      ? { ...hint, row: { ...hint.row, forms: hint.row.forms ?? forms } }
      : hint,
  );
  const given = hints.flatMap(({ row }) => [...namesOf(row), ...(row.forms?.flat() ?? [])]);
  const compared = boundedIn(rules, long);
  const namesIn = (some: typeof compared): string[] => [
    ...new Set(some.map((mention) => scalarName(mention, true))),
  ];
  const spare = compared.filter((mention) => !given.includes(scalarName(mention, true)));
  const tables = namesIn(spare.filter(({ subscript = "" }) => /^i\b/.test(subscript)));
  const allNames = [...new Set([...given, ...namesIn(compared)])].slice(0, MOST_NAMES);
  const sizes = (text = ""): string[] => sizeReadings(text, allNames, false);
  const digits = new Set([...rules.matchAll(DECIMALS)].map(([, count]) => inDigits(count)));
  const header = hints.find(({ isSoft }) => !isSoft)?.row;
  return {
    hints,
    framings: isForeign ? [] : readFramings(input),
    closing: readClosing(input, header?.count ?? header?.names.length ?? 1),
    sides: SIDES.flatMap((pattern) => [...sentences.join("\n").matchAll(pattern)]).flatMap(
      ([, rows, columns]) =>
        sizes(rows).flatMap((height) => sizes(columns).map((width) => [height, width] as const)),
    ),
    bounded: namesIn(compared),
    spare: {
      ...EMPTY_ROW,
      names: namesIn(spare),
      tables: isForeign || tables.length === 1 ? tables : [],
    },
    allNames,
    strings: new Map(
      allNames.flatMap((name) => {
        const lengths = stringLengths(name, sentences);
        return lengths ? [[name, lengths.flatMap(sizes)] as const] : [];
      }),
    ),
    sentences,
    amounts: amountsIn(input.join("\n"), allNames),
    decimals: digits.size === 1 ? Number([...digits][0]) : undefined,
    fromZero: /_\{0(?:,0)?\}/.test(lines.join(" ")),
  };
}
