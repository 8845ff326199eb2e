// An Input section in prose is a walk down the input: each mention of a line or of a number of lines
// starts the description of the next part, which runs to the next such mention. A part may also be
// split between two clauses or joined to the next, so the samples can mend a missed or a false start.
import { EXPRESSION, phrase } from "../formula/phrases.ts";
import { COUNTS_CASES, closesInput, SUMS_UP } from "./framing.ts";
import { type Hint, namesOf, type RowHint } from "./hint.ts";
import { amountsIn, mentionsIn, scalarName, sizeReadings, withoutAsides } from "./names.ts";
import { type RowContext, readRow } from "./row-phrases.ts";

const MANY_LINES = phrase.gi`(?<![\w{-])(?=((${EXPRESSION}),? (?:(?:more|further|following|subsequent|additional|next|other|non-?empty|input|binary|text|consecutive) )?(lines|rows|strings)\b))`;
const ONE_LINE = phrase.gi`\b(?:(?:first|second|third|fourth|fifth|next|last|final|following|only|single|one|another|a|1st|2nd|3rd) (?:input |and only )?(?:line|row(?= of (?:each|the) (?:test|input)))\b(?!s| by itself| alone| of its own)|line after (?:that|this)|(?:case|input|test|set|one|description|it|file|each)(?: \w+)? (?:will )?(?:starts?|begins?|consists?|contains?|has|gives) (?:with |of )?(?=(?:an?|one|two|three|four|five|the|\d) (?:[\w-]+ ){0,2}(?:integers?|numbers?)\b|[B-Zb-z]\b(?! (?:more )?(?:lines|rows|test|cases)))|^(?:then|next|finally|after (?:that|this)),? (?=(?:there )?(?:is|are|follows?|comes?)\b)(?!.*\b(?:lines|rows|strings)\b))`;
const GOES_ON =
  /\b(next|following|then|follows?|followed|more|last|finally|subsequent|after|further)\b/i;
const CLAUSE_END =
  /(?<=[;,])(?= (?:and )?(?:then|followed|the (?:first|second|third))\b)|(?<=;)(?![^(]*\))/;
const ALIKE = /\b(same|similar|analogous) (format|way|manner|form)|similarly|likewise/i;
const VALUES = /\b(?:integers?|numbers?|characters?) /;
const MOST_SPLITS = 4;

interface Clause {
  readonly text: string;
  readonly sentence: string;
}

interface Part {
  readonly counts?: readonly string[];
  readonly clauses: Clause[];
}

const says = (row: RowHint): boolean =>
  namesOf(row).length + row.widths.length > 0 || (row.count ?? row.holds) !== undefined;

type Start = Pick<Part, "counts"> & Record<"at" | "end", number>;

/** The next mention of lines in `text`, which is the rest of a sentence and goes on from `part`. */
function nextStart({ text, sentence }: Clause, part: Part, context: RowContext): Start | undefined {
  const many = [...text.matchAll(MANY_LINES)].flatMap(({ 1: all, 2: size, 3: noun, index: at }) => {
    const before = text.slice(0, at);
    const counts = sizeReadings(size, context.known, context.flattened);
    const goesOn = GOES_ON.test(withoutAsides(sentence)) && !/\b(these|those) $/.test(before);
    const isSize = noun !== "lines" && part.clauses.length > 0 && !/ (?:of|are) $/.test(before);
    const isOld = !goesOn && (isSize || part.counts?.[0] === counts[0]);
    const isStart = counts.length > 0 && !isOld && !/\([^)]*$/.test(before);
    return isStart ? [{ at, end: at + all.length, counts }] : [];
  });
  const one = [...text.matchAll(ONE_LINE)].flatMap(({ 0: all, index: at }) => {
    const [before, end] = [text.slice(0, at), at + all.length];
    const isPlace =
      /[a-z] (?:of|in|on|from|than) (?:the |each )?$/.test(before) && !/^(?:a|one) /.test(all);
    const isEach = /\beach\b|-th line/i.test(before + all) || /\b(?:in|on) $|^, the $/.test(before);
    return isPlace || (part.counts && isEach && !/\bcase\b/.test(before + all))
      ? []
      : [{ at, end }];
  });
  return [...many, ...one].sort((a, b) => a.at - b.at)[0];
}

