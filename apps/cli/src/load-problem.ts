import { InputError, oneLine, parseFormatFile, withRules } from "@gridsmith/io";
import { findEntry, UnknownProblemError } from "@gridsmith/problems/directory";
import type { Problem } from "@gridsmith/testing";
import type { Details } from "./folder/details.ts";
import type { Folder, Helper } from "./folder/folder.ts";
import type { StoredTest } from "./folder/stored-tests.ts";
import { inFile, UsageError } from "./system/errors.ts";
import { isSameFile, readWhole, statsOf } from "./system/inputs.ts";
import { warn } from "./system/terminal.ts";

/** The arguments that name a problem, and those that a folder may supply. */
export interface ProblemArgs extends Partial<Readonly<Record<Helper, string>>> {
  readonly problem: string;
  readonly where?: readonly string[];
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly protocol?: string;
  readonly "--"?: readonly string[];
}

export interface Opened<Args, P = Problem> {
  readonly problem: P;
  /** The arguments as given, with the folder's helpers and limits where no flag names them. */
  readonly args: Args;
  /** A folder's tests: its samples, its kept counterexamples, then the rest. */
  readonly tests: readonly StoredTest[];
  readonly folder?: Folder;
}

type OpenedFolder<Args> = Opened<Args, Problem | undefined> & { readonly folder: Folder };

/** A catalogue problem, a format file, or a problem folder, whose format is inferred if need be. */
export async function openProblem<Args extends ProblemArgs>(args: Args): Promise<Opened<Args>> {
  const opened = (await openFormat(args)) ?? (await openWholeFolder(args));
  const { reference } = opened.args;
  if (reference && args["--"]?.some((word) => isSameFile(word, reference))) {
    warn(
      `${oneLine(reference)} is both the program and the reference, so no wrong answer can show`,
    );
  }
  return opened;
}

/** As `openProblem`, for work that needs no format: none is saved, and there may be no `problem`. */
export async function openTests<Args extends ProblemArgs>(
  args: Args,
): Promise<Opened<Args, Problem | undefined>> {
  const opened = (await openFormat(args)) ?? (await openFolder(args));
  const { folder, tests } = opened;
  if (opened.problem || !folder?.statements[0] || tests.length === 0) return opened;
  // The statement may allow a tolerance, or many answers. One that cannot be read stops nothing here.
  const { inferFolder } = await import("./folder/infer-format.ts");
  const inference = await inferFolder(folder).catch(() => undefined);
  return inference
    ? withFormat(opened, args, folder, await readFormat(folder.statements[0], inference.notation))
    : opened;
}

/** Undefined for a folder. */
async function openFormat<Args extends ProblemArgs>(args: Args): Promise<Opened<Args> | undefined> {
  const name = args.problem;
  try {
    return { problem: narrowed(await findEntry(name).load(), args), args, tests: [] };
  } catch (error) {
    const isPath = /\.(jsonc?|format)$|[/\\]/i.test(name) || statsOf(name);
    if (!(error instanceof UnknownProblemError && isPath)) throw error;
  }
  if (statsOf(name)?.isDirectory()) return undefined;
  return { problem: narrowed(await readFormat(name), args), args, tests: [] };
}

export async function openFolder<Args extends ProblemArgs>(
  args: Args,
): Promise<OpenedFolder<Args>> {
  if (!statsOf(args.problem)?.isDirectory()) {
    throw new UsageError(`there is no folder ${args.problem}`);
  }
  const { HELPERS, readFolder } = await import("./folder/folder.ts");
  const folder = await readFolder(args.problem, args["--"]);
  const { tests, details } = folder;
  const helpers = HELPERS.map((role) => [role, args[role] ?? folder.helper(role)]);
  const stored = await (await import("./folder/stored-format.ts")).storedFormat(folder);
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

/** A folder that lacks a format gets one. */
export async function openWholeFolder<Args extends ProblemArgs>(args: Args): Promise<Opened<Args>> {
  const opened = await openFolder(args);
  const { folder } = opened;
  if (opened.problem) return { ...opened, problem: opened.problem };
  const { supplyFormat } = await import("./folder/infer-format.ts");
  const { path, text } = await supplyFormat(folder);
  return withFormat(opened, args, folder, await readFormat(path, text));
}

function withFormat<Args extends ProblemArgs>(
  opened: Opened<Args, unknown>,
  given: Args,
  { details }: Folder,
  inferred: Problem,
): Opened<Args> {
  const problem = narrowed(inferred, given);
  return { ...opened, problem, args: { ...opened.args, ...limitsFor(given, problem, details) } };
}

/** A flag outranks the format, and the format what the folder has stored. */
function limitsFor(args: ProblemArgs, problem: Problem | undefined, details: Details) {
  const settings = problem?.format.settings;
  return {
    timeLimit: args.timeLimit ?? settings?.timeLimit ?? details.timeLimit,
    memoryLimit: args.memoryLimit ?? settings?.memoryLimit ?? details.memoryLimit,
  };
}

async function readFormat(
  path: string,
  text: string | Uint8Array = readWhole(path),
): Promise<Problem> {
  try {
    return { format: await parseFormatFile(text) };
  } catch (error) {
    throw inFile(path, error);
  }
}

/** The problem with the rules of `--where`. */
export function narrowed(problem: Problem, { where = [] }: Pick<ProblemArgs, "where">): Problem {
  try {
    return where.length > 0 ? { ...problem, format: withRules(problem.format, where) } : problem;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const rule = oneLine(where[error.line - 1] ?? where.join(", "));
    throw new UsageError(`--where "${rule}", column ${error.column}: ${error.reason}`);
  }
}
