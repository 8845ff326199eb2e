import { cleanText, grouped, quoted } from "@gridsmith/io";
import { complain } from "./notice.ts";

const SNIFFED = 1 << 16;

type Decode = (bytes: Uint8Array) => string;

/** A file's text, or as much of it as `most` bytes hold. Says why, if it has none. */
export function readStart(file: File, most: number, decode?: Decode): Promise<string | undefined> {
  return new Promise((resolve) => {
    const refuse = (why: string) => {
      complain(`${quoted(file.name)} ${why}. Nothing was changed.`);
      resolve(undefined);
    };
    // Unlike Blob.text(), this heeds the byte order mark of UTF-16, which PowerShell writes.
    const reader = new FileReader();
    reader.onload = () => {
      const text = decode?.(new Uint8Array(reader.result as ArrayBuffer)) ?? String(reader.result);
      if (text.slice(0, SNIFFED).includes("\0") || text.startsWith("%PDF-"))
        refuse("is not a text file");
      else resolve(cleanText(text));
    };
    reader.onerror = () => refuse("cannot be read as a file");
    reader[decode ? "readAsArrayBuffer" : "readAsText"](file.slice(0, most));
  });
}

/** Hands on the text of a file that a box can hold, or says why not. */
export async function readForBox(
  file: File,
  most: number,
  use: (text: string) => void,
  decode?: Decode,
): Promise<void> {
  const text = await readStart(file, most, decode);
  if (text === undefined) return;
  if (file.size <= most) use(text);
  else complain(`${quoted(file.name)} is too long: this box takes ${grouped(most)} bytes.`);
}

export function download(name: string, content: Blob | string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