function partsOf(sentences: readonly string[], context: RowContext): Part[] {
  const parts: Part[] = [{ clauses: [] }];
  const walk = (text: string, sentence: string): void => {
    const part = parts[parts.length - 1];
    const start = nextStart({ text, sentence }, part, context);
    const lead = text.slice(0, start?.at);
    // The words before a sentence's first mention of a line only lead up to it, unless they give values.
    const gives = (/≤/.test(lead) && !start?.counts) || (!part.counts && VALUES.test(lead));
    if (!start || text !== sentence || gives)
      part.clauses.push(...lead.split(CLAUSE_END).map((clause) => ({ text: clause, sentence })));
    if (!start) return;
    // "The first line of the input has" mentions one line twice.
    if (text !== sentence && !part.counts && !says(readRow([lead], context))) parts.pop();
    parts.push({ counts: start.counts, clauses: [{ text: "", sentence }] });
    walk(text.slice(start.end), sentence);
  };
  for (const text of sentences.filter((one) => !SUMS_UP.test(one)))
    if (!closesInput(text) || /\b(?:begins|starts|first line) (?:with|of each)/.test(text))
      walk(text, text);
  return parts;
}

function hintOf({ counts, clauses }: Part, context: RowContext): Hint {
  const isWordy = ({ text }: Clause, at: number): boolean =>
    at === 0 ||
    (/\w{3}.* .*\w|‹/.test(text) &&
      !/^(?:Each|The|Then|In|Next)\b[^.]*(?:next|following|follow|are|by) $/.test(text));
  const texts = clauses.flatMap(({ text }) =>
    /^[A-Z].*\bguaranteed\b/.test(text) ? [] : text || [],
  );
  const partOf = (part: Part): Hint => ({ ...hintOf(part, context), isPart: true });
  // "Then follow m edges" may be as many lines.
  const counted = (at: number): Hint[] => {
    const amounts = amountsIn(withoutAsides(clauses[at]?.text ?? ""), context.known);
    return amounts.length > 0 ? [partOf({ counts: amounts, clauses: clauses.slice(at) })] : [];
  };
  const splitAt = (at: number): Hint[][] => {
    const head = { ...partOf({ counts, clauses: clauses.slice(0, at) }), splits: undefined };
    const tail = partOf({ clauses: clauses.slice(at) });
    return [tail, ...counted(at)].map((one) =>
      says(head.row) || /^\D/.test(counts?.[0] ?? "") ? [head, one] : [one],
    );
  };
  const opens = (at: number): boolean =>
    at > (clauses[0].text ? 0 : 1) &&
    texts.includes(clauses[at].text) &&
    (/\b(?:lines?|follows?)\b/.test(clauses[at].text) ||
      mentionsIn(clauses[at].text, context.long).length > 0);
  const splits = (): Hint[][] => [
    ...[...clauses.keys()].filter(opens).slice(0, MOST_SPLITS).flatMap(splitAt),
    ...(counts ? [] : counted(1).map((one) => [one])),
  ];
  const sentences = [...new Set(clauses.filter(isWordy).map(({ sentence }) => sentence))];
  return { counts, row: readRow(texts, context), sentences, splits };
}

export function proseHints(
  sentences: readonly string[],
  long: ReadonlySet<string>,
  flattened: boolean,
  given: readonly string[] = [],
): Hint[] {
  const all = mentionsIn(sentences.join("\n"), long).map((one) => scalarName(one, true));
  // Pasted, `n2` is a square unless there is an `n1`.
  const isSquare = (name: string): boolean =>
    flattened && /^.2$/.test(name) && all.includes(name[0]) && !all.includes(`${name[0]}1`);
  const isOwn = (name: string): boolean => !given.includes(name) && !isSquare(name);
  const context = { known: [...new Set([...given, ...all.filter(isOwn)])], isOwn, long, flattened };
  const parts = partsOf(sentences, context);
  const joined = (at: number, to: number): Hint["joined"] =>
    to < Math.min(parts.length, at + MOST_SPLITS) && !(parts[at].counts && parts[to].counts)
      ? () => {
          const some = parts.slice(at, to + 1);
          const counts = some.find((part) => part.counts)?.counts;
          const hint = hintOf({ counts, clauses: some.flatMap(({ clauses }) => clauses) }, context);
          return { ...hint, isPart: true, joined: joined(at, to + 1) };
        }
      : undefined;
  const hints: Hint[] = [];
  for (const [at, part] of parts.entries()) {
    const hint = hintOf(part, context);
    let { row } = hint;
    const text = part.clauses.map((clause) => clause.text).join(" ");
    if (hints.length === 0 && row.names.length === 0 && COUNTS_CASES.test(text))
      row = { ...row, names: ["t"], count: 1 };
    const model = hints.findLast((one) => one.row.widths.length > 0);
    if (model && ALIKE.test(text) && row.lists.length + row.tables.length + row.widths.length === 0)
      row = { ...model.row, isAlike: true };
    // "Each case has two lines" may only sum up those that follow.
    const isSoft = at === 0 || (!says(row) && /^\d|^$/.test(part.counts?.[0] ?? ""));
    if (at > 0 || says(row)) hints.push({ ...hint, row, isSoft, joined: joined(at, at + 1) });
  }
  return hints;
}
