// A LaTeX source, as Kattis and Polygon keep statements, is rewritten as the Markdown that it stands for.
import { GROUP } from "./tex.ts";

/** Several times the longest source, and short enough that unclosed groups cost little time. */
const LONGEST = 100_000;
const LONGEST_MACRO = 200;

export const isLatex = (text: string): boolean =>
  text.length <= LONGEST &&
  /^ *\\(?:(?:sub)?section\*?\{|problemname|begin\{problem\}|InputFile)/m.test(text);

const command = (name: string, groups: number): RegExp =>
  new RegExp(String.raw`\\(?:${name})(?:\[[^\]]*\])?${`\\s*${GROUP}`.repeat(groups)}`, "g");

const VERBATIM = /\\begin\{(verbatim|lstlisting)\}.*\n([\s\S]*?)\\end\{\1\}/;
const KEPT = new RegExp(`${VERBATIM.source}|${command("exmp", 2).source}`, "g");
const MACRO = new RegExp(String.raw`\\(?:newcommand|def)\{?\\([A-Za-z]+)\}?${GROUP}`, "g");
const FORMULAS = /((?<!\\)\$\$?(?:\\.|[^$\\])+\$\$?|\\\(.{1,600}?\\\))/;

const unescaped = (text: string): string => text.replace(/\\([#_%&$])/g, "$1");
const fenced = (text: string): string => `\n\`\`\`\n${text.trimEnd()}\n\`\`\`\n`;
const sample = (tex: string): string =>
  fenced(unescaped(tex.replace(/^%.*\n/, "").replace(/\\\\\s*/g, "\n")));

function proseOf(tex: string): string {
  return tex
    .replace(/\\verb(.)(.{1,80}?)\1/g, "‹$2›")
    .replace(/\\begin\{(figure|wrapfigure|tikzpicture)\}[\s\S]*?\\end\{\1\}/g, "")
    .replace(/(?<=\S) *\n *(?=\S)/g, " ")
    .replace(
      command(String.raw`begin\{problem\}`, 5),
      "# $1\n\nTime limit: $4\n\nMemory limit: $5\n\n",
    )
    .replace(command(String.raw`(?:sub)*section\*?|problemname`, 1), "\n\n# $1\n\n")
    .replace(
      /\\(?:(Input|Output)File|(Constraints|Interaction|Scoring|Examples?|Notes?|Explanations?))\b/g,
      "\n\n# $1$2\n\n",
    )
    .replace(command("illustration", 3), "")
    .replace(command(String.raw`begin|end|includegraphics|label|[hv]space\*?`, 1), "\n\n")
    .replace(/\\item\b(?:\[([^\]]*)\])?|\\\\|\\par\b/g, "\n\n$1")
    .replace(/\\t\{|\{\\tt(?:family)? /g, "\\texttt{")
    .replace(/\{\\(?:bf|it|em) /g, "\\emph{")
    .split(FORMULAS)
    .map((part, at) =>
      at % 2 === 1
        ? part
        : unescaped(part)
            .replace(/(?<=\d)\\,(?=\d)|\\(?:noindent|hline|centering|(?:small|med|big)skip)\b/g, "")
            .replace(/~|\\[ ,]/g, " ")
            .replace(/ ?---+ ?/g, " — ")
            .replace(/<<(.{1,40}?)>>/g, "«$1»"),
    )
    .join("");
}

export function latexAsMarkdown(source: string): string {
  const macros = new Map(
    [...source.matchAll(MACRO)].map(([, name, body]) => [name, body.slice(0, LONGEST_MACRO)]),
  );
  const text = source
    .replace(MACRO, "")
    .replace(/^[\s\S]*?\\begin\{document\}/, "")
    .replace(/\\([A-Za-z]+)(?:\{\})?/g, (all, name) => macros.get(name) ?? all);
  // A split puts the four groups of each match between two pieces of prose.
  const parts = text.replace(/^[ \t]*%.*\n/gm, "").split(KEPT);
  return parts
    .map((part: string | undefined, at) => {
      if (part === undefined || at % 5 === 1) return "";
      if (at % 5 === 0) return proseOf(part.replace(/(?<!\\)%.*/g, ""));
      if (at % 5 === 2) return fenced(part);
      return `\n# Sample ${at % 5 === 3 ? "Input" : "Output"}${sample(part)}`;
    })
    .join("");
}
