// A launcher takes a run's streams by their paths, so a run that talks gets named pipes.
import { spawnSync } from "node:child_process";
import { closeSync, constants, existsSync, openSync } from "node:fs";
import { createServer, Socket } from "node:net";
import { PassThrough } from "node:stream";
import { UsageError } from "../../system/errors.ts";
import { IN_TEMPORARY_FOLDER } from "../workspace.ts";

/** Our ends of one process's standard input and output. */
export interface Pipes {
  readonly paths: { readonly input: string; readonly output: string };
  /** Ending it gives the process an end of file. Writing to it never fails. */
  readonly toProcess: PassThrough;
  /** It has ended once the process has, and `release` has been called. */
  readonly fromProcess: PassThrough;
  /** Says that the process has ended. */
  release(): void;
  close(): void;
}

/** What a side may write ahead of the other's reading: as much as a pipe holds on Kattis. */
const ROOM = { highWaterMark: 1 << 20 };
const NUDGE_EVERY_MS = 10;

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;

/** `stem` is the start of two paths, which a later run may use again. */
export function openPipes(stem: string): Pipes {
  const streams = { toProcess: new PassThrough(ROOM), fromProcess: new PassThrough() };
  const pipes = process.platform === "win32" ? windowsPipes(streams) : fifos(stem, streams);
  return { ...streams, ...pipes };
}

type Streams = Pick<Pipes, "toProcess" | "fromProcess">;

function feed(socket: Socket, from: PassThrough): Socket {
  from.on("end", () => socket.write("", () => socket.destroy())).pipe(socket, { end: false });
  // The process has gone, and what is sent to it is dropped.
  return socket.on("error", () => from.unpipe().resume());
}

function fifos(stem: string, { toProcess, fromProcess }: Streams): Omit<Pipes, keyof Streams> {
  const paths = { input: `${stem}.in`, output: `${stem}.out` };
  if (!existsSync(paths.output)) {
    const { status, error, stderr } = spawnSync("mkfifo", [paths.input, paths.output]);
    if (status !== 0) {
      throw new UsageError(`cannot ${IN_TEMPORARY_FOLDER}: ${error?.message ?? stderr}`.trim());
    }
  }
  const open = (path: string, mode: number) => openSync(path, mode | O_NONBLOCK);
  // We hold the process's own ends too, since a pipe forgets its content once nobody has it open.
  const held = [open(paths.input, O_RDONLY)];
  const writer = new Socket({ fd: open(paths.input, O_WRONLY), readable: false });
  const reader = new Socket({ fd: open(paths.output, O_RDONLY), writable: false });
  held.push(open(paths.output, O_WRONLY));
  feed(writer, toProcess);
  reader.pipe(fromProcess);
  // A process that opens its input after we have closed it would wait for a writer for ever.
  const nudge = setInterval(() => {
    try {
      if (writer.destroyed) closeSync(open(paths.input, O_WRONLY));
    } catch {
      // The command has ended and removed its temporary folder, before this run was seen to end.
    }
  }, NUDGE_EVERY_MS);
  const closeFrom = (index: number) => {
    clearInterval(nudge);
    for (const descriptor of held.splice(index)) closeSync(descriptor);
  };
  return {
    paths,
    release: () => closeFrom(1),
    close() {
      writer.destroy();
      reader.destroy();
      closeFrom(0);
    },
  };
}

function windowsPipes({ toProcess, fromProcess }: Streams): Omit<Pipes, keyof Streams> {
  const stem = String.raw`\\.\pipe\gridsmith-${crypto.randomUUID()}`;
  const paths = { input: `${stem}.in`, output: `${stem}.out` };
  let [writer, reader]: (Socket | undefined)[] = [];
  const servers = [
    createServer({ pauseOnConnect: true }, (socket) => {
      writer = feed(socket, toProcess);
    }).listen(paths.input),
    createServer((socket) => {
      reader = socket.on("error", () => fromProcess.end());
      socket.pipe(fromProcess);
    }).listen(paths.output),
  ];
  return {
    paths,
    release: () => reader ?? fromProcess.end(),
    close() {
      for (const socket of [writer, reader]) socket?.destroy();
      for (const server of servers) server.close();
    },
  };
}
