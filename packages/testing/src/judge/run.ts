import { SetupError } from "../setup-error.ts";

export type Text = string | Uint8Array;
export type Awaitable<T> = T | Promise<T>;

export interface Test {
  readonly name: string;
  readonly input: string;
  readonly answer?: string;
}

/** Wishes for one run. A `Run` that cannot honour one ignores it. */
export interface RunOptions {
  /** Start a new process, and not a copy of a warm one. */
  readonly fresh?: boolean;
  /** Stop the run once it has taken this long. The default is twice its time limit. */
  readonly seconds?: number;
  /** The length of a known answer, which a default limit on the output has to leave room for. */
  readonly answerLength?: number;
  /** Stops the run at once. An `AbortSignal` fits. */
  readonly signal?: {
    readonly aborted: boolean;
    addEventListener(type: "abort", listener: () => void): void;
    removeEventListener(type: "abort", listener: () => void): void;
  };
}

export interface RunResult {
  readonly output: Text;
  /** Set if the program took too much time or memory, crashed, or wrote too much. */
  readonly failure?: {
    readonly verdict: "TLE" | "MLE" | "RE" | "OLE";
    readonly reason: string;
    /** Where a sanitizer stopped it, and why. */
    readonly fault?: { readonly line: number; readonly what: string };
  };
  readonly stderr?: string;
  /** Processor time, where that can be measured. */
  readonly seconds?: number;
  /** The peak, in MiB. */
  readonly memory?: number;
  /** With "TLE": it ended by itself after `seconds`, and `output` is whole. */
  readonly finished?: boolean;
  /** With "TLE": the options stopped it before it reached its limit, so it is not at fault. */
  readonly cutOff?: boolean;
  /** With "TLE": it waits for what cannot come, so no machine would be quick enough. */
  readonly isStuck?: boolean;
  /** The verdict of an interactor, which stands in for any judgement of `output`. */
  readonly ruling?: { readonly verdict: "AC" | "WA" | "PE" | "FAIL"; readonly reason: string };
  /** What the program (`>`) and an interactor (`<`) wrote to each other, a line each. */
  readonly dialogue?: string;
}

/** Runs a program on one input. A string is its output, and an exception counts as a crash. */
export type Run = (input: string, options?: RunOptions) => Awaitable<string | RunResult>;

export async function runOnce(run: Run, input: string, options?: RunOptions): Promise<RunResult> {
  let result: string | RunResult;
  try {
    result = await run(input, options);
  } catch (error) {
    return { output: "", failure: { verdict: "RE", reason: `threw ${error}` } };
  }
  if (typeof result === "string") return { output: result };
  if (typeof result?.output === "string" || ArrayBuffer.isView(result?.output)) return result;
  if (result?.failure) return { ...result, output: "" };
  const got = result == null ? "nothing" : `a value of type ${typeof result}`;
  throw new SetupError(
    `run must return the program's output, as a string or as { output }, but it returned ${got}`,
  );
}

export function isCrash(run: RunResult | undefined): boolean {
  return run?.failure?.verdict === "RE" && !run.cutOff;
}
