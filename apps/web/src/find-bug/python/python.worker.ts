import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { Capture } from "../sandbox/capture.ts";
import type { Runtime, Trouble } from "../sandbox/protocol.ts";
import { type RunSource, serve } from "../sandbox/serve.ts";
import likeAJudge from "./like_a_judge.py?raw";
import runner from "./runner.py?raw";

const MOST_MEMORY_BYTES: number = 2 ** 30;
const WASM_PAGE_BYTES: number = 2 ** 16;
/** What runner.py listens for. */
const SIGUSR1 = 10;
const POLLS_PER_CLOCK_READING = 32;

serve(async (files): Promise<RunSource> => {
  limitMemory();
  // Pyodide logs a stack overflow at length, and it is reported to the user anyway.
  console.error = console.warn = () => {};
  const pyodide = await startPyodide(files);
  let capture = new Capture();
  let deadline = Number.POSITIVE_INFINITY;
  const writer = (descriptor: 1 | 2) => ({
    write(bytes: Uint8Array) {
      capture.write(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  pyodide.FS.writeFile("like_a_judge.py", likeAJudge);
  pyodide.FS.writeFile("runner.py", runner);
  const { run } = pyodide.pyimport("runner");
  interruptWhen(pyodide, () => capture.flooded || performance.now() > deadline);

  return ({ source, input, files = [], seconds }) => {
    capture = new Capture();
    const start = performance.now();
    deadline = start + seconds * 1000;
    let trouble: Trouble | undefined;
    let spent = false;
    try {
      trouble = JSON.parse(run(source, input, ...files)) ?? undefined;
    } catch (error) {
      // Python does not survive an overflow of the browser's own stack.
      const deep = /call stack|too much recursion/i.test(String(error));
      trouble = deep ? { kind: "depth" } : { kind: "unsupported", message: String(error) };
      spent = true;
    }
    const end = performance.now();
    // The program may have caught the interruption.
    if (capture.flooded) trouble = { kind: "flood", line: trouble?.line };
    else if (end > deadline && !spent && trouble?.kind !== "depth")
      trouble = { kind: "time", line: trouble?.line };
    return { ...capture.texts(), seconds: (end - start) / 1000, trouble, spent };
  };
});

const unpacked = (file: Blob) =>
  new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

async function startPyodide(files: Runtime["files"]): Promise<PyodideAPI> {
  const [glue, wasm, library] = await Promise.all(
    [files.glue, files.wasm, files.library].map(unpacked),
  );
  // Pyodide knows only how to fetch its files.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const script = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  return loadPyodide({
    indexURL: "https://pyodide.invalid/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: (await import(/* @vite-ignore */ script)).default,
    env: { ONLINE_JUDGE: "1" },
  });
}

/** A refusal to grow becomes Python's MemoryError, where a phone would have lost the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_MEMORY_BYTES)
      throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Python polls its interrupt buffer, which another thread could write only on a host that sends
 * special headers. A getter needs none, and spares the seconds that a new worker takes to start.
 */
function interruptWhen(pyodide: PyodideAPI, isOver: () => boolean): void {
  let polls = 0;
  const buffer = {
    get 0() {
      return ++polls % POLLS_PER_CLOCK_READING === 0 && isOver() ? SIGUSR1 : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
}
