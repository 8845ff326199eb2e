import { headingKind } from "./headings.ts";
import { htmlBlocks, TAG } from "./html.ts";
import { type TextBlock, typedLines } from "./sections.ts";

const FENCED = /^ *```(\w*)(?!\w).*\n([\s\S]*?)^ *``` *$\n?/m;

/** Markdown may hold HTML's tags and entities, beside a `<` that only compares or stands in a code span. */
function linesOf(text: string): TextBlock[] {
  if (!TAG.test(text) && !/&(?:[lg][te]|amp|nbsp|quot);/.test(text)) return typedLines(text);
  const pieces = new RegExp(`\`[^\`\\n]{1,40}\`|(${TAG.source})|<`, "gi");
  const html = text.replace(pieces, (all, tag) => tag ?? all.replaceAll("<", "&lt;"));
  return htmlBlocks(html, true);
}

/** The lines of plain text or Markdown, where a fenced block is one. A fence may name its part: ```input1. */
export function plainBlocks(text: string): TextBlock[] {
  return text.split(FENCED).flatMap((part, at): TextBlock[] => {
    if (at % 3 === 0) return linesOf(part);
    if (at % 3 === 1) return headingKind(part) ? typedLines(part) : [];
    return [{ text: part, verbatim: true }];
  });
}

const BULLET = /^[ \t]*([-•*+])[ \t]+(?=(\S.*))/gm;
const SAYS_MEANING = /^(?:(?:for|means|is|denotes|represents|stands|if)\b|[-—:(])/;

/** Takes Markdown's marks off prose, and parts the items of a list. */
export function withoutMarkdown(text: string): string {
  const marks = [...text.matchAll(BULLET)].map(([, mark]) => mark);
  // A grid's symbol may open a line too, but only one.
  const isSymbol = (mark: string, rest: string): boolean =>
    mark !== "•" && SAYS_MEANING.test(rest) && marks.indexOf(mark) === marks.lastIndexOf(mark);
  return text
    .replace(/^>(?: (?=[$\\:A-Z]|\w+ \w+ )| ?$)/gm, "")
    .replace(BULLET, (all, mark, rest) => (isSymbol(mark, rest) ? all : "\n"))
    .replace(/!\[[^\]\n]*\]\([^)\n]*\)|(?<![\w\]])\[([^\]\n]+)\]\((?:http|\/)[^)\n]*\)/g, "$1")
    .replace(/\*\*(?=[\w$`(|-])((?:[^*\n]|\*(?!\*))+)\*\*/g, "$1")
    .replace(/(?<=^|[ (])([*_])(?=[\w(])([^*_\n$]{1,60})(?<=[\w)])\1(?![\w{])/gm, "$2")
    .replace(/(?<!`)`([^`'\n]{1,40})`(?!`)/g, "‹$1›");
}
