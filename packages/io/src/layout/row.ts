import { type Row, show, type Table, takenSizes, type Variable } from "../format/index.ts";
import { takeWord } from "../read/fixed-words.ts";
import { GridReader } from "../read/grid-reader.ts";
import { runReader } from "../read/run-reader.ts";
import { showSymbols, showWord } from "../symbol-set.ts";
import { toBytes } from "../text.ts";
import type { Whole } from "../whole.ts";
import { quoted } from "../words.ts";
import type { LineKind } from "./line.ts";

export function showVariable({ name, shape, symbols, spaced, decimals }: Variable): string {
  const sizes = shape.map((size) => `[${show(size)}]`).join("");
  if (decimals) return `${name}${sizes} decimals ${decimals}`;
  return name + sizes + (symbols ? ` of ${showSymbols(symbols)}` : "") + (spaced ? " spaced" : "");
}

export const row: LineKind<Row> = {
  reads: ({ parts }) =>
    parts.flatMap((part) => (typeof part === "string" ? [] : [...takenSizes(part), part])),

  reader({ parts }, reading) {
    const { scanner } = reading;
    const [only] = parts;
    if (parts.length === 1 && typeof only === "object" && only.symbols) {
      if (only.shape.length > 0 && takenSizes(only).length === 0) {
        const grid = new GridReader(reading, only, false);
        return () => grid.read();
      }
    }
    if (parts.every((part) => typeof part === "object" && part.shape.length === 0)) {
      // The usual line, and one that may come a million times.
      const fields = parts.map((part) => reading.field(part as Variable));
      return () => {
        for (let at = 0; at < fields.length; at++) {
          if (at > 0) scanner.requireSpace(fields[at].name, at, fields.length);
          fields[at].read();
        }
        scanner.requireLineEnd(fields.length);
      };
    }
    /** Each is told whether a word stands before it, and says whether one does now. */
    const readers = parts.map((part): ((follows: boolean) => boolean) => {
      if (typeof part === "object" && part.shape.length > 0) return runReader(reading, part);
      const field = typeof part === "object" ? reading.field(part) : undefined;
      let [name, word] = typeof part === "object" ? [part.name] : [quoted(part), toBytes(part)];
      const label = scanner.byWords && typeof part === "string" && part.includes("{case}") && part;
      return (follows) => {
        if (label) {
          const text = label.replaceAll("{case}", String(scanner.caseNumber));
          [name, word] = [quoted(text), toBytes(text)];
        }
        if (follows) scanner.requireSpace(name);
        if (word && !takeWord(scanner, word)) scanner.fail(name);
        field?.read();
        return true;
      };
    });
    return () => {
      let follows = false;
      for (const read of readers) follows = read(follows);
      scanner.requireLineEnd();
    };
  },

  print({ parts }, printer) {
    const out = printer.startLine();
    let follows = false;
    for (const part of parts) {
      const value = typeof part === "string" ? part : (printer.slots[part.slot] as Whole | Table);
      if (typeof value === "object" && value.cols === 0) continue;
      if (follows) out.text(" ");
      follows = true;
      if (typeof value === "string") out.text(value);
      else if (typeof value === "object") printer.cells(part as Variable, value, 0);
      else printer.value(part as Variable, value);
    }
    out.endLine();
  },

  show: ({ parts }) => [
    parts
      .map((part) => {
        if (typeof part === "object") return showVariable(part);
        return /^(0|-?[1-9]\d*)$/.test(part) ? part : showWord(part);
      })
      .join(" "),
  ],
};
