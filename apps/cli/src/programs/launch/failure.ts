import type { RunResult } from "@gridsmith/testing/judge";
import type { Leash, Measured } from "./watch.ts";

export interface Limits {
  /** Of processor time. */
  readonly seconds: number;
  /** The seconds after which a run is stopped, unless its options say otherwise. */
  readonly patience: number;
  /** MiB. */
  readonly memory: number;
  /** MiB more, for a runtime that is itself told to keep the program within `memory`. */
  readonly runtimeMemory?: number;
  /** As in `Leash`. */
  readonly isInResident?: boolean;
  /** By the size of the input, and of its answer if that is known. */
  outputBytes(testBytes: number): number;
}

type Failure = NonNullable<RunResult["failure"]>;

/** Reads the cause of a crash from standard error, where a language has a way to. */
export type Diagnose = (stderr: string) => Failure | undefined;

interface Ended extends Measured {
  readonly outputBytes: number;
  readonly diagnosis?: Failure;
  /** The output file, if there should be one and is none. */
  readonly missing?: string;
}

const rounded = (value: number) => Number(value.toPrecision(3));

/** What went wrong with a run, if anything did. */
export function failureOf(
  { status, signal, seconds, memory = 0, stopped, isDeep, outputBytes, diagnosis, missing }: Ended,
  limits: Limits,
  leash: Leash,
): Pick<RunResult, "failure" | "finished" | "cutOff"> {
  const failed = (verdict: Failure["verdict"], reason: string) => ({
    failure: { verdict, reason },
  });
  if (outputBytes > leash.outputBytes) {
    return failed("OLE", `wrote over ${rounded(leash.outputBytes / 2 ** 20)} MiB`);
  }
  if (memory > leash.memory || stopped === "memory") {
    const where = isDeep ? ", most of it stack, as endless recursion does" : "";
    return failed("MLE", `used over ${limits.memory} MiB of memory${where}`);
  }
  if (stopped) {
    const isEarly = stopped === "abort" || leash.seconds < limits.seconds;
    if (isEarly && seconds <= limits.seconds) {
      return { ...failed("TLE", `was stopped after ${rounded(seconds)} s`), cutOff: true };
    }
    const how = stopped === "idle" ? ", asleep or waiting" : "";
    return failed("TLE", `ran for over ${limits.seconds} s${how}`);
  }
  if (diagnosis) return { failure: diagnosis };
  if (signal) return failed("RE", `was killed by ${signal}`);
  if (status !== 0) return failed("RE", `exited with code ${status}`);
  if (missing) return failed("RE", `ended without writing ${missing}`);
  if (seconds <= limits.seconds) return {};
  const reason = `ran for over ${limits.seconds} s: it took ${rounded(seconds)} s`;
  return { ...failed("TLE", reason), finished: true };
}
