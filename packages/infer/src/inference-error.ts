import { counted, listed } from "@gridsmith/io";
import type { SampleTest } from "./text/samples.ts";

/** What could be read of a statement, though its layout could not. */
export interface PartlyRead {
  readonly title?: string;
  readonly samples: readonly SampleTest[];
  /** The headings of its sections. */
  readonly sections: readonly string[];
  /** What it seems to say of the input's lines. */
  readonly notes: readonly string[];
}

function describe({ title, samples, sections, notes }: PartlyRead): string {
  const parts = [
    title && `the title "${title}"`,
    sections.length > 0 && `the sections ${listed(sections, "and")}`,
    samples.length > 0 && counted(samples.length, "sample"),
    ...notes,
  ].filter(Boolean);
  return parts.length > 0 ? `\nFound:${parts.map((part) => `\n  ${part}`).join("")}` : "";
}

/** No layout could be read. `message` is the cause followed by what was found. */
export class InferenceError extends Error {
  override readonly name: string = "InferenceError";
  readonly found: PartlyRead;

  constructor(cause: string, found: PartlyRead) {
    super(cause + describe(found));
    this.found = found;
  }
}
