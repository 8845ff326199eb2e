import type { SectionKind } from "./headings.ts";
import { htmlBlocks, isHtml } from "./html.ts";
import { rejoinPasted, rendererOf, restoreSubscripts } from "./pasted.ts";
import { plainBlocks, withoutMarkdown } from "./plain.ts";
import { markSymbols } from "./quotes.ts";
import { type FoundSample, findSamples, remarksOn } from "./samples.ts";
import { type RawSection, splitSections } from "./sections.ts";
import { oneSpelling } from "./spelling.ts";
import { withoutTex } from "./tex.ts";

/** Prose in one spelling: `a_{i,j} ≤ 10^{5}` for formulas and `‹#›` for symbols. */
export interface Section {
  readonly kind: SectionKind;
  readonly heading: string;
  readonly lines: readonly string[];
  readonly sentences: readonly string[];
  /** Whether it is too long, and its end was left unread. */
  readonly isCut: boolean;
}

export interface Statement {
  readonly title?: string;
  readonly sections: readonly Section[];
  readonly samples: readonly FoundSample[];
  /** Whether pasting has flattened the formulas, so that `105` may have been a power. */
  readonly flattened: boolean;
  /** Whether a part that may hold rules was left unread for its length. */
  readonly isCut: boolean;
}

/** No statement's section or sentence is near this long, and the grammar's time stays bounded. */
const LONGEST_SECTION = 10_000;
const LONGEST_SENTENCE = 500;
const MOST_SENTENCES = 100;
const MOST_SECTIONS = 30;

const STATES_RULES = /legend|input|constraints|test set/;
const SENTENCE_END =
  /(?<=[.!?]\)?)(?<!\b(?:i\. ?e|e\. ?g|(?<!all |each |every |and )[ie](?=\. [eg]\.)|resp|etc|vs|Mrs?|Dr)\.) +(?=\S)/;
const PIECE = new RegExp(`.{1,${LONGEST_SENTENCE}}`, "g");
const NO_TITLE = /^(Code Jam|Kick Start|Score ?:|CSES|Contest Duration)|^\W*$/;

function titleOf(sections: readonly Section[]): string | undefined {
  const lines = sections[0]?.lines ?? [];
  const limit = lines.findIndex((line) => /^time limit/i.test(line));
  const candidates = limit > 0 && limit < 60 ? lines.slice(0, limit).reverse() : lines.slice(0, 2);
  const title = candidates.find(
    (line) =>
      !NO_TITLE.test(line) && !/^(Editorial|Task|Submit|Results|Statistics|Tests)$/.test(line),
  );
  if (title === undefined || title.length > 80 || /[.:]$/.test(title)) return undefined;
  return title.replace(/^(#+|‹#›) | Editorial$/g, "").replace(/[‹›]/g, '"');
}

export function readStatement(source: string): Statement {
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const isPage = isHtml(text);
  const renderer = rendererOf(text);
  const hasMarkup = /\$[^$\n]*[\\_^][^$\n]*\$|\$\w\$|\\\(|\w[_^]\{|\d\^\d|\d[²³⁴-⁹]/.test(text);
  const flattened = !isPage && renderer !== "KaTeX" && !hasMarkup;
  const raw = splitSections(isPage ? htmlBlocks(text) : plainBlocks(text));

  const readSection = ({ kind, heading, blocks }: RawSection): Section => {
    const whole = blocks.map((block) => block.text).join("\n");
    let prose = whole.slice(0, LONGEST_SECTION);
    if (!isPage) prose = rejoinPasted(withoutMarkdown(prose), renderer);
    prose = markSymbols(oneSpelling(withoutTex(prose)));
    if (flattened) prose = restoreSubscripts(prose);
    const lines = prose.split("\n").flatMap((line) => line.trim() || []);
    const sentences = lines
      .flatMap((line) => line.split(SENTENCE_END))
      .flatMap((sentence) => sentence.match(PIECE) ?? []);
    const isCut = whole.length > LONGEST_SECTION || sentences.length > MOST_SENTENCES;
    return { kind, heading, lines, sentences: sentences.slice(0, MOST_SENTENCES), isCut };
  };

  const prose = raw.filter(({ kind }) => !kind.startsWith("sample"));
  const sections = [...prose, ...raw.flatMap(remarksOn)].slice(0, MOST_SECTIONS).map(readSection);
  const isCut =
    prose.length > MOST_SECTIONS ||
    sections.some(({ kind, isCut }) => isCut && STATES_RULES.test(kind));
  return { title: titleOf(sections), sections, samples: findSamples(raw), flattened, isCut };
}

/** A page's text, with formulas as `$...$`, code in backticks and samples fenced. Other text stays as it is. */
export function statementText(source: string): string {
  if (!isHtml(source)) return source;
  const blocks = htmlBlocks(source).map(({ text, verbatim }) =>
    verbatim
      ? `\`\`\`\n${text.trimEnd()}\n\`\`\``
      : text.replaceAll("$$$", "$").replace(/[‹›]/g, "`"),
  );
  return `${blocks.join("\n\n")}\n`;
}

export function sentencesOf({ sections }: Statement, ...kinds: SectionKind[]): string[] {
  return kinds.flatMap((wanted) =>
    sections.filter(({ kind }) => kind === wanted).flatMap(({ sentences }) => sentences),
  );
}
