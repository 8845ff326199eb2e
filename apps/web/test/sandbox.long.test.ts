// The built workers in the built frame, on a host that sends no headers.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { folderWith, root } from "../../../scripts/test-support.js";
import { inBrowser, it, openPage } from "./browser.ts";
import { INPUT, RIGHT_JAVASCRIPT, RIGHT_PYTHON, SUM, TROUBLED } from "./sandbox-programs.ts";

const WEB = join(root, "dist/web");
const assets = readdirSync(join(WEB, "assets")).map((name) => `/assets/${name}`);
const asset = (pattern) => assets.find((path) => pattern.test(path));
const FILES = {
  javascript: { code: asset(/node\.worker/) },
  python: {
    code: asset(/python\.worker/),
    glue: asset(/\.mjs.*gzipped$/),
    wasm: asset(/\.wasm.*gzipped$/),
    library: asset(/\.zip.*gzipped$/),
  },
};

const leaks = [];
const host = createServer(({ url }, response) => {
  if (url.includes("leak")) leaks.push(url);
  const isFile = url === "/sandbox.html" || assets.includes(url);
  response.end(isFile ? readFileSync(join(WEB, url)) : "<!doctype html>");
});
host.on("upgrade", ({ url }, socket) => leaks.push(url) && socket.destroy());
await once(host.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${host.address().port}`;
afterAll(() => host.close());

/** Runs in the page. */
async function startWorker(addresses) {
  const blobs = {};
  for (const name in addresses) blobs[name] = await (await fetch(addresses[name])).blob();
  const frame = Object.assign(document.createElement("iframe"), {
    sandbox: "allow-scripts",
    src: "/sandbox.html",
  });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  let port = null;
  const next = () => new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
  return async (request) => {
    if (!port) {
      const { port1, port2 } = new MessageChannel();
      port = port1;
      frame.contentWindow.postMessage({ code: blobs.code, files: blobs }, "*", [port2]);
      const started = await next();
      if (started.failed) return started;
    }
    port.postMessage(request);
    const ran = await next();
    if (ran.spent) port = null;
    return ran;
  };
}

async function runnerOf(language, expected = []) {
  const { page } = await openPage(address, { expected });
  const worker = await page.evaluateHandle(startWorker, FILES[language]);
  return (source, seconds = 20) =>
    worker.evaluate((run, request) => run(request), { source, input: INPUT, seconds });
}

async function expectAsOnAJudge(run, right, troubled) {
  for (const [name, source] of Object.entries(right)) {
    // Twice, as the second must not see the first.
    for (const ran of [await run(source), await run(source)])
      expect([name, ran.failed, ran.trouble, ran.output]).toEqual([
        name,
        undefined,
        undefined,
        SUM,
      ]);
  }
  for (const [source, kind, line] of troubled) {
    const { trouble } = await run(source, kind === "time" ? 0.1 : 20);
    expect([source, trouble?.kind, trouble?.line ?? undefined]).toEqual([source, kind, line]);
  }
}

inBrowser("the sandbox", () => {
  it("runs JavaScript as Node does", async () => {
    // Firefox logs what one of the programs throws.
    const run = await runnerOf("javascript", [/property "a" of null/]);
    await expectAsOnAJudge(run, RIGHT_JAVASCRIPT, TROUBLED.javascript);

    const source = `console.log(5n, -0, [1, [2]], "a", null, Array(30).fill(7), "%s"); console.log()`;
    const folder = folderWith({ "a.cjs": source });
    const node = spawnSync(process.execPath, [join(folder, "a.cjs")], { encoding: "utf8" });
    expect((await run(source)).output).toBe(node.stdout);
  });

  it("runs Python as a judge does", async () => {
    await expectAsOnAJudge(await runnerOf("python"), RIGHT_PYTHON, TROUBLED.python);
  });

  it("reaches neither the network nor any storage", async () => {
    const run = await runnerOf("javascript", [/Content Security Policy|leak/]);
    // The worker's own accessors are gone, but a worker that it starts has them all.
    const attempts = `
      const tries = {
        fetch: () => fetch("${address}/leak", { mode: "no-cors" }),
        import: () => (0, eval)('import("${address}/leak.js")'),
        scripts: () => importScripts("${address}/leak.js"),
        request() { const it = new XMLHttpRequest(); it.open("GET", "${address}/leak", false); it.send(); },
        socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${address}/leak"), { onopen, onerror })),
        database: () => indexedDB.open("gridsmith"),
        cache: () => caches.open("gridsmith"),
        nothing() {},
      };
      (async () => {
        const worked = [];
        for (const name in tries) try { await tries[name](); worked.push(name); } catch {}
        postMessage(worked.join());
      })();`;
    const { output } = await run(`
      const worker = new Worker("data:text/javascript," + encodeURIComponent(${JSON.stringify(attempts)}));
      const timer = setInterval(() => {}, 1);
      worker.onmessage = ({ data }) => { console.log(data); clearInterval(timer); };`);
    expect([output, leaks]).toEqual(["nothing\n", []]);
  });
});
