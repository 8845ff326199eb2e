import type { RawSection } from "./sections.ts";

export interface Sample {
  readonly input: string;
  readonly answer?: string;
}

export interface FoundSample extends Sample {
  /** Pasted from a table, the answer follows the input with no mark, and only the layout can part them. */
  readonly runsOn?: boolean;
}

const SENTENCE =
  /(?:\b[A-Za-z]{2,}\b.*){3}[.:]\s*$|(?:\b[a-z]{2,} ){4}|^[A-Z][a-z]+,? [a-z]{2}.* $|\$.+\$ |\u200b/;

const LOOKED_AT = 200;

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

function textsOf({ kind, blocks }: RawSection): string[] {
  const verbatim = blocks.filter((block) => block.verbatim).map(({ text }) => tidy(text));
  if (verbatim.length > 0)
    return kind === "sample output" ? verbatim : verbatim.filter((text) => text !== "\n");
  const lines = blocks.map((block) => block.text);
  const text = kind === "sample input" ? tidy(lines.join("\n")) : withoutExplanation(lines);
  return text.trim() === "" ? [] : [text];
}

function fromTable([input, answer]: readonly string[]): FoundSample[] {
  if (input === undefined) return [];
  if (answer !== undefined) return [{ input, answer }];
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

export function findSamples(sections: readonly RawSection[]): FoundSample[] {
  return sections.flatMap((section, at) => {
    if (section.kind === "sample table") return fromTable(textsOf(section));
    if (section.kind !== "sample input") return [];
    const [input] = textsOf(section);
    const next = sections[at + 1];
    const after = next?.kind === "sample output" ? textsOf(next) : [];
    // In a table, both headings come before both texts.
    if (input === undefined) return fromTable(after);
    return [after[0] === undefined ? { input } : { input, answer: after[0] }];
  });
}
