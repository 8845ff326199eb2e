// biome-ignore-all lint/style/useNodejsImportProtocol: this is the browser's package of that name.
import { EventEmitter } from "events";
import type { Stdin } from "./stdin.ts";

interface Output {
  write(text: string): unknown;
}

/** What `readline.createInterface` gives, where the input is not a terminal. */
export class ReadlineInterface extends EventEmitter {
  closed = false;
  private readonly input: Stdin;
  private readonly output?: Output;
  private promptText: string;
  private unfinished = "";
  private answer?: (line: string) => void;

  constructor(first: Stdin | { input: Stdin; output?: Output; prompt?: string }, output?: Output) {
    super();
    const options = first instanceof EventEmitter ? { input: first, output, prompt: "> " } : first;
    this.input = options.input;
    this.output = options.output;
    this.promptText = options.prompt ?? "> ";
    this.input.on("data", (piece) => {
      const lines = (this.unfinished + piece).split(/\r?\n/);
      this.unfinished = lines.pop() as string;
      for (const line of lines) this.deliver(line);
    });
    this.input.on("end", () => {
      if (this.unfinished) this.deliver(this.unfinished);
      this.close();
    });
  }

  /** Takes a callback as in `readline`, and gives a promise as in `readline/promises`. */
  question(prompt: string, callback?: (line: string) => void): Promise<string> {
    this.output?.write(prompt);
    return new Promise((resolve) => {
      this.answer = callback ?? resolve;
    });
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    let wake = () => {};
    this.on("line", (line) => lines.push(line) && wake()).on("close", () => wake());
    const isOpen = () => !this.closed;
    return (async function* () {
      while (lines.length > 0 || isOpen()) {
        if (lines.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        yield* lines.splice(0);
      }
    })();
  }

  private deliver(line: string): void {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}
