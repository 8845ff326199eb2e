import type { SectionKind } from "./headings.ts";
import { htmlBlocks, isHtml, PICTURE } from "./html.ts";
import { isLatex, latexAsMarkdown } from "./latex.ts";
import { withoutLineNumbers } from "./line-numbers.ts";
import { rejoinPasted, rendererOf, restoreSubscripts } from "./pasted.ts";
import { plainBlocks, withoutMarkdown } from "./plain.ts";
import { codeUnmarker, markSymbols } from "./quotes.ts";
import { type FoundSample, findSamples, remarksOn } from "./samples.ts";
import { splitSections, type TextBlock } from "./sections.ts";
import { oneSpelling } from "./spelling.ts";
import { withoutTex } from "./tex.ts";

/** Prose in one spelling: `a_{i,j} ≤ 10^{5}` for formulas and `‹#›` for symbols. */
export interface Section {
  readonly kind: SectionKind;
  readonly heading: string;
  readonly lines: readonly string[];
  readonly sentences: readonly string[];
}

export interface Statement {
  readonly title?: string;
  readonly sections: readonly Section[];
  readonly samples: readonly FoundSample[];
  /** Whether pasting has flattened the formulas, so that `105` may have been a power. */
  readonly flattened: boolean;
  /** Whether it is in another language than English, so that only its formulas are read. */
  readonly isForeign: boolean;
  /** Whether it speaks of a function's arguments. */
  readonly hasArguments: boolean;
  /** Why a part that may hold rules was left unread, as the format says it. */
  readonly unread: readonly string[];
}

/** No statement's section or sentence is near this long, and the grammar's time stays bounded. */
const LONGEST_SECTION = 10_000;
const LONGEST_SENTENCE = 500;
const MOST_SENTENCES = 100;
const MOST_SECTIONS = 30;

const TOO_LONG = "a section of the statement is too long, and its end was not read";
const FOREIGN = "the statement is not in English, so only its samples and formulas were read";
const PICTURES = "the page has formulas about the input only as pictures, which were not read";

/** The marks of a heading that starts no section. One `#` alone may be a grid's symbol, except before a title. */
const HASHES = /^\s*# (?=[A-Z])|(?<=^|\n)#{2,6} (?=[A-Z][a-z])/g;
/** Where a formula was a picture, pasting leaves a gap. */
const GAP = /\bintegers?[,:]? [,.](?!\S)/;
const PICTURED = new RegExp(`‹?${PICTURE}›?`, "g");
const ARGUMENTS =
  /^\W*Input\W*:\W*\w+(?:\[\w*\])* = |\bmethod signature\b|\bclass Solution\b|\b(?:complete|implement) the\b.{0,40}\b(?:function|method|procedure)\b/im;
const STATES_RULES = /legend|input|constraints|test set/;
const SENTENCE_END =
  /(?<=[.!?]\)?)(?<!\b(?:i\. ?e|e\. ?g|(?<!all |each |every |and )[ie](?=\. [eg]\.)|resp|etc|vs|[Mm]rs?|Dr)\.) +(?=\S)|(?<=。)/;
const PIECE = new RegExp(`.{1,${LONGEST_SENTENCE}}`, "g");
const NO_TITLE = /^(Code Jam|Kick Start|Score ?:|CSES|Contest Duration)|^\W*$/;

/** No sentence ends on one of these words, so a page that breaks the line there only wraps it. */
const WRAP =
  /(?<=[a-z,] (?:the|an|of|and|in|to|with|by|for|that|which|is|are|will|should|be|each|range|contains?)|[a-z]\. [A-Z][a-z]+) ?\n ?(?!(?:The|All|Each|Every|At|No|It|There|You)\b)(?=\w.* \w|\d.*\.$)|(?<= \w:)\n(?=the )/gm;

const linesIn = (prose: string): string[] =>
  prose
    .replace(WRAP, " ")
    .split("\n")
    .flatMap((line) => line.trim() || []);

