import { oneLine } from "@gridsmith/io";
import type { Run } from "@gridsmith/testing/judge";
import {
  DEFAULT_LIMITS,
  type JobArgs,
  type JobJudges,
  type Placement,
  type ProblemLimits,
  type TestArgs,
} from "@gridsmith/workbench/host";
import { languageOf } from "@gridsmith/workbench/languages";
import { asChecker, asTrusted } from "@gridsmith/workbench/protocols";
import type { BUILD_OPTIONS, LIMIT_OPTIONS, OptionsOf, REFERENCE_OPTIONS } from "../options.ts";
import { checkerCalls } from "./checker.ts";
import { type ProcessLimits, runnerFor } from "./choose-launcher.ts";
import { executableFor } from "./command.ts";
import { joined, type Talker } from "./interactor.ts";
import type { SourceToBuild } from "./languages/language.ts";
import { commandWords } from "./languages/tool.ts";
import type { ProcessResult, RunProcess } from "./launch/runner.ts";
import { misplacement, strayGuard, usablePlacement } from "./named-files.ts";
import { prepareValidators } from "./validators.ts";
import type { Workspace } from "./workspace.ts";

const MIB: number = 2 ** 20;
const HELPER = { seconds: 10, memory: 4096, outputBytes: 64 * MIB };

/** A job's arguments, and those that only processes have a use for. */
export type ProcessArgs = JobArgs &
  OptionsOf<typeof BUILD_OPTIONS & typeof LIMIT_OPTIONS & typeof REFERENCE_OPTIONS> &
  Pick<SourceToBuild, "isScratch">;

/** A source file or a command, run within the problem's limits. */
export async function prepareSolution(
  workspace: Workspace,
  words: readonly string[],
  { seconds, memory, output, judgeSeconds: allowed, ...placement }: ProblemLimits,
  args: ProcessArgs,
): Promise<Run> {
  const limits = {
    seconds,
    // A run that ends within twice the limit may well pass on the judge's machine.
    patience: 2 * seconds,
    memory,
    stack: memory,
    isJudged: true,
    outputBytes: (test: number) => (output ? output * MIB : 8 * MIB + 2 * test),
  };
  const sanitize = args.sanitize && languageOf(words[0])?.toolchain?.by === "gcc";
  if (args.sanitize && !sanitize) {
    workspace.note(`--sanitize is for C and C++ files, so ${oneLine(words[0])} runs without it`);
  }
  const roomy = { ...limits, patience: seconds, memory: Math.max(HELPER.memory, memory) };
  if (args.isScratch) return prepare(workspace, words, args, sanitize ? roomy : limits, placement);
  const [plain, checked, interactor] = await Promise.all([
    prepare(workspace, words, { ...args, sanitize: false }, limits, placement),
    sanitize && prepare(workspace, words, args, roomy, placement),
    prepareInteractor(workspace, args),
  ]);
  const alone = checked ? sanitized(workspace, checked, plain, memory) : plain;
  const run = interactor ? joined(workspace, { run: alone, limits }, interactor, args) : alone;
  if (allowed === undefined) return run;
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
function sanitized(
  workspace: Workspace,
  checked: RunProcess,
  plain: RunProcess,
  memory: number,
): RunProcess {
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
  args: ProcessArgs,
): Promise<RunProcess> {
  const { memoryLimit = 0, cflags, python } = args;
  const { inputFile, outputFile } = args;
  return prepare(
    workspace,
    commandWords(`--${option}`, text),
    { cflags, python, withoutJudgeMacro: args.withoutJudgeMacro },
    {
      ...helperTime(args),
      memory: Math.max(HELPER.memory, memoryLimit),
      stack: Math.max(DEFAULT_LIMITS.memory, memoryLimit),
      outputBytes: () => Math.max(HELPER.outputBytes, (args.outputLimit ?? 0) * MIB),
    },
    option === "reference" ? { inputFile, outputFile, mayUseStreams: true } : {},
  );
}

function helperTime({
  referenceTimeLimit: seconds = HELPER.seconds,
}: ProcessArgs): Talker["limits"] {
  return { seconds, patience: seconds };
}

const interactors = new WeakMap<Workspace, Promise<RunProcess>>();

/** It is built once, for all the programs that talk to it. */
async function prepareInteractor(
  workspace: Workspace,
  args: ProcessArgs,
): Promise<Talker | undefined> {
  if (args.interactor === undefined) return undefined;
  const run =
    interactors.get(workspace) ?? prepareHelper(workspace, "interactor", args.interactor, args);
  interactors.set(workspace, run);
  return { run: await run, limits: helperTime(args) };
}

/** The reference, the checker and the validator, for those of them that the options name. */
export async function prepareJudges(workspace: Workspace, args: ProcessArgs): Promise<JobJudges> {
  const helper = (role: "reference" | "checker", text = args[role]) =>
    text === undefined ? undefined : prepareHelper(workspace, role, text, args);
  const [reference, checker, validating] = await Promise.all([
    helper("reference"),
    helper("checker"),
    prepareValidators(args, (text) => prepareHelper(workspace, "validator", text, args)),
  ]);
  const checkerWith = (more?: readonly string[]) =>
    checker && asChecker(checkerCalls(workspace, checker, more), args.protocol);
  // One that has no arguments is kept, with what it has learnt of its protocol.
  const plain = checkerWith();
  const on = (test: TestArgs): JobJudges => ({
    answers: test.answers,
    strict: test.strict,
    letterCase: test.letterCase,
    tolerance: test.tolerance,
    checker: test.checkerArgs?.length ? checkerWith(test.checkerArgs) : plain,
    ...validating(test),
  });
  const interactor = reference && (await prepareInteractor(workspace, args));
  return {
    ...on(args),
    on: (test) => (args.protocol === "kattis" ? withFinalSay(on(test)) : on(test)),
    reference: interactor
      ? asTrusted(joined(workspace, { run: reference, limits: helperTime(args) }, interactor, args))
      : reference,
    runsAreRuled: args.interactor !== undefined && args.checker === undefined,
  };
}

/** A Kattis package's answer file holds whatever its validator wants, such as only the best score. */
function withFinalSay({ checker, ...judges }: JobJudges): JobJudges {
  return {
    ...judges,
    checker: checker && (async (...given) => ({ ...(await checker(...given)), isFinal: true })),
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
  { cflags, python, sanitize, isScratch, withoutJudgeMacro }: ProcessArgs,
  limits: ProcessLimits,
  given: Placement,
): Promise<RunProcess> {
  const { memory, stack } = limits;
  const placement = usablePlacement(workspace, given);
  const settings = {
    workspace,
    cflags,
    python,
    sanitize,
    isScratch,
    withoutJudgeMacro,
    memory,
    stack,
  };
  const executable = await executableFor(words, settings, placement);
  const run = runnerFor(workspace, executable, limits);
  const refuseStray = strayGuard(executable);
  return async (input, options) => {
    try {
      const result = await run(input, options);
      refuseStray(result);
      const note = !options?.args && misplacement(executable.name, placement, result);
      if (note) workspace.note(note);
      return result;
    } catch (error) {
      workspace.fail(error);
      return NOT_RUN;
    }
  };
}
