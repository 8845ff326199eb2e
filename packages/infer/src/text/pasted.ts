// What a browser makes of formulas when a page is copied, and how much of it can be undone.

import { withoutEchoes } from "./echoes.ts";

const KATEX_MARK = /\n\u200b\n ?|(?<=\S) \n(?=[^\n]{1,40}(?:\n\u200b|\n | \n))|\n /g;
const CONTINUATION = /\n(?= \S|[,;)]|[.:](?: [A-Z(]|$)|[-:](?:th|st|nd|rd|by|character)\b|'?s\b)/gm;
const ENGLISH = /^(hi|Hi|in|an|am|on|[Ii]n|[Aa]n|[Oo]n)$/;

/** KaTeX puts each subscript and power on a line of its own, and a zero-width space after the former. */
function rejoinKatex(text: string): string {
  const outer: string[] = [];
  let current = "";
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(KATEX_MARK)) {
    current += text.slice(from, index);
    from = index + mark.length;
    if (mark === " \n") {
      outer.push(current);
      current = "";
    } else if (outer.length > 0) {
      current = `${outer.pop()}${mark === "\n " ? "^" : "_"}{${current}}`;
    } else if (mark.includes("\u200b")) {
      // An editor has trimmed the space that opens the subscript.
      current = current.replace(/\n(.*)$/, "_{$1}");
    } else current += mark;
  }
  return [...outer, current + text.slice(from)].join("\n");
}

/** MathJax ends the line after each formula, and a PDF at the margin. */
function rejoinLines(text: string, isMathJax: boolean): string {
  return (isMathJax && !/format:\s*\n/.test(text) ? text.replace(CONTINUATION, "") : text)
    .replace(/(?<=[a-z,]{2} )\n(?=\S)(?<!^# .*\n)/gm, "")
    .replace(/\n(?<=.{60}[^.:\n]\n)(?=[^\n]*[a-z]{2}|[^\n]*\.$)/gm, (end, at: number, all) =>
      /^.\n[A-Z][a-z]|^;\n[^a-z]|^\$\n\$/.test(all.slice(at - 1, at + 3)) ? end : " ",
    );
}

export type Renderer = "KaTeX" | "MathJax" | "none";

export function rendererOf(text: string): Renderer {
  if (/\n\u200b\n|10 \n\d+\n /.test(text)) return "KaTeX";
  return /\S\n(?:\)| [a-z(])/.test(text) ? "MathJax" : "none";
}

export function rejoinPasted(text: string, renderer: Renderer): string {
  // KaTeX draws ≠ as a stroke from a private font, and then an equals sign.
  const whole = text.replace(/\n?(?:\ue020|\u0338)\n?=/g, "≠");
  return rejoinLines(
    withoutEchoes(renderer === "KaTeX" ? rejoinKatex(whole) : whole),
    renderer === "MathJax",
  );
}

/** Brings back the subscripts of `ai,j`, `xi` and `a1,a2,…,an`. Powers are left to the formula reader. */
export function restoreSubscripts(text: string): string {
  return text
    .replace(
      /\b([A-Za-z])(i,? ?)?[01](?:,? ?\1\2\d)*,? ?…,? ?\1\2(\w+(?:[-+]\d)?)/g,
      (_, name: string, row: string | undefined, last: string) => {
        const before = row ? "i," : "";
        return `${name}_{${before}1}, …, ${name}_{${before}${last}}`;
      },
    )
    .replace(/\b([A-Za-z])([ij]), ?([ij](?:[-+]1)?|\d+|(?<! )[a-zA-Z])(?![\w-])/g, "$1_{$2,$3}")
    .replace(
      /\b([A-Za-z]\d?)(ij|ji|ii|i|j)\b(?![_}]|-direct)/g,
      (word, name: string, index: string) =>
        ENGLISH.test(word) || /^[ij]$/.test(name) ? word : `${name}_{${[...index].join(",")}}`,
    );
}
