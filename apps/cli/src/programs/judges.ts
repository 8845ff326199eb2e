import { oneLine } from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import type { Judges, Run } from "@gridsmith/testing/judge";
import type { BuildArgs, JudgeArgs, LimitArgs, ProgramArgs } from "../options.ts";
import { UsageError } from "../system/errors.ts";
import { asChecker } from "./checker.ts";
import { runnerFor } from "./choose-launcher.ts";
import { executableFor } from "./command.ts";
import { languageOf } from "./languages/index.ts";
import { wordsOf } from "./languages/tool.ts";
import type { Limits } from "./launch/failure.ts";
import type { ProcessResult, Runner } from "./launch/runner.ts";
import { asValidator } from "./validator.ts";
import type { Workspace } from "./workspace.ts";

const MIB: number = 2 ** 20;
const LONGEST_DEFAULT_SECONDS = 5;
const DEFAULTS = { seconds: 2, memory: 1024 };
const HELPER = { seconds: 10, memory: 4096, outputBytes: 64 * MIB };

/** The seconds and MiB that a solution gets. */
export function limitsOf(
  problem: Partial<Problem>,
  args: LimitArgs,
): { seconds: number; memory: number } {
  const { timeLimit, memoryLimit } = problem.format?.settings ?? {};
  // Some judges of the catalogue allow minutes, which a hanging program would take on every test.
  const capped = problem.timeLimit && Math.min(problem.timeLimit, LONGEST_DEFAULT_SECONDS);
  return {
    seconds: args.timeLimit ?? capped ?? timeLimit ?? DEFAULTS.seconds,
    memory: args.memoryLimit ?? memoryLimit ?? DEFAULTS.memory,
  };
}

/** The program after `--`, compiled if need be, as something that the search can call. */
export async function prepareProgram(
  workspace: Workspace,
  problem: Partial<Problem>,
  args: ProgramArgs,
): Promise<Run> {
  if (!args["--"]?.[0]) {
    throw new UsageError("give the program after --, as in: -- python3 solution.py");
  }
  return prepareSolution(workspace, problem, args["--"], args);
}

/** A source file or a command, run within the problem's limits. */
export async function prepareSolution(
  workspace: Workspace,
  problem: Partial<Problem>,
  words: readonly string[],
  args: BuildArgs & LimitArgs,
): Promise<Run> {
  const { seconds, memory } = limitsOf(problem, args);
  const limits = {
    seconds,
    // A run that ends within twice the limit may well pass on the judge's machine.
    patience: 2 * seconds,
    memory,
    stack: memory,
    outputBytes: (input: number) =>
      args.outputLimit ? args.outputLimit * MIB : 8 * MIB + 2 * input,
  };
  const sanitize = args.sanitize && languageOf(words[0])?.canSanitize;
  if (args.sanitize && !sanitize) {
    workspace.note(`--sanitize is for C and C++ files, so ${oneLine(words[0])} runs without it`);
  }
  const roomy = { ...limits, patience: seconds, memory: Math.max(HELPER.memory, memory) };
  const [plain, checked] = await Promise.all([
    prepare(workspace, words, { ...args, sanitize: false }, limits),
    sanitize && prepare(workspace, words, args, roomy),
  ]);
  const run = checked ? sanitized(workspace, checked, plain, memory) : plain;
  const allowed = args.timeLimit ?? problem.timeLimit ?? seconds;
  if (allowed === seconds) return run;
  return async (input, options) => {
    const result = await run(input, options);
    if (result.failure?.verdict === "TLE" && !result.cutOff) {
      workspace.note(
        `the judge allows ${allowed} s, not ${seconds}; --time-limit ${allowed} waits as long`,
      );
    }
    return result;
  };
}

/** The checks cost much time and memory, so the plain build has the say on both. */
function sanitized(workspace: Workspace, checked: Runner, plain: Runner, memory: number): Runner {
  return async (input, options) => {
    const result = await checked(input, options);
    const verdict = result.failure?.verdict;
    if (result.cutOff || verdict === "RE" || verdict === "OLE") return result;
    if (verdict)
      workspace.note("a run was too slow or large for --sanitize, and was judged without it");
    return verdict || (result.memory ?? 0) > memory ? plain(input, options) : result;
  };
}

/** A program of the jury's, such as a generator, from the text of its option. */
export function prepareHelper(
  workspace: Workspace,
  option: string,
  text: string,
  args: BuildArgs & { referenceTimeLimit?: number; memoryLimit?: number },
): Promise<Runner> {
  const { referenceTimeLimit: seconds = HELPER.seconds, memoryLimit = 0, cflags, python } = args;
  return prepare(
    workspace,
    wordsOf(`--${option}`, text),
    { cflags, python },
    {
      seconds,
      patience: seconds,
      memory: Math.max(HELPER.memory, memoryLimit),
      stack: Math.max(DEFAULTS.memory, memoryLimit),
      outputBytes: () => HELPER.outputBytes,
    },
  );
}

/** The reference, the checker and the validator, for those of them that the options name. */
export async function prepareJudges(workspace: Workspace, args: JudgeArgs): Promise<Judges> {
  const [reference, checker, validator] = await Promise.all(
    (["reference", "checker", "validator"] as const).map((role) => {
      const text = args[role];
      return text === undefined ? undefined : prepareHelper(workspace, role, text, args);
    }),
  );
  return {
    strict: args.strict,
    letterCase: args.letterCase,
    tolerance: args.tolerance,
    reference,
    checker: checker && asChecker(workspace, checker, args.protocol),
    validator: validator && asValidator(validator),
  };
}

const NOT_RUN: ProcessResult = {
  output: Buffer.of(),
  stderr: "",
  status: null,
  seconds: 0,
  failure: { verdict: "TLE", reason: "was not run" },
  cutOff: true,
};

/** If a run cannot be made at all, that is no verdict on the program: the whole workspace fails. */
async function prepare(
  workspace: Workspace,
  words: readonly string[],
  { cflags, python, sanitize }: BuildArgs & { sanitize?: boolean },
  limits: Limits & { stack: number },
): Promise<Runner> {
  const { memory, stack } = limits;
  const executable = await executableFor(words, {
    workspace,
    cflags,
    python,
    sanitize,
    memory,
    stack,
  });
  const run = runnerFor(workspace, executable, limits);
  return async (input, options) => {
    try {
      const result = await run(input, options);
      const [file] = result.output.length === 0 && !options?.args ? (result.made ?? []) : [];
      if (file) {
        workspace.note(
          `${oneLine(executable.name)} wrote to ${oneLine(file)}, but only standard output is judged`,
        );
      }
      return result;
    } catch (error) {
      workspace.fail(error);
      return NOT_RUN;
    }
  };
}
