import { Parser } from "htmlparser2";
import type { TextBlock } from "./sections.ts";

const BREAKS =
  /^(p|div|br|li|ul|ol|h\d|tr|th|table|section|article|center|blockquote|hr|dt|dd|summary|title)$/;
const HIDDEN_TAGS = /^(script|style|head|nav|footer|button|select|textarea|noscript|svg|template)$/;
const HIDDEN_CLASSES =
  /(^| )(lang-ja|katex-html|MathJax(_Preview|_Display|_SVG|_CHTML)?|btn-copy|div-btn-copy|input-output-copier|material-icons\S*|source-code-for-copy)( |$)/;

/** The parser slows with depth, and no page nests like this. */
const DEEPEST = 2000;

type Attributes = Readonly<Record<string, string | undefined>>;

export function isHtml(text: string): boolean {
  return /<\/(p|div|pre|h\d|html|body|section)>|<(p|h\d|pre)>/i.test(text);
}

/** What stands for an element's start and end in the text that the grammar reads. */
function marksOf(tag: string, { class: classes = "", type = "", encoding }: Attributes): string[] {
  const isTex = type.startsWith("math/tex") || encoding === "application/x-tex";
  if (isTex || tag === "var" || /(^| )math( |$)/.test(classes)) return ["$", "$"];
  if (/^(code|tt|kbd|samp)$/.test(tag) || /tex-font-style-tt|(^| )tt(family)?( |$)/.test(classes)) {
    return ["‹", "›"];
  }
  if (tag === "sub") return ["_{", "}"];
  if (tag === "sup") return ["^{", "}"];
  return tag === "td" ? ["", " "] : ["", ""];
}

function isHidden(tag: string, attributes: Attributes, parent: string | undefined): boolean {
  if (attributes.type?.startsWith("math/tex")) return false;
  // KaTeX keeps a formula's source in an annotation, beside its rendering.
  if (parent === "semantics") return tag !== "annotation";
  return HIDDEN_TAGS.test(tag) || HIDDEN_CLASSES.test(attributes.class ?? "");
}

/** The visible text of a page, with formulas as `$...$` and code as `‹...›`. */
export function htmlBlocks(html: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  const open: { tag: string; end: string; hidden: boolean; isProblem: boolean }[] = [];
  const problem = { start: 0, end: Infinity };
  let text = "";
  let verbatim = 0;
  let formulas = 0;

  const flush = (): void => {
    const content = verbatim ? text.replace(/^\n/, "") : text.replace(/\s+/g, " ").trim();
    // An empty <pre> is an empty sample output.
    if (content.trim() || verbatim) blocks.push({ text: content, verbatim: verbatim > 0 });
    text = "";
  };
  const breakAt = (tag: string): void => {
    if (tag === "pre" || (!verbatim && BREAKS.test(tag))) flush();
  };

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length === DEEPEST) parser.pause();
      const parent = open.at(-1);
      const hidden = parent?.hidden === true || isHidden(tag, attributes, parent?.tag);
      let [start = "", end = ""] = hidden ? [] : marksOf(tag, attributes);
      if ((start === "$" && formulas > 0) || (start === "‹" && verbatim)) start = end = "";
      const isProblem = /(^| )problem-statement( |$)/.test(attributes.class ?? "");
      open.push({ tag, end, hidden, isProblem });
      if (hidden) return;
      breakAt(tag);
      if (isProblem && problem.end === Infinity) problem.start = blocks.length;
      if (tag === "pre") verbatim++;
      if (start === "$") formulas++;
      text += start;
    },
    ontext(piece) {
      if (!open.at(-1)?.hidden) text += piece;
    },
    onclosetag() {
      const element = open.pop();
      if (!element || element.hidden) return;
      text += element.end;
      if (element.end === "$") formulas--;
      if (verbatim && /^(br|div|li)$/.test(element.tag)) text += "\n";
      breakAt(element.tag);
      if (element.tag === "pre") verbatim--;
      if (element.isProblem) problem.end = Math.min(problem.end, blocks.length);
    },
  });
  parser.end(html);
  flush();
  return blocks.slice(problem.start, problem.end);
}
