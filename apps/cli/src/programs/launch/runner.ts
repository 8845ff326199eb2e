import type { RunOptions } from "@gridsmith/testing/judge";
import type { Placement } from "@gridsmith/workbench/host";
import { excerpt, type ProcessEnd } from "@gridsmith/workbench/protocols";
import { attempt } from "../../system/errors.ts";
import { IN_TEMPORARY_FOLDER, type Workspace } from "../workspace.ts";
import { type Diagnose, failureOf, type Limits } from "./failure.ts";
import type { Launcher, Order } from "./launcher.ts";
import { hasProcessTable } from "./process-table.ts";
import { RunFiles } from "./run-files.ts";
import { Watch } from "./watch.ts";

export interface ProcessOptions extends RunOptions {
  /** Added to the command. */
  readonly args?: readonly string[];
  /** Pipes to use as standard input and output. They can serve only one process. */
  readonly streams?: Pick<Order, "input" | "output"> & { onStart(pid: number): void };
  /** Is called for each process that the run takes, to start it with more options. */
  readonly around?: (
    start: (more: ProcessOptions) => Promise<ProcessResult>,
  ) => Promise<ProcessResult>;
}

export interface ProcessResult extends ProcessEnd {
  readonly output: Buffer;
  readonly seconds: number;
  /** Files that it left in its own folder. */
  readonly made?: readonly string[];
}

export type RunProcess = (
  input: string | Uint8Array,
  options?: ProcessOptions,
) => Promise<ProcessResult>;

export interface Runnable extends Placement {
  readonly command: readonly string[];
  /** Each run starts in a folder of its own, and not in the user's. */
  readonly isolated?: boolean;
  /** The names in the user's folder that a run's own has links to. */
  readonly links?: readonly string[];
  readonly diagnose?: Diagnose;
  /** Standard error is for a program to read, and is not cut to what a person would. */
  readonly wholeErrors?: boolean;
}

/** What is kept of an output that passed its limit. */
const FLOOD_BYTES = 8192;
/** A full disk cuts an output at the end of a block. A run that confirms is checked in any case. */
const LEAST_BLOCK_BYTES = 512;
const MOST_KEPT_BYTES = 1 << 16;
const ERROR_EXCERPT = { lines: 50, characters: 8192 };

/**
 * Endless recursion takes a second or two to fill the stack. Once a program has been seen at it, runs
 * on small inputs are stopped sooner, unless they are the fresh ones that confirm a failure.
 */
const RUNAWAY = { inputBytes: 1 << 14, stack: 32 };

/** A parent that has had no run for this long is ended, or a class of programs would fill the memory. */
const IDLE_MS = 10_000;

interface Slot {
  readonly launch: Launcher;
  readonly files: RunFiles;
  idling?: NodeJS.Timeout;
}

/** Runs one program within its limits, any number of times and any number at once. */
export function createRunner(
  workspace: Workspace,
  runnable: Runnable,
  limits: Limits,
  newLauncher: (folder: string) => Launcher | Promise<Launcher>,
): RunProcess {
  const { command, isolated, outputFile, diagnose } = runnable;
  const free: Slot[] = [];
  const usersFolder = process.cwd();
  let hasRunAway = false;

  /** A slot whose files are still held from its last run, as Windows allows, is left behind. */
  function freeSlot(input: string | Uint8Array): Slot | undefined {
    const slot = free.pop();
    clearTimeout(slot?.idling);
    try {
      slot?.files.prepare(input);
      return slot;
    } catch {
      return undefined;
    }
  }

  async function newSlot(input: string | Uint8Array): Promise<Slot> {
    const files = new RunFiles(workspace.folder("run"), runnable, runnable.links);
    attempt(IN_TEMPORARY_FOLDER, () => files.prepare(input));
    return { files, launch: await newLauncher(files.folder) };
  }

  function release(slot: Slot): void {
    free.push(slot);
    slot.idling = setTimeout(() => {
      free.splice(free.indexOf(slot), 1);
      slot.launch.close?.();
    }, IDLE_MS).unref();
  }

  const run: RunProcess = async (input, { around, ...options } = {}) => {
    if (around) return around((more) => run(input, { ...options, ...more }));
    const { args = [], seconds = limits.patience, signal, fresh, streams } = options;
    workspace.signal.throwIfAborted();
    const slot = freeSlot(input) ?? (await newSlot(input));
    const { launch, files } = slot;
    const leash = {
      seconds,
      memory: limits.memory + (limits.runtimeMemory ?? 0),
      stack: hasRunAway && !fresh && input.length < RUNAWAY.inputBytes ? RUNAWAY.stack : undefined,
      outputBytes: limits.outputBytes(input.length + (options.answerLength ?? 0)),
      isInResident: limits.isInResident,
      mayWait: streams !== undefined,
    };
    const order = {
      command: [...command, ...args],
      folder: isolated ? files.folder : usersFolder,
      input: streams?.input ?? files.input,
      output: streams?.output ?? files.output,
      errors: files.errors,
    };

    const watch = new Watch(leash, files);
    const abort = () => watch.stop("abort");
    const signals = signal ? [workspace.signal, signal] : [workspace.signal];
    for (const each of signals) each.addEventListener("abort", abort);
    if (signals.some(({ aborted }) => aborted)) abort();
    const launched = launch(order, (pid) => {
      watch.follow(pid);
      streams?.onStart(pid);
    });
    const exit = await watch.until(launched).finally(() => {
      watch.close();
      for (const each of signals) each.removeEventListener("abort", abort);
    });

    const measured = watch.measure(exit);
    const [bytes, errors] = [files.outputBytes(), files.readErrors()];
    const output = files.readOutput(
      bytes > leash.outputBytes ? Math.min(bytes, FLOOD_BYTES) : bytes,
    );
    const mayBeCut = bytes <= leash.outputBytes && (fresh || bytes % LEAST_BLOCK_BYTES === 0);
    if (mayBeCut) attempt(IN_TEMPORARY_FOLDER, () => files.requireRoom());
    // A parent on Linux has ended all that the run started, so small files can serve again.
    const isSmall = input.length + bytes + errors.length < MOST_KEPT_BYTES;
    const { made, isClear } = files.clear(
      !isSmall || exit.seconds === undefined || !hasProcessTable(),
    );
    if (isClear && !exit.isLast) release(slot);
    const diagnosis = exit.status === 0 ? undefined : diagnose?.(errors);
    const missing = output ? undefined : outputFile;
    const fate = failureOf({ ...measured, outputBytes: bytes, diagnosis, missing }, limits, leash);
    hasRunAway ||= measured.isDeep && fate.failure?.verdict === "MLE";
    return {
      output: output ?? Buffer.of(),
      made,
      stderr: runnable.wholeErrors ? errors : excerpt(errors, ERROR_EXCERPT),
      status: exit.status,
      seconds: measured.seconds,
      memory: measured.memory,
      ...fate,
    };
  };
  return run;
}
