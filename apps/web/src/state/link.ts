import type { Programs } from "./programs.ts";

export interface Link {
  /** An id or alias of the catalogue, or `OWN`. */
  readonly problem: string;
  readonly selected: number;
  readonly input?: string;
  readonly format?: string;
  readonly programs?: Programs;
}

/** Writes version 2, which read-link.ts describes. */
export async function toFragment({ problem, selected, ...parts }: Link): Promise<string> {
  return `#v2/${problem}/${selected + 1}/${await pack(JSON.stringify(parts))}`;
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
