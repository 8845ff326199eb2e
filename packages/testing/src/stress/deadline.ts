// Node and browsers both have these, but the language's own typings do not.
declare function setTimeout(callback: () => void, milliseconds: number): unknown;
declare function setInterval(callback: () => void, milliseconds: number): unknown;
declare function clearInterval(timer: unknown): void;

const POLL_MS = 25;
const LONGEST_BUSY_MS = 40;

/** A signal that aborts after some seconds, or with its parent, which may be a bare flag. */
export class Deadline {
  private readonly seconds: number | (() => number);
  private readonly start = Date.now();
  private readonly parent?: { readonly aborted: boolean };
  private readonly listeners = new Set<() => void>();
  private timer: unknown;
  private isEnded = false;

  /** Given as a function, the time may grow until it has run out. */
  constructor(seconds: number | (() => number), parent?: { readonly aborted: boolean }) {
    this.seconds = seconds;
    this.parent = parent;
  }

  get limit(): number {
    return typeof this.seconds === "number" ? this.seconds : this.seconds();
  }

  get remaining(): number {
    return Math.max(0, this.limit - this.elapsed);
  }

  get elapsed(): number {
    return (Date.now() - this.start) / 1000;
  }

  get aborted(): boolean {
    this.isEnded ||= this.remaining === 0;
    return this.isEnded || this.parent?.aborted === true;
  }

  end(): void {
    this.isEnded = true;
  }

  addEventListener(_type: "abort", listener: () => void): void {
    if (this.listeners.size === 0) this.timer = setInterval(() => this.poll(), POLL_MS);
    this.listeners.add(listener);
  }

  removeEventListener(_type: "abort", listener: () => void): void {
    if (this.listeners.delete(listener) && this.listeners.size === 0) clearInterval(this.timer);
  }

  /** The work's result, or undefined once the time is up, even if the work ignores its signal. */
  race<T>(work: T | Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const giveUp = () => resolve(undefined);
      this.addEventListener("abort", giveUp);
      Promise.resolve(work)
        .then((result) => resolve(this.aborted ? undefined : result), reject)
        .finally(() => this.removeEventListener("abort", giveUp));
    });
  }

  private poll(): void {
    if (!this.aborted) return;
    for (const listener of this.listeners) {
      this.removeEventListener("abort", listener);
      listener();
    }
  }
}

/** A function to await between steps. It lets signals and messages through every so often. */
export function breather(): () => Promise<void> {
  let last = Date.now();
  return async () => {
    if (Date.now() - last < LONGEST_BUSY_MS) return;
    await new Promise<void>((resolve) => setTimeout(resolve, 0));
    last = Date.now();
  };
}
