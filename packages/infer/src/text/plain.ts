import type { TextBlock } from "./sections.ts";

/** The lines of plain text or Markdown, where a fenced block is one. */
export function plainBlocks(text: string): TextBlock[] {
  return text.split(/^ *```.*\n([\s\S]*?)^ *``` *$\n?/m).flatMap((part, at): TextBlock[] => {
    if (at % 2 === 1) return [{ text: part, verbatim: true }];
    return part.split("\n").map((line) => ({ text: line, verbatim: false }));
  });
}

/** Takes Markdown's marks off prose. A `*` or `-` that is a grid's symbol stays. */
export function withoutMarkdown(text: string): string {
  return text
    .replace(
      /^ *(?:•|[-*](?= +(?!(?:for|means|is|denotes|represents|stands|if)\b|[-—:(])\S)) +/gm,
      "",
    )
    .replace(/\*\*(?=[\w$`])([^*\n]+)\*\*/g, "$1")
    .replace(/(?<!`)`([^`'\n]{1,40})`(?!`)/g, "‹$1›");
}
