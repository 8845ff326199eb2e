/**
 * Breaks text into lines of at most `width`, at spaces, but never inside `a - b = c`. A word that is
 * too wide for any line, such as a path's letters, runs on over several.
 */
export function wrap(
  text: string,
  width: number,
  widthOf: (line: string) => number = (line) => line.length,
): string[] {
  const lines: string[] = [];
  const append = (piece: string, gap: string) => {
    const longer = lines.at(-1) + gap + piece;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  };
  for (const phrase of text.split(/(?<![=+]| -) (?!=|[-+] )/)) {
    if (widthOf(phrase) <= width) append(phrase, " ");
    else
      for (const word of phrase.split(" ")) {
        if (widthOf(word) <= width) append(word, " ");
        else for (const [at, char] of [...word].entries()) append(char, at === 0 ? " " : "");
      }
  }
  return lines;
}
