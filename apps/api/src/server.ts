import { once } from "node:events";
import { createServer, type Server, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Logger } from "pino";
import { createApp } from "./app.ts";
import { InFlight, oneAtATime } from "./connections.ts";
import { Pool } from "./pool.ts";
import { problemDetails } from "./refusal.ts";
import type { ServerSettings } from "./settings.ts";

/** How often Node looks for requests that are late. Its own 30 s would let the idle time-out come first. */
const CHECK_MS = 500;

export interface RunningServer {
  readonly url: string;
  /** Takes no more requests, and resolves when those in flight are done. */
  stop(): Promise<void>;
}

export async function startServer(settings: ServerSettings, log: Logger): Promise<RunningServer> {
  const pools = {
    problem: new Pool("problem", settings, log),
    format: new Pool("format", settings, log),
  };
  const app = createApp(settings, pools, log);
  const inFlight = new InFlight();
  const receiveMs = Math.ceil(settings.receiveSeconds * 1000);
  const server = createServer(
    { requestTimeout: receiveMs, headersTimeout: receiveMs, connectionsCheckingInterval: CHECK_MS },
    oneAtATime((request, response) => {
      inFlight.add(response);
      app(request, response);
    }),
  );
  server.timeout = receiveMs + 2 * CHECK_MS + settings.maxSeconds * 1000;
  server.on("clientError", refuseMalformedHttp);
  await listen(server, settings);

  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
    async stop() {
      await inFlight.drain(server);
      await Promise.all([pools.problem.close(), pools.format.close()]);
    },
  };
}

async function listen(server: Server, { port, host }: ServerSettings): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Error(`port ${port} on ${host} is in use; choose another with --port`);
    throw new Error(`cannot listen on ${host}, port ${port}: ${message}`);
  }
}

const CLIENT_ERRORS: Record<string, number> = {
  HPE_HEADER_OVERFLOW: 431,
  ERR_HTTP_REQUEST_TIMEOUT: 408,
};

/** These never reach express, but their replies should look like every other error. */
function refuseMalformedHttp({ code = "" }: NodeJS.ErrnoException, socket: Duplex): void {
  const why =
    code === "ERR_HTTP_REQUEST_TIMEOUT" ? "took too long to arrive" : "could not be read as HTTP";
  const { status, type, body } = problemDetails(CLIENT_ERRORS[code] ?? 400, `the request ${why}`);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: ${type}\r\nContent-Length: ${body.length}`;
  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroy();
}
