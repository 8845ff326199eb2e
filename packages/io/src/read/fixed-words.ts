import { END, isLineEnd, type Scanner } from "./scanner.ts";

const LONGEST_LOOKAHEAD = 4096;

const lower = (byte: number) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);

/** Whether these words are next, with any whitespace between them; with `endLine`, and no more. */
export function wordsFollow(
  scanner: Scanner,
  words: readonly Uint8Array[],
  endLine = false,
): boolean {
  let ahead = 0;
  for (const word of words) {
    for (const byte of word) {
      const found = scanner.peek(ahead++);
      if (found !== byte && !(scanner.byWords && scanner.anyCase && lower(found) === lower(byte)))
        return false;
    }
    if (!scanner.wordEnds(ahead)) return false;
    while (word !== words.at(-1) && ahead < LONGEST_LOOKAHEAD) {
      const byte = scanner.peek(ahead);
      const width = byte !== END && isLineEnd(byte) ? 1 : scanner.spaceWidth(ahead);
      if (width === 0) break;
      ahead += width;
    }
  }
  while (endLine && ahead < LONGEST_LOOKAHEAD && scanner.spaceWidth(ahead) > 0)
    ahead += scanner.spaceWidth(ahead);
  return !endLine || isLineEnd(scanner.peek(ahead));
}

/** Passes this word, if it is next. */
export function takeWord(scanner: Scanner, word: Uint8Array): boolean {
  scanner.skipWhitespace();
  if (!wordsFollow(scanner, [word])) return false;
  scanner.at += word.length;
  return true;
}
