import { parseNotation } from "@gridsmith/io";
import { findEntry } from "@gridsmith/problems/directory";
import { givenTest, type Opened } from "./opened.ts";

/** A catalogue problem's id, or the text of a format with its samples. */
export type GivenProblem =
  | { readonly id: string }
  | {
      readonly format: string;
      /** Only kept with it: nothing is inferred. */
      readonly statement?: string;
      readonly samples?: readonly { readonly input: string; readonly output?: string }[];
    };

/** Opens a problem where there are no files. */
export async function openGiven(given: GivenProblem): Promise<Opened> {
  if ("id" in given) return { problem: await findEntry(given.id).load(), args: {}, tests: [] };
  const tests = (given.samples ?? []).map(({ input, output }, at) =>
    givenTest({ name: `sample ${at + 1}`, input, answer: output }),
  );
  return { problem: { format: parseNotation(given.format) }, args: {}, tests };
}
