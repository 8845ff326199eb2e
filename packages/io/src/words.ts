import type { Position } from "@gridsmith/engine";
import { decimalText } from "./decimal.ts";
import { showSymbols } from "./symbol-set.ts";

export function grouped(value: number | bigint, decimals = 0): string {
  return decimalText(value, decimals).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
}

/** What a name with so many digits after the point holds. */
export function numberName(decimals?: number): string {
  return decimals
    ? `a number with ${counted(decimals, "digit")} after the point`
    : "a whole number";
}

/** "1 mine", "1,000 mines". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** "a, b or c". */
export function listed(words: readonly string[], conjunction: "and" | "or"): string {
  if (words.length < 2) return words.join();
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** A cell as people count it, from 1. */
export function cellName({ row, col }: Position): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** Spells out the characters that would steer a terminal or hide, except tabs and line feeds. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) => `<${codePoint(char)}>`);
}

/** `printable`, with tabs and line feeds spelt out too, for text inside a line. */
export function oneLine(text: string): string {
  return printable(text).replaceAll("\t", "\\t").replaceAll("\n", "\\n");
}

const LONGEST_QUOTE = 24;

/** Someone's text, fit for one line of a message. */
export function quoted(text: string): string {
  const chars = [...text.slice(0, 2 * LONGEST_QUOTE)];
  const more = chars.length > LONGEST_QUOTE ? "..." : "";
  return `"${oneLine(chars.slice(0, LONGEST_QUOTE).join(""))}${more}"`;
}

export function alphabetName(symbols: string): string {
  return symbols.length > 12
    ? `one of ${showSymbols(symbols)}`
    : listed([...symbols].map(quoted), "or");
}

const UNSEEN: Record<string, string> = {
  "\0": "a NUL byte",
  "\t": "a tab",
  "\n": "the end of the line",
  "\r": "a carriage return (a Windows line end)",
  " ": "a space",
  "\u00a0": "a no-break space (U+00A0)",
  "\u200b": "a zero-width space (U+200B)",
  "\ufeff": "a byte order mark (U+FEFF)",
  "\ufffd": "bytes that are not UTF-8",
};

/** Names the first character of `text`, even one that cannot be seen. */
export function characterName(text: string): string {
  const [char] = text;
  if (char === undefined) return "the end of the file";
  if (char in UNSEEN) return UNSEEN[char];
  if (/[!-~]/.test(char)) return quoted(char);
  if (/[\p{C}\p{Z}\p{M}]/u.test(char)) return `the invisible character ${codePoint(char)}`;
  return `"${char}" (${codePoint(char)})`;
}

/** Names the word that `text` starts with, or what stands there instead of one. */
export function wordName(text: string): string {
  const word = /^[^ \t\r\n\u00a0]*/.exec(text)?.[0] ?? "";
  const odd = word.search(/[^!-~]/);
  if (word === "" || odd === 0) return characterName(text);
  return odd < 0 ? quoted(word) : `${quoted(word)}, with ${characterName(word.slice(odd))}`;
}

/** Why text that starts with these two bytes cannot be read, if they mark it as UTF-16. */
export function utf16Advice(first: number, second: number): string | undefined {
  const mark = (first << 8) | second;
  if (mark !== 0xfffe && mark !== 0xfeff) return undefined;
  return "save it as UTF-8 (in PowerShell, use `| Set-Content -Encoding utf8 FILE` in place of `>`)";
}

function codePoint(char: string): string {
  return `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
