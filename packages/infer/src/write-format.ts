import { printable } from "@gridsmith/io";
import { completeBounds } from "./hunches/bounds.ts";
import { guessCodes, guessSingles } from "./hunches/symbols.ts";
import type { ToldLayout } from "./layout/hint.ts";
import type { Observed } from "./layout/match.ts";
import type { FoundLayout } from "./layout/search.ts";
import { countOf, type LayoutItem } from "./layout/shape.ts";
import { hasStrayBlanks, type Written, writeLayout } from "./layout/write.ts";
import { readOutput } from "./output/index.ts";
import { type Reason, reasonsFor } from "./reasons.ts";
import { assignSymbols } from "./rules/assign-symbols.ts";
import { RuleBook } from "./rules/rule-book.ts";
import { isSymbolic, Scope } from "./rules/scope.ts";
import { readStated } from "./rules/stated.ts";
import { readSettings } from "./settings.ts";
import { unmarked } from "./text/quotes.ts";
import type { SampleTest } from "./text/samples.ts";
import { type Statement, sentencesOf } from "./text/statement.ts";

export interface FormatEvidence {
  readonly statement: Statement;
  readonly told: ToldLayout;
  readonly inputs: readonly string[];
  readonly samples: readonly SampleTest[];
  readonly seen: Observed;
}

const MOST_UNSTATED = 40;
const STRAY_BLANKS = "the samples have empty lines in some places, which this layout leaves out";

function countsIn(items: readonly LayoutItem[]): string[] {
  return items.flatMap((item) => {
    if (item.kind === "line" || item.kind === "either") return [];
    return [countOf(item) ?? [], countsIn(item.body)].flat();
  });
}

const marked = ({ text, guessed }: Written): string => (guessed ? `${text} // guessed` : text);

/** The whole format file for a layout. */
export function writeFormat(
  { items, skipped }: FoundLayout,
  { statement, told, inputs, samples, seen }: FormatEvidence,
): { notation: string; reasons: Reason[] } {
  const story = sentencesOf(statement, "legend", "input").join("\n");
  const scope = new Scope(items, {
    flattened: statement.flattened,
    fromZero: told.fromZero,
    story,
  });
  const layout = writeLayout(items, assignSymbols(statement, scope, seen), seen);
  const sides = scope.fields.flatMap((field) => field.sides);
  const free = sides.filter(
    (side) => /^[A-Za-z]\w*$/.test(side) && !scope.find(side) && side !== "i",
  );
  const numbers = [
    ...scope.fields.filter((field) => !isSymbolic(field)).map(({ name }) => name),
    ...free,
  ];
  const inSizes: readonly string[] = [...sides, ...countsIn(items)].join(" ").match(/\w+/g) ?? [];

  const book = new RuleBook(layout, numbers, inputs, seen);
  const stated = readStated(statement, scope, book);
  guessCodes(scope, book, seen);
  completeBounds(
    numbers,
    numbers.filter((name) => inSizes.includes(name)),
    stated,
    scope,
    book,
    seen,
  );
  guessSingles(scope, book);

  const unread = skipped
    .filter(({ row }) => row.count !== undefined && row.names.length > 0)
    .map(({ sentences }) => sentences[0]);
  const quotes = [
    ...statement.unread,
    ...new Set(statement.isForeign ? [] : [...unread, ...stated.unstated].map(unmarked)),
    ...(hasStrayBlanks(seen) ? [STRAY_BLANKS] : []),
  ];
  const settings = readSettings(statement);
  const parts = [
    statement.title
      ? [`// ${printable(statement.title).replace(/^(unstated:|guessed)/, '"$1"')}`]
      : [],
    layout.map(marked),
    [
      ...book.lines.map(marked),
      ...quotes.slice(0, MOST_UNSTATED).map((text) => `// unstated: ${printable(text)}`),
    ],
    ...readOutput(statement, samples, {
      items,
      scope,
      settings,
      lines: [...layout, ...book.lines],
    }),
    settings,
  ];
  const notation = `${parts
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
  return { notation, reasons: reasonsFor([...layout, ...book.lines], notation) };
}
