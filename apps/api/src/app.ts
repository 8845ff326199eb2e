import { STATUS_CODES } from "node:http";
import cors from "cors";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import helmet from "helmet";
import type { Logger } from "pino";
import type { Pools } from "./pool.ts";
import { problemDetails, Refusal, replyToError } from "./refusal.ts";
import { send } from "./reply.ts";
import { addRoutes } from "./routes.ts";
import type { ServerSettings } from "./settings.ts";

const CONTENT_POLICY = {
  // The page's reader is partly WebAssembly.
  scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  fontSrc: ["'self'"],
  // The server speaks plain HTTP, and a classroom may reach it that way.
  upgradeInsecureRequests: null,
};

export function createApp(settings: ServerSettings, pools: Pools, log: Logger): Express {
  const app = express();
  app.disable("x-powered-by");
  const { trustProxy } = settings;
  if (trustProxy)
    app.set("trust proxy", /^\d+$/.test(trustProxy) ? Number(trustProxy) : trustProxy);

  app.use(logRequests(log));
  app.use(helmet({ contentSecurityPolicy: { directives: CONTENT_POLICY } }));
  if (settings.cors) {
    const origin = settings.cors === "*" ? "*" : settings.cors.split(/\s*,\s*/);
    app.use(
      cors({
        origin,
        methods: ["GET", "POST"],
        exposedHeaders: ["Retry-After", "Gridsmith-Warning"],
      }),
    );
  }
  if (settings.rateLimit > 0) app.use(limitRate(settings.rateLimit));
  addRoutes(app, settings, pools);
  app.use(sendError(log));
  return app;
}

/** One line a request, without its body, query or headers: those are the client's own. */
function logRequests(log: Logger): RequestHandler {
  return ({ method, path }, response, next) => {
    const start = performance.now();
    response.on("close", () => {
      const ms = Math.round(performance.now() - start);
      if (response.writableEnded)
        log.info({ method, path, status: response.statusCode, ms }, "request");
      else log.info({ method, path, ms }, "client left");
    });
    next();
  };
}

function limitRate(limit: number): RequestHandler {
  return rateLimit({
    limit,
    windowMs: 60_000,
    legacyHeaders: false,
    // Its checks of the proxy setting would let any client with a stray header write to the log.
    validate: false,
    skip: ({ path }) => /^\/healthz\/?$/i.test(path),
    handler(request, _response, next) {
      const { resetTime } = (request as { rateLimit?: { resetTime?: Date } }).rateLimit ?? {};
      const seconds = Math.max(1, Math.ceil((Number(resetTime) - Date.now()) / 1000));
      next(
        new Refusal(429, `the limit is ${limit} requests a minute`, {
          "Retry-After": String(seconds),
        }),
      );
    },
  });
}

function sendError(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    // Express marks its own refusals, such as of a badly encoded address, with a status.
    const status = error?.status >= 400 && error.status < 500 ? error.status : 500;
    const foreseen = replyToError(error);
    if (!foreseen && status === 500) log.error({ err: error }, "request failed");
    if (response.headersSent) response.destroy();
    else send(response, foreseen ?? problemDetails(status, STATUS_CODES[status] ?? "Error"));
  };
}
