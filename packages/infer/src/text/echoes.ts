// A page holds each formula twice or three times: drawn, as MathML for screen readers, and as TeX.
// Some browsers copy them all.

/** Fewer repetitions than this are chance. */
const FEWEST = 2;
const MOST_PIECES = 60;

const squeezed = (text: string): string => text.normalize("NFKC").replace(/[\s_^{}\u200b]/g, "");

/** `nnn` and `1≤n1 \le n1≤n`: MathML, TeX and drawing in a row. */
function withoutTriples(text: string): string {
  const letters = /\b([A-Za-z])\1\1\b/g;
  const hasTriples =
    (text.match(letters)?.length ?? 0) >= FEWEST &&
    /(?:integers?|next) ([A-Za-z])\1\1\b/.test(text);
  if (!hasTriples && !/≤[^\s$]* ?\\le/.test(text)) return text;
  return text
    .replace(/(?<![^\s(])([^\s\\]{2,40})([^\n]{0,20}[\\_^][^\n]{1,100}?)\1\u200b?/g, "$$$2$$")
    .replace(letters, "$$$1$$");
}

/** MathML comes a piece to a line, before the drawing. */
function withoutPieces(text: string): string {
  const lines = text.split("\n");
  let [kept, found] = ["", 0];
  for (let at = 0; at < lines.length; at++) {
    let [pieces, end, echo] = ["", at, -1];
    while (end - at < MOST_PIECES && /^\S{1,12}$/u.test(lines[end] ?? "")) {
      pieces += squeezed(lines[end++]);
      if (squeezed(lines[end] ?? "").startsWith(pieces)) echo = end;
    }
    if (echo >= 0) {
      found += echo - at;
      at = echo;
    }
    kept += (at === 0 || (echo >= 0 && /[ (]$/.test(kept)) ? "" : "\n") + lines[at];
  }
  return found < FEWEST ? text : kept;
}

/** MathJax's MathML comes whole, on the line after the drawing and in italic letters. */
function withoutItalics(text: string): string {
  if (!/[\u{1d434}-\u{1d467}]/u.test(text)) return text;
  const isEcho = (line: string, at: number, lines: string[]): boolean =>
    at > 0 &&
    line !== "" &&
    !line.includes(" ") &&
    squeezed(lines[at - 1]).endsWith(squeezed(line));
  return text
    .split("\n")
    .filter((line, at, lines) => !isEcho(line, at, lines))
    .join("\n");
}

export function withoutEchoes(text: string): string {
  return withoutItalics(withoutPieces(withoutTriples(text)));
}
