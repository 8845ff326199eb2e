import { listed, oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import type { Host } from "../host/files.ts";
import type { Details } from "./folder.ts";

export const INTERACTIVE = "the problem is interactive, and gridsmith cannot judge such a program";

export function fileCaution({ inputFile, outputFile }: Details): string | undefined {
  const uses = [inputFile && `reads ${inputFile}`, outputFile && `writes ${outputFile}`];
  const used = uses.flatMap((use) => (use ? oneLine(use) : []));
  if (used.length === 0) return undefined;
  return `on the judge a program ${listed(used, "and")}; here it has to use standard input and output`;
}

/** A right program would fail on these problems, through no fault of its own. */
export function cautionBeforeRunning(host: Host, details: Details): void {
  if (details.interactive) throw new SetupError(INTERACTIVE);
  const caution = fileCaution(details);
  if (caution) host.onWarning(caution);
}
