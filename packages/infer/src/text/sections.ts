import { headingKind, type SectionKind } from "./headings.ts";

/** A line of a statement or, if `verbatim`, several lines that its markup keeps as they are. */
export interface TextBlock {
  readonly text: string;
  readonly verbatim: boolean;
}

export interface RawSection {
  readonly kind: SectionKind;
  readonly heading: string;
  readonly blocks: TextBlock[];
}

const PAGE_FURNITURE = /^\s*(Copy|save_alt|content_copy)\s*$/;
const STREAM = /^\s*(standard (in|out)put|std(in|out)|\w+\.(txt|in|out))\s*$/;

/** Cuts at the headings. A second "Input" or "Output" heads a sample. */
export function splitSections(blocks: readonly TextBlock[]): RawSection[] {
  const sections: RawSection[] = [{ kind: "legend", heading: "", blocks: [] }];
  const seen = new Set<SectionKind>();
  for (const [at, block] of blocks.entries()) {
    if (PAGE_FURNITURE.test(block.text)) continue;
    const namesStream = STREAM.test(blocks[at + 1]?.text ?? "");
    let kind = block.verbatim || namesStream ? undefined : headingKind(block.text);
    const isSample = seen.has("input") && seen.has("output");
    if (kind === "input" && (isSample || sections.at(-1)?.kind === "examples") && seen.has(kind)) {
      kind = "sample input";
    }
    // A page may head its Output section "Input" by mistake.
    if (kind === "input" && seen.has(kind) && /^(?:Print|Output) /.test(blocks[at + 1]?.text ?? ""))
      kind = "output";
    if (kind === "output" && sections.at(-1)?.kind === "sample input") kind = "sample output";
    if (kind === undefined) sections.at(-1)?.blocks.push(block);
    else {
      seen.add(kind);
      sections.push({ kind, heading: block.text.replace(/^[#\s]+/, "").trim(), blocks: [] });
    }
  }
  return sections;
}
