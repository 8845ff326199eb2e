import { headingKind, type SectionKind } from "./headings.ts";

/** A line of a statement or, if `verbatim`, several lines that its markup keeps as they are. */
export interface TextBlock {
  readonly text: string;
  readonly verbatim: boolean;
  /** Whether it is a line as it was typed or pasted, which may end in mid-sentence. */
  readonly isTyped?: boolean;
  /** Whether it is a line from a verbatim block that had headings in it. */
  readonly isUnfolded?: boolean;
}

export interface RawSection {
  readonly kind: SectionKind;
  readonly heading: string;
  readonly blocks: TextBlock[];
}

export const typedLines = (text: string): TextBlock[] =>
  text.split("\n").map((line) => ({ text: line, verbatim: false, isTyped: true }));

const PAGE_FURNITURE = /^\s*(Copy|Скопировать|save_alt|content_copy|<\/?section>)\s*$/;
const STREAM = /^\s*((standard|стандартный) \S+|std(in|out)|\w+\.(txt|inp?|out))\s*$/i;
const RUN_IN = /^([^:]{4,60}:[*_]*)\s*(\S.*)$/;

/** A verbatim block that has headings in it, as a sample's "Input:" and "Output:", is read line by line. */
function unfolded(block: TextBlock): TextBlock[] {
  if (!block.verbatim) return [block];
  const headings = (block.text.match(/^.{0,20}(?:in|out)put.*/gim) ?? []).filter(
    (line) => /:|[A-Z]/.test(line) && headingKind(line.replace(/:.*/, "")),
  );
  const [text, heading = "\0"] = [block.text.trim(), headings[0]?.trim()];
  const isHeaded = headings.length > 1 || text.startsWith(heading) || text.endsWith(`\n${heading}`);
  return isHeaded ? typedLines(block.text).map((line) => ({ ...line, isUnfolded: true })) : [block];
}

/** Cuts at the headings. A second "Input" or "Output" heads a sample. */
export function splitSections(all: readonly TextBlock[], isForeign: boolean): RawSection[] {
  const blocks = all.flatMap(unfolded).filter(({ text }) => !PAGE_FURNITURE.test(text));
  const kinds = blocks.map(({ text, verbatim }, at) => {
    const [kind, next] = [headingKind(text, isForeign), blocks[at + 1]?.text ?? ""];
    // A page's header has fields under the same words: "input / stdin", "Points: / 5".
    const isField =
      STREAM.test(text) || STREAM.test(next) || (kind === "scoring" && /^\d+( \(|$)/.test(next));
    return verbatim || isField ? undefined : kind;
  });
  const headed = new Set(kinds);
  const sections: RawSection[] = [{ kind: "legend", heading: "", blocks: [] }];
  const seen = new Set<SectionKind>();
  for (const [at, block] of blocks.entries()) {
    const current = sections[sections.length - 1];
    const isPast = seen.has("sample output") || seen.has("sample table");
    const inSamples = /^(examples|sample)/.test(current.kind);
    let [kind, heading, rest] = [kinds[at], block.text, ""];
    // "Input: The first line …" is a heading too, unless the statement has a better one.
    const [, lead = "", tail = ""] = (!kind && !block.verbatim && RUN_IN.exec(block.text)) || [];
    const runIn = STREAM.test(tail) ? undefined : headingKind(lead);
    const isAmongRules =
      current.kind === "constraints" || (current.kind === "input" && /task/i.test(lead));
    if (runIn === "scoring" && isAmongRules) {
      // A subtask among the rules ends with its line.
      sections.splice(-1, 0, { kind: runIn, heading: lead, blocks: [{ ...block, text: tail }] });
      continue;
    }
    if (runIn && (isPast || inSamples || (/put$|constraints/.test(runIn) && !headed.has(runIn))))
      [kind, heading, rest] = [runIn, lead, tail];
    if (current.kind === "comments" && kind !== "credits") continue;
    if ((kind === "credits" || kind === "comments") && !isPast) kind = undefined;
    if (kind === "input") {
      const isSecond = seen.has("input") && (seen.has("output") || inSamples);
      const opening = rest || blocks.slice(at + 1, at + 4).find(({ text }) => text.trim())?.text;
      const isData = inSamples && !/[a-z]{2} [a-z]{2}/.test(opening ?? "");
      if (isSecond || isData) kind = "sample input";
    }
    // A page may give these sections a wrong or misspelt heading.
    const opening = /^[A-Z][a-z]{3,}$/.test(block.text) ? (blocks[at + 1]?.text ?? "") : "";
    if (current.kind === "input" && /^(?:Print|Output) /.test(opening)) kind = "output";
    if (!seen.has("input") && /^(?:The i|I)nput is given /.test(opening)) kind = "input";
    const isAnswer = seen.has("output") || !/format/i.test(heading);
    if (kind === "output" && current.kind === "sample input" && isAnswer) kind = "sample output";
    if (kind === undefined) current.blocks.push(block);
    else {
      seen.add(kind);
      const first = rest === "" ? [] : [{ ...block, text: rest }];
      sections.push({ kind, heading: heading.replace(/^[#\s]+|\*/g, "").trim(), blocks: first });
    }
  }
  return sections;
}
