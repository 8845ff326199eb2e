import type { Problem } from "@gridsmith/testing";
import { SetupError } from "@gridsmith/testing";
import { EXIT, reasonOf, reportError } from "../system/errors.ts";
import { displayName } from "../system/inputs.ts";
import { writeFile } from "../system/outputs.ts";
import { print, printJson } from "../system/terminal.ts";
import { readForReference, withReference } from "./reference-answers.ts";
import type { SolveArgs } from "./solve.ts";

/** `solve` for a problem whose answers come from a program. `answers` are the files to write. */
export function solveByReference(
  problem: Problem,
  args: SolveArgs,
  files: readonly string[],
  answers?: readonly string[],
): Promise<number> {
  return withReference(args, async (answer) => {
    const records: object[] = [];
    let status: number = EXIT.fine;
    for (const [index, file] of files.entries()) {
      try {
        const { input, cases } = readForReference(problem, file);
        const [text, output] = [await answer(displayName(file), input), answers?.[index]];
        if (output) writeFile(output, text, { force: args.force });
        else if (!args.json) print(text);
        if (args.json) records.push(output ? { file, output, cases } : { file, cases, text });
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        reportError(error);
        records.push({ file, error: reasonOf(error) });
        status = EXIT.usage;
      }
    }
    if (args.json) printJson(records);
    return status;
  });
}
