import {
  appendFileSync,
  closeSync,
  constants,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { toText } from "@gridsmith/io";
import type { Placement } from "@gridsmith/workbench/host";
import { statsOf } from "../../system/inputs.ts";

/** What is read of each end of standard error. */
const END_BYTES = 1 << 16;
/** Past this, the middle of standard error is dropped while the program runs. */
const MOST_ERROR_BYTES = 1 << 26;
/** More than what is left of a file's last block. */
const PROBE: Buffer = Buffer.alloc(1 << 13);

/**
 * The streams of one run at a time. They are real files, as on a judge: solutions map their input or
 * open /dev/stdout, and none has to wait for us to read a pipe.
 */
export class RunFiles {
  readonly input: string;
  readonly output: string;
  readonly errors: string;
  /** Empty at the start of each run, but for a named input file and the links. */
  readonly folder: string;
  private readonly placement: Placement;
  private readonly links: ReadonlySet<string>;
  /** The links that the folder lacks: at first all, and then those that a run has removed. */
  private unlinked: Set<string>;
  /** The two ends of what was dropped from standard error. */
  private dropped?: { start: Buffer; end: Buffer };

  constructor(home: string, placement: Placement = {}, links: readonly string[] = []) {
    this.placement = placement;
    this.links = this.unlinked = new Set(links);
    [this.input, this.output, this.errors, this.folder] = ["in", "out", "err", "run"].map((name) =>
      join(home, name),
    );
    mkdirSync(this.folder);
  }

  prepare(input: string | Uint8Array): void {
    const { inputFile, mayUseStreams } = this.placement;
    for (const name of this.unlinked) symlinkSync(resolve(name), join(this.folder, name));
    if (inputFile) writeFileSync(join(this.folder, inputFile), input);
    overwrite(this.input, !inputFile || mayUseStreams ? input : "");
    for (const path of [this.output, this.errors]) closeSync(openSync(path, "w"));
    this.dropped = undefined;
  }

  /** The most that it wrote to one place, of those that the output limit covers. */
  outputBytes(): number {
    return Math.max(statSync(this.output).size, this.namedOutput()?.size ?? 0);
  }

  /** Up to `most` bytes of the output that is judged. Undefined if the named file is missing. */
  readOutput(most: number): Buffer | undefined {
    const { outputFile, mayUseStreams } = this.placement;
    const named = this.namedOutput();
    if (!outputFile || (mayUseStreams && !named?.size)) return readPart(this.output, 0, most);
    return named && readPart(named.path, 0, most);
  }

  private namedOutput(): { path: string; size: number } | undefined {
    if (!this.placement.outputFile) return undefined;
    const path = join(this.folder, this.placement.outputFile);
    const stats = statsOf(path);
    return stats?.isFile() ? { path, size: stats.size } : undefined;
  }

  /**
   * Throws if the output could not have been longer. Few programs look whether a write has failed, so
   * a full disk would pass for a wrong answer. Call it once the output has been read.
   */
  requireRoom(): void {
    appendFileSync(this.output, PROBE);
  }

  /** Keeps a program that never stops writing to standard error from filling the disk. */
  trimErrors(): void {
    const { size } = statSync(this.errors);
    if (size <= MOST_ERROR_BYTES) return;
    const start = this.dropped?.start ?? readPart(this.errors, 0, END_BYTES);
    this.dropped = { start, end: readPart(this.errors, size - END_BYTES, END_BYTES) };
    truncateSync(this.errors);
  }

  /** Standard error; if it is long, its start and its end. */
  readErrors(): string {
    const { size } = statSync(this.errors);
    const { start = readPart(this.errors, 0, Math.min(size, END_BYTES)), end } = this.dropped ?? {};
    const from = Math.max(end ? 0 : start.length, size - END_BYTES);
    return toText(
      Buffer.concat([start, end ?? Buffer.of(), readPart(this.errors, from, size - from)]),
    );
  }

  /**
   * Empties the folder but for its links, and gives the names of the files that the program made unasked. The streams go
   * too where a process may have outlived the run. Unless `isClear`, no other run may use these files.
   */
  clear(withStreams: boolean): { made: string[]; isClear: boolean } {
    const { inputFile, outputFile } = this.placement;
    let made: string[] = [];
    try {
      this.unlinked = new Set(this.links);
      const left = readdirSync(this.folder, { withFileTypes: true })
        .filter((entry) => !(entry.isSymbolicLink() && this.unlinked.delete(entry.name)))
        .map(({ name }) => name);
      made = left.filter((name) => name !== inputFile && name !== outputFile);
      for (const name of left) rmSync(join(this.folder, name), { recursive: true, force: true });
      if (withStreams) for (const path of [this.input, this.output, this.errors]) unlinkSync(path);
      return { made, isClear: true };
    } catch {
      return { made, isClear: false };
    }
  }
}

/** A file that is emptied before it is written goes to the disk at once, on some file systems. */
function overwrite(path: string, content: string | Uint8Array): void {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_CREAT);
  try {
    writeFileSync(descriptor, content);
    ftruncateSync(descriptor, Buffer.byteLength(content));
  } finally {
    closeSync(descriptor);
  }
}

function readPart(path: string, from: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  if (length === 0) return bytes;
  const descriptor = openSync(path, "r");
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, from));
  } finally {
    closeSync(descriptor);
  }
}
