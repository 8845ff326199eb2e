import glue from "pyodide/pyodide.asm.mjs?gzipped";
import wasm from "pyodide/pyodide.asm.wasm?gzipped";
import library from "pyodide/python_stdlib.zip?gzipped";
import type { PageLanguage } from "../state/programs.ts";
import nodeWorker from "./node/node.worker.ts?worker&url";
import pythonWorker from "./python/python.worker.ts?worker&url";
import { Sandbox } from "./sandbox/sandbox.ts";

const PYODIDE_BYTES: number = glue.bytes + wasm.bytes + library.bytes;

const ADDRESSES: Record<PageLanguage, Record<string, string>> = {
  javascript: { code: nodeWorker },
  python: { code: pythonWorker, glue: glue.address, wasm: wasm.address, library: library.address },
};

/** Python takes seconds to start again, so it is worth waiting for. */
const GRACE_SECONDS: Record<PageLanguage, number> = { javascript: 0.3, python: 3 };

const sandboxes = new Map<PageLanguage, Promise<Sandbox>>();

/**
 * The one sandbox of a language, started. It can fetch nothing, so its files are fetched for it.
 * `onDownload` is told what share of Python has come.
 */
export async function sandboxFor(
  language: PageLanguage,
  onDownload: (share: number) => void,
): Promise<Sandbox> {
  let loading = sandboxes.get(language);
  if (!loading) {
    loading = load(language, onDownload);
    loading.catch(() => sandboxes.delete(language));
    sandboxes.set(language, loading);
  }
  const sandbox = await loading;
  await sandbox.start();
  return sandbox;
}

async function load(language: PageLanguage, onDownload: (share: number) => void): Promise<Sandbox> {
  let bytes = 0;
  const onPiece = (length: number) => {
    bytes += length;
    if (language === "python") onDownload(Math.min(1, bytes / PYODIDE_BYTES));
  };
  const { code, ...files } = Object.fromEntries(
    await Promise.all(
      Object.entries(ADDRESSES[language]).map(
        async ([name, address]) => [name, await fetchBlob(address, onPiece)] as const,
      ),
    ),
  );
  return new Sandbox({ code, files }, GRACE_SECONDS[language]);
}

async function fetchBlob(address: string, onPiece: (length: number) => void): Promise<Blob> {
  const { ok, status, body } = await fetch(address);
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      onPiece(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}
