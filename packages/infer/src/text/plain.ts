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

const TABLE = /^\|(.*)\n\|[-:| ]+\n((?:\|.*(?:\n|$)){1,100})/gm;
const unescaped = (text: string): string => text.replace(/(‹[^›\n]*›)|\\([*<>+])/g, "$1$2");

function fenced(cell = ""): string {
  const lines = unescaped(cell.replace(/\*\*(-?\w.*?)\*\*|`/g, "$1")).split(/<br ?\/?>/);
  return `\`\`\`\n${lines.map((line) => line.trim()).join("\n")}\n\`\`\`\n`;
}

/** Writes out a table whose rows are samples or subtasks. */
function unrolled(table: string, header: string, body: string): string {
  const [first, second] = header.split("|").map((cell) => headingKind(cell));
  const rows = body.match(/(?<=^\|).*/gm)?.map((row) => row.split("|")) ?? [];
  if (first === "scoring") return rows.map((cells) => `Subtask: ${cells.join(" ")}\n`).join("");
  return first?.endsWith("input") && second?.endsWith("output")
    ? rows.map(([a, b]) => `Sample Input\n${fenced(a)}Sample Output\n${fenced(b)}`).join("")
    : table;
}

/** The lines of plain text or Markdown, where a fenced block is one. A fence may name its part: ```input1. */
export function plainBlocks(text: string): TextBlock[] {
  return text
    .replace(TABLE, unrolled)
    .split(FENCED)
    .flatMap((part, at): TextBlock[] => {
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
  const bare = text
    .replace(/^>(?: (?=[$\\:A-Z*]|\w+ \w+ )| ?$)/gm, "")
    .replace(BULLET, (all, mark, rest) => (isSymbol(mark, rest) ? all : "\n"))
    .replace(/^[ \t]*\d\.[ \t]+(?=[A-Z*][a-z*]+ )/gm, "\n")
    .replace(/!\[[^\]\n]*\]\([^)\n]*\)|(?<![\w\]])\[([^\]\n]+)\]\((?:http|\/)[^)\n]*\)/g, "$1")
    .replace(/\*\*(?=[\w$`(|-])((?:[^*\n]|\*(?!\*))+)\*\*/g, "$1")
    .replace(/\b__(?=[A-Za-z])([^_\n]+)__\b/g, "$1")
    .replace(/(?<=^|[ (])([*_])(?=[\w(])([^*_\n$]{1,60})(?<=[\w)])\1(?![\w{])/gm, "$2")
    .replace(/(?<!`)`([^`'\n]{1,40})`(?!`)/g, "‹$1›");
  return unescaped(bare);
}
