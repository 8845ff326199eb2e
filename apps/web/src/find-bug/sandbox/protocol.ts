export interface RunRequest {
  readonly source: string;
  /** Without one, the program is only compiled. */
  readonly input?: string;
  /** For Python: the texts of the files that its arguments name. */
  readonly files?: readonly string[];
  readonly seconds: number;
}

/**
 * - "crash", "flood" and "syntax" would happen on a judge too.
 * - "time", "depth" and "memory" are limits of the browser, which a judge may not share.
 * - "unsupported" is something that a judge may have and the browser does not.
 */
export type TroubleKind =
  "crash" | "flood" | "syntax" | "time" | "depth" | "memory" | "unsupported";

export interface Trouble {
  readonly kind: TroubleKind;
  readonly message?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Ran {
  readonly output: string;
  readonly stderr: string;
  readonly seconds: number;
  readonly trouble?: Trouble;
  /** The worker is no longer as it was, and must not run anything else. */
  readonly spent?: boolean;
}

/** What a worker is started with. */
export interface Runtime {
  readonly code: Blob;
  readonly files: Readonly<Record<string, Blob>>;
}

export type WorkerMessage = { ready: true } | { failed: string } | Ran;

export const MOST_OUTPUT_MIB = 16;
