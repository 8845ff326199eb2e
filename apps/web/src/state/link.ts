import { toText } from "@gridsmith/io";
import type { Programs } from "./programs.ts";
import { LONGEST_TEXT } from "./work.ts";

// Links are stored data: every later release has to open these. Only version 2 is written.
//   #v1/PROBLEM/CASE/INPUT    CASE counts from 1; INPUT is UTF-8 in zlib, in unpadded base64url.
//   #v2/PROBLEM/CASE/PARTS    PARTS is JSON, packed likewise: { input?, format?, programs? }.
const LINK = /^#v([12])\/([\w-]+)\/([1-9]\d*)\/([\w-]+)$/;
const MOST_BYTES = 12 * LONGEST_TEXT;

export interface ShareLink {
  /** An id or alias of the catalogue, or `OWN`. */
  readonly problem: string;
  readonly selected: number;
  readonly input?: string;
  readonly format?: string;
  readonly programs?: Programs;
}

export class LinkError extends Error {}

export async function toFragment({ problem, selected, ...parts }: ShareLink): Promise<string> {
  return `#v2/${problem}/${selected + 1}/${await pack(JSON.stringify(parts))}`;
}

/** Rejects with a `LinkError` if the fragment is not a whole link. */
export async function fromFragment(fragment: string): Promise<ShareLink> {
  const [, version, problem, number, packed] = LINK.exec(fragment) ?? [];
  if (!problem) {
    const newer = /^#v([3-9]|[1-9]\d+)\//.test(fragment);
    throw new LinkError(newer ? "it was made by a newer gridsmith" : "it is damaged or cut short");
  }
  try {
    const text = await unpack(packed);
    const parts = version === "1" ? { input: text } : checked(JSON.parse(text));
    return { problem, selected: Number(number) - 1, ...parts };
  } catch {
    throw new LinkError("its input is damaged, cut short or too long");
  }
}

type Parts = Omit<ShareLink, "problem" | "selected">;

/** Anyone can write a link, and what it holds is stored. */
function checked({ input, format, programs }: Parts): Parts {
  const all =
    programs === undefined
      ? []
      : [programs.solution, programs.reference, programs.checker ?? programs.solution];
  const texts = [input, format].filter((text) => text !== undefined);
  const sound =
    [...texts, ...all.map(({ source }) => source)].every((text) => typeof text === "string") &&
    all.every(({ language }) => language === "python" || language === "javascript");
  if (!sound) throw new TypeError("not the parts of a link");
  return { input, format, programs };
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(input: string): Promise<string> {
  const bytes = Uint8Array.from(atob(input.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  // A short link can unpack to gigabytes.
  let room = MOST_BYTES;
  // Not a Response, with which Firefox logs a damaged link as an error of the page.
  const collecting = new WritableStream({
    write(piece) {
      room -= piece.length;
      if (room < 0) throw new RangeError("too long");
      pieces.push(piece);
    },
  });
  await new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeTo(collecting);
  return toText(new Uint8Array(await new Blob(pieces).arrayBuffer()));
}
