import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { listedProblem } from "./document.ts";
import { largeInput } from "./reading.ts";

/** How the solving of a large input stands. */
export type Background =
  | { readonly state: "solving"; readonly percent: number }
  | { readonly state: "cancelled" }
  | { readonly state: "failed"; readonly message: string }
  | {
      readonly state: "done";
      readonly answer: Blob;
      readonly preview: string;
      readonly cases: number;
      readonly warnings: readonly string[];
    };

const current = signal<Background | undefined>();
let worker: Worker | undefined;

export const background: ReadonlySignal<Background | undefined> = current;

export function restart(): void {
  stopWorker();
  const input = largeInput.value;
  current.value = input === undefined ? undefined : { state: "solving", percent: 0 };
  if (input === undefined) return;
  worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Background>) => {
    current.value = data;
    if (data.state !== "solving") stopWorker();
  };
  worker.onerror = () => {
    current.value = {
      state: "failed",
      message: "The solver could not be loaded. Check the connection.",
    };
  };
  worker.postMessage({ problem: listedProblem.value?.id, input: new Blob([input]) });
}

function stopWorker(): void {
  if (!worker) return;
  worker.onmessage = null;
  worker.terminate();
}

export function cancel(): void {
  stopWorker();
  current.value = { state: "cancelled" };
}

// Keeps a worker on whichever input is too large to solve at once.
effect(restart);
