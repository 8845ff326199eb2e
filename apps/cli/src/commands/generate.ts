import { counted } from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import { type BoundsReached, boundsSentences, generateAdmitted } from "@gridsmith/testing/generate";
import { type Judges, type Run, runOnce, type Test, type Text } from "@gridsmith/testing/judge";
import { openProblem } from "@gridsmith/workbench/open";
import { SuiteFolder } from "../folder/suite-folder.ts";
import { generatedTests } from "../generating/thread.ts";
import { prepareJudges } from "../programs/judges.ts";
import { type Workspace, withWorkspace } from "../programs/workspace.ts";
import { EXIT, UsageError } from "../system/errors.ts";
import { makeFolder } from "../system/folders.ts";
import { host } from "../system/host.ts";
import { print, printJson, say, warn } from "../system/terminal.ts";
import type { GENERATE } from "../verbs/searching.ts";
import type { ArgsOf } from "../verbs/verb.ts";

type GenerateArgs = ArgsOf<typeof GENERATE>;

export async function run(given: GenerateArgs): Promise<number> {
  const { problem, args } = await openProblem(host, given);
  const { seed, outDir, json } = args;
  const show = (input: Text) => (json ? printJson({ input }) : print(input));
  // With no file or program to clean up after, a signal is left to end the process.
  if (outDir === undefined && !args.validator) {
    show(await generateAdmitted(problem, { seed }));
    return EXIT.fine;
  }
  if (outDir !== undefined) makeFolder(outDir);
  return withWorkspace(async (workspace) => {
    const judges = await prepareJudges(workspace, {
      ...args,
      checker: undefined,
      reference: outDir === undefined ? undefined : args.reference,
    });
    if (outDir === undefined) {
      const options = { seed, validator: judges.validator, single: true };
      for await (const { input } of generatedTests(workspace, problem, options)) show(input);
    } else await writeSuite(workspace, problem, { ...args, outDir }, judges);
    return EXIT.fine;
  });
}

async function writeSuite(
  workspace: Workspace,
  problem: Problem,
  { seed, outDir, json, force }: GenerateArgs & { outDir: string },
  { reference, validator }: Judges,
): Promise<void> {
  const folder = new SuiteFolder(outDir, force);
  const answerTo = reference && answering(reference, workspace.signal);
  let bounds: BoundsReached | undefined;
  const onBounds = (reached: BoundsReached) => {
    bounds = reached;
  };
  for await (const test of generatedTests(workspace, problem, { seed, validator, onBounds })) {
    folder.add(test, test.answer ?? (await answerTo?.(test, folder.inputPath(test))));
  }
  const written = folder.finish();
  if (json) printJson(written);
  else say(`Wrote ${counted(written.length, "test")} to ${outDir}.`);
  if (bounds && (!json || bounds.missed.length > 0)) say(boundsSentences(bounds).join("\n"));
}

/** Asks the reference for each answer, but not on an input as long as one that was too much for it. */
function answering(
  reference: Run,
  signal: AbortSignal,
): (test: Test, path: string) => Promise<Text | undefined> {
  let tooLong = Infinity;
  return async ({ input }, path) => {
    if (input.length >= tooLong) {
      warn(`${path} has no answer: it is too large for the reference`);
      return undefined;
    }
    const { output, failure } = await runOnce(reference, input);
    signal.throwIfAborted();
    if (!failure) return output;
    if (failure.verdict === "RE") {
      throw new UsageError(
        `the reference ${failure.reason} on the input for ${path}; stress would shrink it`,
      );
    }
    tooLong = input.length;
    warn(`${path} has no answer: the reference ${failure.reason}`);
    return undefined;
  };
}
