const COMMANDS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    "≤": "le leq leqq leqslant",
    "≥": "ge geq geqq geqslant",
    "≠": "ne neq",
    "<": "lt",
    ">": "gt",
    "×": "times cdot ast",
    "…": "dots ldots cdots hdots dotsc dotsb vdots ddots",
    "∈": "in",
    "∑": "sum Sigma",
    "{": "lbrace",
    "}": "rbrace",
    "|": "vert lvert rvert mid",
    "⌊": "lfloor",
    "⌋": "rfloor",
    "⌈": "lceil",
    "⌉": "rceil",
    "[": "lbrack",
    "]": "rbrack",
    "⇒": "Rightarrow Longrightarrow implies",
    " and ": "land wedge",
    " or ": "lor vee",
    " for all ": "forall",
    " mod ": "bmod mod",
    " ": "quad qquad space enspace",
    "": "left right displaystyle textstyle limits big Big bigl bigr rm bf it tt",
  }).flatMap(([text, names]) => names.split(" ").map((name) => [name, text])),
);

export const GROUP: string = String.raw`\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}`;
const FONT = new RegExp(
  String.raw`\\(?:math(?:bf|rm|it|sf|cal)|text(?:bf|it|rm|sf)?|emph|operatorname|boldsymbol|bm|mbox|underline)\s*${GROUP}`,
  "g",
);
const TYPEWRITER = new RegExp(String.raw`\\(?:texttt|mathtt)\s*${GROUP}`, "g");
const FRACTION = new RegExp(String.raw`\\[dt]?frac${`\\s*(?:${GROUP}|(\\w))`.repeat(2)}`, "g");
/** Between dollars, brackets or, as DMOJ has them, tildes. */
const FORMULA =
  /‹\$›|(["'])\$\1|(\${1,6})(?=[^$])((?:\\\$|[^$\n]){1,600})\2|\\[([](.{1,600}?)\\[)\]]|(?<![^\s(])~([\w\\(|-](?:[^~\n‹]{0,200}[^~\s])?)~(?!~)/g;

function withoutFonts(text: string): string {
  return text
    .replace(TYPEWRITER, (_, code: string) => `‹${code.replace(/\\([#_$%&])/g, "$1")}›`)
    .replace(FONT, "$1")
    .replace(FONT, "$1");
}

const operand = (tex: string): string => (/^ ?(?:\d+|\w) ?$/.test(tex) ? tex.trim() : `(${tex})`);

function formulaText(tex: string): string {
  const signs = tex
    .replace(/([_^])(\\(?:text|mathrm)\{\w+\})/g, "$1{$2}")
    .replace(/\\(?:text)?color\{\w+\}|(?<!\\)\{\}|\\[hv]space\{[^}]*\}/g, "")
    .replace(/\\([a-zA-Z]+)/g, (all, name) =>
      Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : all,
    );
  return withoutFonts(signs)
    .replace(FRACTION, (_, a, b, c, d) => `(${operand(a ?? b)}/${operand(c ?? d)})`)
    .replace(/(?<=\d)(?:\\[,; ]|\{,\}|~)\s*(?=\d{3})/g, "")
    .replace(/(?<=[≤<=].*\d) (?=[A-Za-z]\b)/g, "")
    .replace(/\\not\s*=/g, "≠")
    .replace(/\\pmod\s*\{?(\w+)\}?/g, "(mod $1)")
    .replace(/\\([a-zA-Z]+)/g, " $1")
    .replace(/\\[,;: \\]|~/g, " ")
    .replace(/\\!/g, "")
    .replace(/\s*(?<!\\)([_^])\s*(?:(\d+|[A-Za-z])|(?=\{))/g, (_, mark, one) =>
      one ? `${mark}{${one}}` : mark,
    )
    .replace(/(?<![_^\\]|[∈xn]\s*)\{ ?(\w+|[×≤<=+-]) ?\}/g, "$1")
    .replace(/\\([{}#_$%&|])/g, "$1")
    .trim();
}

/** Writes each formula as plain text, in which every subscript and power has its braces. */
export function withoutTex(text: string): string {
  // Markdown escapes the brackets of `a[i]` just as TeX opens a formula.
  const plain = text
    .replace(/(?<=[\w\]])\\(\[[^\\\n]{1,12})\\\]/g, "$1]")
    .replace(FORMULA, (whole, _quote, _dollars, inDollars, inBrackets, inTildes) => {
      const tex: string | undefined = inDollars ?? inBrackets ?? inTildes;
      return tex === undefined ? whole : formulaText(tex);
    });
  return withoutFonts(plain)
    .replace(/\\(?:le|ge|ne|leq|geq|neq|times|cdot|[lc]?dots)\b/g, formulaText)
    .replace(/(?<=[A-Za-z\d])([_^])(-?\d+|[A-Za-z]+)/g, "$1{$2}");
}
