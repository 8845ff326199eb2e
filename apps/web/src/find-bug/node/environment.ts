// biome-ignore-all lint/style/useNodejsImportProtocol: these are the browser's packages of those names.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { FILE_NAME, IMPORT } from "./compile.ts";
import type { EventLoop } from "./event-loop.ts";
import { fileSystem, type Write } from "./fs.ts";
import { ReadlineInterface } from "./readline.ts";
import { Stdin } from "./stdin.ts";

export interface NodeHost {
  readonly input: string;
  readonly loop: EventLoop;
  readonly write: Write;
  exit(code?: number): never;
  /** The program has asked for a part of Node that is not here. */
  lacks(name: string): never;
}

export interface Environment {
  readonly globals: Record<string, unknown>;
  readonly process: EventEmitter & { exitCode?: number };
}

/** The part of Node that contest programs use, made anew for each run. */
export function nodeEnvironment(host: NodeHost): Environment {
  const { input, loop, write } = host;
  /** A member that is missing here may be there in Node, so it must not look like a crash. */
  const partial = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get(target, key, self) {
        if (key === "default") return self;
        if (key in target || typeof key === "symbol" || key === "then" || key.startsWith("_"))
          return Reflect.get(target, key);
        return host.lacks(`${name}.${key}`);
      },
    });

  const stdin = new Stdin(input, loop);
  const process = Object.assign(new EventEmitter(), {
    ...processFacts(),
    stdin: partial("process.stdin", stdin),
    stdout: partial("process.stdout", writable(1, host)),
    stderr: partial("process.stderr", writable(2, host)),
    openStdin: () => stdin.resume(),
    exit: host.exit,
    nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]) =>
      queueMicrotask(() => task(...args)),
  });
  const fs = fileSystem(stdin, input.length, write, loop) as { promises: object };
  const readline = {
    createInterface: (...args: ConstructorParameters<typeof ReadlineInterface>) =>
      partial("readline", new ReadlineInterface(...args)),
  };
  const modules: Record<string, object> = {
    fs,
    "fs/promises": fs.promises,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    process,
    console: consoleOf(write),
    assert: Object.assign((value: unknown) => check(value), { ok: check }),
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    util: { format, inspect, TextDecoder, TextEncoder },
  };
  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    // Templates require modules that they never use.
    return partial(name, Object.hasOwn(modules, name) ? modules[name] : () => host.lacks(name));
  }
  const module = { exports: {} };
  const globals = {
    ...loop.globals(),
    Buffer,
    console: require("console"),
    process: require("process"),
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    __filename: `/${FILE_NAME}`,
    __dirname: "/",
    [IMPORT]: Object.assign(async (name: string) => require(name), {
      meta: { url: `file:///${FILE_NAME}`, main: true },
    }),
  };
  return { globals, process };
}

function check(value: unknown): void {
  if (!value) throw Object.assign(new Error("the assertion failed"), { name: "AssertionError" });
}

function processFacts() {
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]) => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const start = performance.now();
  return {
    argv: ["node", `/${FILE_NAME}`],
    execArgv: [],
    env: { ONLINE_JUDGE: "1" },
    platform: "linux",
    exitCode: undefined,
    cwd: () => "/",
    uptime: () => (performance.now() - start) / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  };
}

function writable(fd: 1 | 2, { write, loop }: NodeHost): object {
  function put(piece: unknown, ...rest: unknown[]): boolean {
    if (typeof piece !== "string" && !(piece instanceof Uint8Array))
      throw new TypeError(`The "chunk" argument must be a string or a Buffer, not ${typeof piece}`);
    write(fd, piece);
    const callback = rest.at(-1);
    if (typeof callback === "function") loop.add(() => callback());
    return true;
  }
  const end = (piece: unknown = "") => put(piece);
  const nothing = () => {};
  const members = { fd, isTTY: undefined, write: put, end, cork: nothing, uncork: nothing };
  return Object.assign(new EventEmitter(), members);
}

function consoleOf(write: Write): object {
  // Its frames are the browser's, and in Firefox they hide the message.
  const withoutStack = (value: unknown) => (value instanceof Error ? String(value) : value);
  const printer =
    (descriptor: 1 | 2) =>
    (...values: unknown[]) =>
      write(descriptor, `${format(...values.map(withoutStack))}\n`);
  const [log, error] = [printer(1), printer(2)];
  const assert = (value: unknown) => value || error("Assertion failed");
  return { log, info: log, debug: log, error, warn: error, trace: error, assert };
}
