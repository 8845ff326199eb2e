import { cleanText } from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import { runOnce, tidied } from "@gridsmith/testing/judge";
import type { ProblemArgs } from "@gridsmith/workbench/open";
import { type ProcessArgs, prepareJudges } from "../programs/judges.ts";
import { withWorkspace } from "../programs/workspace.ts";
import { UsageError } from "../system/errors.ts";
import { displayName, withSource } from "../system/inputs.ts";
import { warn } from "../system/terminal.ts";

/** Gives the reference's output for an input, which `name` stands for in messages. */
export type Answering = (name: string, input: string) => Promise<string>;

/** Does `work` with the reference ready to answer. */
export function withReference(
  args: ProcessArgs & ProblemArgs,
  work: (answer: Answering) => Promise<number>,
): Promise<number> {
  return withWorkspace(async (workspace) => {
    const { reference } = await prepareJudges(workspace, {
      ...args,
      checker: undefined,
      validator: undefined,
    });
    if (!reference)
      throw new UsageError(
        `${args.problem} knows no answers: give a solution that you trust with --reference`,
      );
    return work(async (name, input) => {
      const { output, failure, stderr = "" } = await runOnce(reference, input, { fresh: true });
      workspace.signal.throwIfAborted();
      if (!failure) return cleanText(output);
      throw new UsageError(
        `${name}: the reference ${failure.reason}${stderr.trim() && `: ${stderr.trim().split("\n").at(-1)}`}`,
      );
    });
  });
}

export function readForReference(problem: Problem, file: string): ReturnType<typeof tidied> {
  const onWarning = (text: string) => warn(`${displayName(file)}: ${text}`);
  return withSource(file, (source) => tidied(problem, source, { onWarning }));
}
