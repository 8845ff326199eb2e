import type { RawSection } from "./sections.ts";

export interface SampleTest {
  readonly input: string;
  readonly answer?: string;
}

export interface FoundSample extends SampleTest {
  /** Pasted from a table, the answer follows the input with no mark, and only the layout can part them. */
  readonly runsOn?: boolean;
}

const SENTENCE =
  /(?:\b[A-Za-z]{2,}\b.*){3}[.:]\s*$|(?:\b[a-z]{2,} ){4}|^[A-Z][a-z]+,? [a-z]{2}.* $|\$.+\$ |\u200b/;

const LOOKED_AT = 200;
const LONGEST_LABEL = 30;
/** A function's arguments, as in `grid = [[1, 0]]`, are no input. */
const ARGUMENTS = /^\s*[A-Za-z]\w*(?:\[\w*\])* = [-\d["{]/;

export function tidy(text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/\u00a0|^<br>$/g, " ").trimEnd());
  return `${lines.join("\n").replace(/^\n+/, "").trimEnd()}\n`;
}

const shapeOf = (line: string): string => line.replace(/\d+/g, "0").slice(0, 6);

/** In text without markup, an explanation may follow the sample with no heading. */
function withoutExplanation(lines: readonly string[]): string {
  const first = lines.find((line) => line.trim() !== "") ?? "";
  const speaks = /[a-z]{2} [a-z]{2}/.test(first);
  const end = lines.findIndex(
    (line) =>
      line !== first &&
      shapeOf(line) !== shapeOf(first) &&
      SENTENCE.test(line.slice(0, LOOKED_AT)) &&
      (!speaks || line.length > 70),
  );
  return tidy(lines.slice(0, end < 0 ? undefined : end).join("\n"));
}

/** Takes off a margin, and the column of remarks under "STDIN  Function". */
function bareSample(typed: string): string {
  const text = /^(?! {4}|\t)./m.test(typed) ? typed : typed.replace(/^(?: {4}|\t)/gm, "");
  const [header] = /^ *STD(?:IN|OUT)[ \t]+\w+ *\n[- \t]*\n/i.exec(text) ?? [];
  if (!header) return text;
  return tidy(text.slice(header.length).replace(/^[ \t]{4}.*\n|(?: {2}|\t|→).*/gm, ""));
}

function textsOf({ kind, blocks }: RawSection): string[] {
  const isUnfolded = blocks.some((block) => block.isUnfolded && block.text.trim() !== "");
  const verbatim = blocks
    .filter((block) => block.verbatim && !isUnfolded)
    .map(({ text }) => tidy(text));
  const lines = blocks.filter((block) => block.isUnfolded || !isUnfolded).map(({ text }) => text);
  const typed = (): string =>
    kind === "sample input" ? tidy(lines.join("\n")) : withoutExplanation(lines);
  // Only an answer in a block of its own can be empty.
  const mayBeEmpty = verbatim.length > 0 && kind === "sample output";
  return (verbatim.length > 0 ? verbatim : [typed()])
    .filter((text) => mayBeEmpty || text !== "\n")
    .map(bareSample);
}

/** Verbatim blocks in twos, with at most a label between them. */
function pairsIn({ blocks }: RawSection): FoundSample[] {
  const pairs: FoundSample[] = [];
  let input: string | undefined;
  for (const { text, verbatim } of blocks) {
    if (verbatim && input !== undefined) pairs.push({ input, answer: tidy(text) });
    if (verbatim) input = input === undefined && !/\$.+\$|_\{/.test(text) ? tidy(text) : undefined;
    else if (text.length > LONGEST_LABEL) input = undefined;
  }
  return pairs;
}

function fromTable(section: RawSection): FoundSample[] {
  const [input, answer] = textsOf(section);
  if (input === undefined) return [];
  if (answer !== undefined) return pairsIn(section);
  const at = input.search(/^Case #?1\b/m);
  if (at < 0) return [{ input, runsOn: true }];
  return [{ input: tidy(input.slice(0, at)), answer: input.slice(at) }];
}

/** The sentences beside a sample, which may say that other outputs are right too. */
export function remarksOn({ kind, blocks }: RawSection): RawSection[] {
  const prose = blocks.filter(
    (block) => !block.verbatim && SENTENCE.test(block.text.slice(0, LOOKED_AT)),
  );
  return kind.startsWith("sample") && prose.length > 0
    ? [{ kind: "remarks", heading: "", blocks: prose }]
    : [];
}

export function findSamples(sections: readonly RawSection[], isForeign: boolean): FoundSample[] {
  const parts = sections.filter(({ kind }) => kind.startsWith("sample"));
  const [inputs, outputs] = ["sample input", "sample output"].map((wanted) =>
    parts.filter(({ kind }) => kind === wanted),
  );
  // Pasted from one table, the later samples could not be told from the first one's answer.
  const areSeveral =
    parts.length === 1 &&
    sections.some(({ kind, heading }) => kind === "examples" && /les$/i.test(heading));
  const headed = parts.flatMap((section, at) => {
    if (section.kind === "sample table")
      return fromTable(section).filter(({ runsOn }) => !runsOn || !areSeveral);
    if (section.kind !== "sample input") return [];
    const [input] = textsOf(section);
    // All the inputs may come before all the outputs.
    const next =
      inputs.length === outputs.length ? outputs[inputs.indexOf(section)] : parts[at + 1];
    const isAnswered = next?.kind === "sample output";
    // In a table, both headings come before both texts.
    if (input === undefined) return isAnswered ? fromTable(next) : [];
    const [answer] = isAnswered ? textsOf(next) : [];
    return [answer === undefined ? { input } : { input, answer }];
  });
  if (headed.length > 0) return headed.filter(({ input }) => !ARGUMENTS.test(input));
  // An example before the Input section belongs to the story.
  const start = sections.findIndex(({ kind }) => kind === "input");
  return sections
    .filter(({ kind }, at) => at >= start && (isForeign ? kind !== "notes" : kind === "examples"))
    .flatMap(pairsIn);
}