function titleOf(lines: readonly string[]): string | undefined {
  const limit = lines.findIndex((line) => /^(?:time limit|View as PDF)/i.test(line));
  const candidates = limit > 0 && limit < 60 ? lines.slice(0, limit).reverse() : lines.slice(0, 2);
  const title = candidates.find(
    (line) =>
      !NO_TITLE.test(line) && !/^(Editorial|Task|Submit|Results|Statistics|Tests)$/.test(line),
  );
  if (title === undefined || title.length > 80 || /[.:]$/.test(title)) return undefined;
  return title.replace(/^#+ ?| ?#+$| Editorial$/g, "").replace(/[‹›]/g, '"');
}

/** One word in five of English prose is among these. Chinese and Japanese words have about two characters. */
function isForeignProse(prose: string): boolean {
  const words = prose.match(/[\u3040-\u9fff]{1,2}|(?<![\\\p{L}])\p{L}{2,}/gu) ?? [];
  const english = words.filter((word) =>
    /^(?:the|of|and|is|are|each|with|that|lines?|integers?)$/i.test(word),
  );
  return words.length >= 20 && english.length < words.length * 0.03;
}

export function readStatement(source: string): Statement {
  const typed = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const text = isLatex(typed) ? latexAsMarkdown(typed) : typed;
  const isPage = isHtml(text);
  const renderer = isPage || text !== typed ? "none" : rendererOf(text);
  const hasMarkup = /\$[^$\n]*[\\_^][^$\n]*\$|([$~])\w\1|\\\(|\w[_^]\{|\d\^\d|\d[²³⁴-⁹]|<sup>/.test(
    text,
  );
  const flattened = !isPage && renderer !== "KaTeX" && !hasMarkup;
  const blocks = isPage ? htmlBlocks(text) : plainBlocks(text);
  const textOf = (some: readonly TextBlock[]): string => some.map((block) => block.text).join("\n");
  const opening = textOf(blocks.filter(({ verbatim }) => !verbatim)).slice(0, LONGEST_SECTION);
  const isForeign = isForeignProse(opening);
  const raw = splitSections(blocks, isForeign);

  const told = raw.filter(({ kind }) => !kind.startsWith("sample"));
  const kept = [...told, ...raw.flatMap(remarksOn)].slice(0, MOST_SECTIONS);
  const unread = new Set(told.length > MOST_SECTIONS ? [TOO_LONG] : []);
  const spelled = kept.map(({ blocks }) => {
    const prose = textOf(blocks).slice(0, LONGEST_SECTION);
    const isTyped = blocks.some((block) => block.isTyped);
    return oneSpelling(
      withoutTex(isTyped ? rejoinPasted(withoutMarkdown(prose), renderer) : prose),
    );
  });
  const unmarkCode = codeUnmarker(spelled.join("\n"));
  const sections = kept.map(({ kind, heading, blocks }, at): Section => {
    const bare = unmarkCode(spelled[at].replace(HASHES, ""));
    let prose = markSymbols(bare).replace(PICTURED, "[picture]");
    if (flattened) prose = restoreSubscripts(prose);
    if (kind === "input") prose = withoutLineNumbers(prose);
    const lines = linesIn(prose);
    const sentences = lines
      .flatMap((line) => line.split(SENTENCE_END))
      .flatMap((sentence) => sentence.match(PIECE) ?? []);
    const isCut = textOf(blocks).length > LONGEST_SECTION || sentences.length > MOST_SENTENCES;
    if (isCut && STATES_RULES.test(kind)) unread.add(TOO_LONG);
    const isPictured = spelled[at].includes(PICTURE) || (flattened && GAP.test(spelled[at]));
    if (isPictured && /input|constraints/.test(kind)) unread.add(PICTURES);
    return { kind, heading, lines, sentences: sentences.slice(0, MOST_SENTENCES) };
  });
  return {
    title: titleOf(linesIn(spelled[0].replaceAll(PICTURE, ""))),
    sections,
    samples: findSamples(raw, isForeign),
    flattened,
    isForeign,
    hasArguments: ARGUMENTS.test(textOf(blocks).slice(0, LONGEST_SECTION)),
    unread: isForeign ? [FOREIGN] : [...unread],
  };
}

/** A page's text, with formulas as `$...$`, code in backticks and samples fenced. Other text stays as it is. */
export function statementText(source: string): string {
  if (!isHtml(source)) return source;
  const blocks = htmlBlocks(source).map(({ text, verbatim }) =>
    verbatim
      ? `\`\`\`\n${text.trimEnd()}\n\`\`\``
      : text.replaceAll("$$$", "$").replaceAll(PICTURE, "").replace(/[‹›]/g, "`"),
  );
  return `${blocks.join("\n\n")}\n`;
}

export function sentencesOf({ sections }: Statement, ...kinds: SectionKind[]): string[] {
  return kinds.flatMap((wanted) =>
    sections.filter(({ kind }) => kind === wanted).flatMap(({ sentences }) => sentences),
  );
}
