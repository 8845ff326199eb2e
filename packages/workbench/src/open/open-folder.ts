import { type Problem, SetupError } from "@gridsmith/testing";
import type { Details, Folder } from "../folder/folder.ts";
import { inferFolder, saveFormat } from "../folder/infer-format.ts";
import { readFolder } from "../folder/read-folder.ts";
import { storedFormat } from "../folder/stored-format.ts";
import type { Host } from "../host/files.ts";
import type { Helper, JobArgs } from "../host/runner.ts";
import { narrowed, type Opened, type ProblemArgs, readFormat } from "./opened.ts";

export type OpenedFolder<Args, P = Problem | undefined> = Opened<Args, P> & {
  readonly folder: Folder;
};

const HELPERS: readonly Helper[] = ["reference", "checker", "validator", "generator"];

/** It has a `problem` only if it has a format file. */
export async function openFolder<Args extends ProblemArgs>(
  host: Host,
  args: Args,
): Promise<OpenedFolder<Args>> {
  if (!host.files.stat(args.problem)?.isDirectory()) {
    throw new SetupError(`there is no folder ${args.problem}`);
  }
  const folder = await readFolder(host, args.problem, args.program);
  const { tests, details } = folder;
  const helpers = HELPERS.map((role) => [role, args[role] ?? folder.helper(role)]);
  const stored = await storedFormat(host, folder);
  const problem = stored && narrowed(await readFormat(stored.path, stored.text), args);
  return {
    problem,
    args: {
      ...args,
      ...limitsFor(args, problem, details),
      ...Object.fromEntries(helpers),
      protocol: args.protocol ?? (args.checker === undefined ? details.protocol : undefined),
    },
    tests,
    folder,
  };
}

/** A folder that lacks a format gets one, which is saved there. `given` is what it was opened with. */
export async function withSavedFormat<Args>(
  host: Host,
  opened: OpenedFolder<Args>,
  given: JobArgs,
): Promise<OpenedFolder<Args, Problem>> {
  const { problem, folder } = opened;
  if (problem) return { ...opened, problem };
  const { path, text } = await saveFormat(host, folder, await inferFolder(host.files, folder));
  return withFormat(opened, given, await readFormat(path, text));
}

/** The statement may allow a tolerance, or many answers. One that cannot be read stops nothing here. */
export async function withStatementsFormat<Args>(
  host: Host,
  opened: OpenedFolder<Args>,
  given: JobArgs,
): Promise<OpenedFolder<Args>> {
  const { problem, folder, tests } = opened;
  if (problem || !folder.statements[0] || tests.length === 0) return opened;
  const inference = await inferFolder(host.files, folder).catch(() => undefined);
  if (!inference) return opened;
  return withFormat(opened, given, await readFormat(folder.statements[0], inference.notation));
}

function withFormat<Args>(
  opened: OpenedFolder<Args>,
  given: JobArgs,
  inferred: Problem,
): OpenedFolder<Args, Problem> {
  const problem = narrowed(inferred, given);
  const limits = limitsFor(given, problem, opened.folder.details);
  return { ...opened, problem, args: { ...opened.args, ...limits } };
}

/** A flag outranks the format, and the format what the folder has stored. */
function limitsFor(args: JobArgs, problem: Problem | undefined, details: Details) {
  const settings = problem?.format.settings;
  return {
    timeLimit: args.timeLimit ?? settings?.timeLimit ?? details.timeLimit,
    memoryLimit: args.memoryLimit ?? settings?.memoryLimit ?? details.memoryLimit,
  };
}
