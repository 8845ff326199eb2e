import { basename } from "node:path";
import type { Problem } from "@gridsmith/testing";
import type { Run, Test, Text } from "@gridsmith/testing/judge";
import { type Jury, type Solution, verifyTest } from "@gridsmith/testing/setting";
import type { ProgramArgs } from "../options.ts";
import { prepareJudges, prepareSolution } from "../programs/judges.ts";
import { wordsOf } from "../programs/languages/tool.ts";
import type { Workspace } from "../programs/workspace.ts";
import { isSameFile } from "../system/inputs.ts";
import { startProgress } from "../system/progress.ts";
import type { SolutionFile } from "./solutions.ts";

export interface SetterArgs extends Omit<ProgramArgs, "problem"> {
  readonly folder: string;
}

export interface TestToVerify {
  read(): Test;
  bytes?(): Text;
}

export interface PreparedJury extends Jury {
  /** The first accepted solution or else the reference, with a reference's generous limits. */
  readonly oracle?: Run;
  verify(test: TestToVerify): ReturnType<typeof verifyTest>;
}

/** Compiles a setter's programs. A reference is one more solution: right, though perhaps slow. */
export async function prepareJury(
  workspace: Workspace,
  problem: Partial<Problem>,
  files: readonly SolutionFile[],
  args: ProgramArgs,
): Promise<PreparedJury> {
  const solutions: Solution[] = [];
  const add = async (name: string, expected: Solution["expected"], words: string[]) =>
    solutions.push({ name, expected, run: await prepareSolution(workspace, problem, words, args) });
  for (const { name, expected, path } of files) await add(name, expected, [path]);
  const { reference } = args;
  if (reference && !files.some(({ path }) => isSameFile(path, reference))) {
    await add(basename(reference), "reference", wordsOf("--reference", reference));
  }
  const accepted = files.find(({ expected }) => expected === "accepted");
  const { reference: oracle, ...judges } = await prepareJudges(workspace, {
    ...args,
    reference: accepted?.path ?? args.reference,
  });
  const jury = { problem, judges, solutions };
  return {
    ...jury,
    oracle,
    async verify(test) {
      const result = await verifyTest(jury, test.read(), test.bytes?.());
      workspace.signal.throwIfAborted();
      return result;
    },
  };
}

/** Verifies each test in turn, under a progress bar. */
export async function verifyAll<T extends TestToVerify>(
  jury: PreparedJury,
  tests: readonly T[],
): Promise<(Awaited<ReturnType<typeof verifyTest>> & { test: T })[]> {
  const progress = await startProgress();
  try {
    const done = [];
    for (const [at, test] of tests.entries()) {
      progress.update(at / tests.length, `Test ${at + 1} of ${tests.length}`);
      done.push({ test, ...(await jury.verify(test)) });
    }
    return done;
  } finally {
    progress.stop();
  }
}
