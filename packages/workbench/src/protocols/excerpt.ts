/** Stands for what an excerpt leaves out. */
export const OMISSION = "[...]";

/** The text if it is short, or else its start and its end: a crash comes after the debugging. */
export function excerpt(text: string, most: { lines: number; characters: number }): string {
  const [lines, characters] = [most.lines >> 1, most.characters >> 1];
  const start = text
    .slice(0, characters)
    .split(/(?<=\n)/)
    .slice(0, lines)
    .join("");
  const end = text
    .slice(-characters)
    .split(/(?<=\n)/)
    .slice(-lines)
    .join("");
  if (start.length + end.length >= text.length) return text;
  return `${start}${start.endsWith("\n") ? "" : "\n"}${OMISSION}\n${end}`;
}
