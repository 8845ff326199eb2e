import type { Inference } from "@gridsmith/infer";
import { cleanText, oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import type { Files } from "../host/files.ts";
import type { StoredTest } from "./folder.ts";
import { textSample } from "./stored-tests.ts";

const TEXT_STATEMENT = /(^|[/\\])statement$|\.(html?|tex|md|txt)$/i;

export function readStatement(files: Files, path: string, name: string = oneLine(path)): string {
  const text = cleanText(files.read(path));
  if (text.startsWith("%PDF")) throw new SetupError(`${name} is a PDF: paste its text into a file`);
  if (text.includes("\0")) throw new SetupError(`${name} is not UTF-8 text: save it as that`);
  return text;
}

/** A format from a statement, samples or both. Throws what was found if there is no layout. */
export async function infer(
  statement: string | undefined,
  tests: readonly Pick<StoredTest, "read">[],
): Promise<Inference> {
  const { inferFormat } = await import("@gridsmith/infer");
  return inferFormat({ statement, samples: tests.map((test) => test.read()) });
}

/** The samples that a statement prints, whether or not its layout can be read. */
export async function samplesIn(files: Files, path: string): Promise<StoredTest[]> {
  if (!TEXT_STATEMENT.test(path)) return [];
  const { InferenceError } = await import("@gridsmith/infer");
  const { samples } = await infer(readStatement(files, path), []).catch((error) => {
    if (error instanceof InferenceError) return error.found;
    throw error;
  });
  return samples.map(({ input, answer }, at) =>
    textSample(`statement-${at + 1}`, path, input, answer),
  );
}
