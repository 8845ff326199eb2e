import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { oneLine } from "@gridsmith/io";
import { reasonOf, UsageError } from "../system/errors.ts";

/** The extension posts to all of these. The last two are CP Editor's and cph's. */
const COMPANION_PORTS = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
const MOST_MIB = 8;
const REQUEST_MS = 10_000;
const MOST_CONNECTIONS = 64;

interface Receiver {
  /** Throws a `CompanionRefusal` if the body is no problem. */
  receive(body: Uint8Array): void;
  onRefused(reason: string): void;
  /** The reply to a received problem has been sent. */
  onReplied(): void;
}

export class CompanionRefusal extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** Listens on loopback: on `port`, or else on the first of the extension's ports that is free. */
export async function serveCompanion(receiver: Receiver, port?: number): Promise<Server> {
  const timeouts = { requestTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 };
  const server = createServer(timeouts, async (request, response) => {
    response.setHeader("Connection", "close");
    try {
      admit(request);
      receiver.receive(await bodyOf(request));
      response.once("close", receiver.onReplied).end();
    } catch (error) {
      response.statusCode = error instanceof CompanionRefusal ? error.status : 500;
      response.end(`${STATUS_CODES[response.statusCode]}\n`);
      receiver.onRefused(oneLine(reasonOf(error)).slice(0, 300));
    }
  });
  server.maxConnections = MOST_CONNECTIONS;

  let failure: unknown;
  const ports = port === undefined ? COMPANION_PORTS : [port];
  for (const candidate of ports) {
    try {
      await once(server.listen(candidate, "127.0.0.1"), "listening");
      return server;
    } catch (error) {
      failure = error;
    }
  }
  throw new UsageError(`cannot listen on port ${ports.join(", ")}: ${reasonOf(failure)}`);
}

/** Browsers name the sender of every POST, and a page can pass for neither an extension nor localhost. */
function admit({ method, headers }: IncomingMessage): void {
  const { origin, host = "" } = headers;
  if (origin !== undefined && !/^(chrome|moz|safari-web)-extension:\/\//.test(origin)) {
    throw new CompanionRefusal(403, `it comes from a web page, ${origin}`);
  }
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(host)) {
    throw new CompanionRefusal(403, `it is addressed to ${host}`);
  }
  if (method !== "POST")
    throw new CompanionRefusal(405, `it is a ${method}, and problems come by POST`);
  if (!/^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "")) {
    throw new CompanionRefusal(415, "its Content-Type is not application/json");
  }
}

async function bodyOf(request: IncomingMessage): Promise<Uint8Array> {
  const admitSize = (bytes: number) => {
    if (bytes > MOST_MIB * 2 ** 20) throw new CompanionRefusal(413, `it is over ${MOST_MIB} MiB`);
  };
  admitSize(Number(request.headers["content-length"]));
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of request.iterator({ destroyOnReturn: false })) {
    bytes += piece.length;
    admitSize(bytes);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
