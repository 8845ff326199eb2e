import { getEncoding } from "encoding-sniffer/sniffer";

// Node and browsers both have it, but the language's own typings do not.
declare const TextDecoder: new (
  encoding: string,
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/** A statement's file as a browser would decode it, and as UTF-8 if it declares no charset. */
export function decodeStatement(file: Uint8Array): string {
  const encoding = getEncoding(file, { defaultEncoding: "utf-8" });
  // Without `stream`, Node 20 takes windows-1252 for Latin-1, which has no curly quotes.
  return new TextDecoder(encoding).decode(file, { stream: true });
}
