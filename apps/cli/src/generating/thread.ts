import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Problem } from "@gridsmith/testing";
import type { GenerateOptions } from "@gridsmith/testing/generate";
import type { Test } from "@gridsmith/testing/judge";
import type { Workspace } from "../programs/workspace.ts";
import type { Message, SuiteOrder } from "./worker.ts";

type Options = Pick<GenerateOptions, "seed" | "validator" | "onBounds"> &
  Pick<SuiteOrder, "single">;

/**
 * A problem's suite, built on another thread: one board can take seconds, and this thread has to
 * hear Ctrl-C meanwhile. A test is built only once it is asked for, so never beside a timed run.
 */
export async function* generatedTests(
  { signal, warn }: Workspace,
  { id, format }: Problem,
  { seed, single, validator, onBounds }: Options,
): AsyncGenerator<Test, undefined> {
  const job: SuiteOrder = { id, format, seed, single, hasValidator: validator !== undefined };
  const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: job });
  // The loop throws the worker's error. One that comes after the loop has ended is of no interest.
  worker.on("error", () => {});
  try {
    for await (const event of on(worker, "message", { signal })) {
      const message: Message = event[0];
      if (message.kind === "done") return;
      if (message.kind === "test") yield message.test;
      if (message.kind === "warning") warn(message.text);
      if (message.kind === "bounds") onBounds?.(message.bounds);
      worker.postMessage(message.kind === "candidate" && (await validator?.(message.input)));
    }
  } finally {
    await worker.terminate();
  }
}
