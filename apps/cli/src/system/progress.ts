import { isatty } from "node:tty";
import { statusLine } from "./terminal.ts";

/** Work that ends sooner than this, or keeps printing, shows no bar. */
const QUIET_MS = 300;

export interface Progress {
  /** `fraction` is undefined where the end is not known. */
  update(fraction: number | undefined, note: string): void;
  stop(): void;
}

/** A bar on standard error if that is a terminal. It needs no event loop to move. */
export async function startProgress(): Promise<Progress> {
  if (!isatty(2) || process.env.TERM === "dumb") return { update() {}, stop() {} };
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: ({ barsize = 0 }, { progress }, { note, known }) => {
      const filled = "█".repeat(Math.round(progress * barsize)).padEnd(barsize, "░");
      const line = known ? `${filled} ${Math.floor(progress * 100)}%  ${note}` : note;
      return line.slice(0, (process.stderr.columns || 80) - 1);
    },
    barsize: 24,
    clearOnComplete: true,
    // Otherwise it turns wrapping off, and an interrupted run would leave the terminal so.
    linewrap: true,
  });
  let quietSince = Date.now();
  let shown = false;
  const stop = () => {
    if (shown) bar.stop();
    shown = false;
    quietSince = Date.now();
  };
  statusLine.clear = stop;
  return {
    stop,
    update(fraction, note) {
      const payload = { note, known: fraction !== undefined };
      if (shown) bar.update(fraction ?? 0, payload);
      else if (Date.now() - quietSince > QUIET_MS) {
        bar.start(1, fraction ?? 0, payload);
        shown = true;
      }
    },
  };
}

/** Does `work` with a bar that is gone by the time it ends. */
export async function withProgress<T>(
  work: (update: Progress["update"]) => Promise<T>,
): Promise<T> {
  const { update, stop } = await startProgress();
  return work(update).finally(stop);
}
