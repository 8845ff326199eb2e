import type { Ran, RunRequest, Runtime, WorkerMessage } from "./protocol.ts";

export type RunSource = (request: RunRequest) => Ran | Promise<Ran>;

/** The worker's side of the sandbox. The "start" event comes from the loader in sandbox.html. */
export function serve(start: (files: Runtime["files"]) => RunSource | Promise<RunSource>): void {
  addEventListener("start", async (event) => {
    const { data, ports } = event as MessageEvent<Runtime["files"]>;
    const [port] = ports;
    const reply = async (work: () => WorkerMessage | Promise<WorkerMessage>) => {
      try {
        port.postMessage(await work());
      } catch (error) {
        port.postMessage({ failed: String(error) });
      }
    };
    await reply(async () => {
      const run = await start(data);
      port.onmessage = (request) => reply(() => run(request.data));
      return { ready: true };
    });
  });
}
