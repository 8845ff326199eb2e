import { Parser } from "htmlparser2";
import type { TextBlock } from "./sections.ts";

const BREAKS =
  /^(p|div|br|li|ul|ol|h\d|tr|th|table|section|article|center|blockquote|hr|dt|dd|summary|title)$/;
const HIDDEN_TAGS =
  /^(script|style|head|nav|footer|button|select|textarea|noscript|svg|template|mjx-math)$/;
const HIDDEN_CLASSES =
  /(^| )(katex-html|MathJax(_Preview|_Display|_SVG|_CHTML)?|btn-copy|div-btn-copy|input-output-copier|material-icons\S*|source-code-for-copy)( |$)/;

/** The parser slows with depth, and no page nests like this. */
const DEEPEST = 2000;

type Attributes = Readonly<Record<string, string | undefined>>;

/** Stands for a formula that the page has only as a picture. */
export const PICTURE = "\ufffc";

export const TAG: RegExp =
  /<(?:\/(?:[abipu]|[a-z]{2,10}|h\d)|(?:[bipu]|h\d|[bht]r|su[bp]|em|[ou]l|li|t[dht]|a(?= href)|div|span|pre|code|var|img|font|strong|table|tbody|center|aside)(?: +[\w-]+=[^<>]{0,2000})? ?\/?)>/i;

/** Whether the text is HTML throughout, and not Markdown with some in it. */
export function isHtml(text: string): boolean {
  if (/<(?:html|body)\b/i.test(text)) return true;
  const outside = text.split(/<\/?pre\b/i).filter((_, at) => at % 2 === 0);
  const isMarkdown = outside.some((part) =>
    /^(?:#{1,6} \p{L}|#{2,6}\p{Lu}\p{Ll}{3}|```|\*{0,2}Input\W*$)/mu.test(part),
  );
  return !isMarkdown && /<\/(p|div|pre|h\d|section)>|<(p|h\d|pre)>/i.test(text);
}

/** What stands around each child of a MathML element. */
const MATHML: Readonly<Record<string, readonly string[]>> = {
  msub: ["|", "_{|}"],
  msup: ["|", "^{|}"],
  msubsup: ["|", "_{|}", "^{|}"],
  mfrac: ["\\frac{|}", "{|}"],
};

/** What stands for an element's start and end in the text that the grammar reads. */
function marksOf(tag: string, { class: classes = "", type = "", encoding }: Attributes): string[] {
  const isTex = type.startsWith("math/tex") || encoding === "application/x-tex";
  if (isTex || tag === "var" || tag === "math" || /(^| )math( |$)/.test(classes)) return ["$", "$"];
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
  // MathJax 3 keeps MathML inside its rendering.
  return (
    HIDDEN_TAGS.test(tag) ||
    (tag !== "mjx-container" && HIDDEN_CLASSES.test(attributes.class ?? ""))
  );
}

/** The visible text of a page, with formulas as `$...$` and code as `‹...›`. In Markdown, lines count outside paragraphs. */
export function htmlBlocks(html: string, isMarkdown = false): TextBlock[] {
  const hasEnglish = html.includes("lang-en");
  const blocks: TextBlock[] = [];
  const open: {
    tag: string;
    end: string;
    hidden: boolean;
    isProblem: boolean;
    children: number;
  }[] = [];
  const problem = { start: 0, end: Infinity };
  let text = "";
  let verbatim = 0;
  let formulas = 0;

  const flush = (): void => {
    // A script with the formula's source may follow its picture.
    const content = verbatim
      ? text.replace(/^\n/, "")
      : text
          .replace(/\s+/g, " ")
          .replace(/\ufffc ?(?=\$)/g, "")
          .trim();
    // An empty <pre> is an empty sample output.
    if (content.trim() || verbatim)
      blocks.push({ text: content, verbatim: verbatim > 0, isTyped: isMarkdown });
    text = "";
  };
  const breakAt = (tag: string): void => {
    if (tag === "pre" || (!verbatim && BREAKS.test(tag))) flush();
  };

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length === DEEPEST) parser.pause();
      const parent = open.at(-1);
      const { class: classes = "", alt } = attributes;
      const hidden =
        parent?.hidden === true ||
        isHidden(tag, attributes, parent?.tag) ||
        (hasEnglish && classes.includes("lang-ja"));
      if (!parent?.hidden && /^(MathJax_SVG|tex-formula)$/.test(classes)) text += PICTURE;
      if (!hidden && /^(inline|display)-math$/.test(classes) && alt) text += `$${alt}$`;
      const place = parent && MATHML[parent.tag]?.[parent.children++]?.split("|");
      let [start = "", end = ""] = hidden ? [] : (place ?? marksOf(tag, attributes));
      if ((start === "$" && formulas > 0) || (start === "‹" && verbatim)) start = end = "";
      const isProblem = /(^| )problem-statement( |$)/.test(classes);
      open.push({ tag, end, hidden, isProblem, children: 0 });
      if (hidden) return;
      breakAt(tag);
      if (isProblem && problem.end === Infinity) problem.start = blocks.length;
      if (tag === "pre") verbatim++;
      if (start === "$") formulas++;
      text += start;
    },
    ontext(piece) {
      if (open.at(-1)?.hidden) return;
      const isTyped = isMarkdown && !verbatim && !open.some(({ tag }) => /^(p|li)$/.test(tag));
      for (const [at, line] of (isTyped ? piece.split("\n") : [piece]).entries()) {
        if (at > 0 && text.trim() === "") blocks.push({ text: "", verbatim: false });
        if (at > 0) flush();
        text += line;
      }
    },
    onclosetag() {
      const element = open.pop();
      if (!element || element.hidden) return;
      text += element.end;
      if (element.end === "$") formulas--;
      if (verbatim && /^(br|div|li|p)$/.test(element.tag)) text += "\n";
      breakAt(element.tag);
      if (element.tag === "pre") verbatim--;
      if (element.isProblem) problem.end = Math.min(problem.end, blocks.length);
    },
  });
  parser.end(html);
  flush();
  return blocks.slice(problem.start, problem.end);
}
