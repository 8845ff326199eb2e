import { availableParallelism } from "node:os";
import yargs, { type Options } from "yargs";

declare const GRIDSMITH_VERSION: string;

export const VERSION: string = GRIDSMITH_VERSION;

export interface ServerSettings {
  readonly port: number;
  readonly host: string;
  readonly maxBodyBytes: number;
  readonly maxAnswerBytes: number;
  readonly maxCells: number;
  readonly maxSeconds: number;
  readonly receiveSeconds: number;
  readonly sendSeconds: number;
  readonly maxQueue: number;
  readonly workers: number;
  readonly formatWorkers: number;
  readonly workerHeapMib: number;
  readonly rateLimit: number;
  readonly trustProxy?: string;
  readonly cors?: string;
  readonly logLevel: string;
}

const MIB: number = 2 ** 20;

const NUMBERS = {
  port: { default: 8080, min: 0, max: 65_535, describe: "Port; 0 takes any free one" },
  "max-body-bytes": { default: 16 * MIB, min: 1, max: 500 * MIB, describe: "Largest request body" },
  "max-answer-bytes": { default: 64 * MIB, min: 1, max: 500 * MIB, describe: "Largest reply" },
  "max-cells": { default: 2 ** 25, min: 1, max: 2 ** 30, describe: "Most cells in one case" },
  "max-seconds": { default: 10, min: 0.001, max: 86_400, describe: "Time for one request's work" },
  "receive-seconds": { default: 60, min: 0.001, max: 86_400, describe: "Time to send a request" },
  "send-seconds": { default: 30, min: 0.001, max: 86_400, describe: "Time to read a large reply" },
  "max-queue": { default: 16, min: 0, max: 10_000, describe: "Heavy requests that may wait" },
  workers: {
    // One core is left for the thread that answers everything else.
    default: Math.max(1, Math.min(4, availableParallelism() - 1)),
    min: 1,
    max: 256,
    describe: "Threads for heavy requests",
  },
  "format-workers": { default: 6, min: 1, max: 256, describe: "Threads for clients' own formats" },
  "worker-heap-mib": { default: 1024, min: 16, max: 65_536, describe: "Heap of each such thread" },
  "rate-limit": {
    default: 60_000,
    min: 0,
    max: 1e12,
    describe: "Requests a minute for each client; 0 is no limit",
  },
};

function numberOptions(): Record<string, Options> {
  const entries = Object.entries(NUMBERS).map(([name, { min, max, ...option }]) => {
    const whole = Number.isInteger(min);
    const coerce = (value: number) => {
      if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
      throw new Error(`--${name} takes a ${whole ? "whole " : ""}number from ${min} to ${max}`);
    };
    return [name, { ...option, type: "number", requiresArg: true, coerce }];
  });
  return Object.fromEntries(entries);
}

/** Throws on bad usage, and exits after `--help` or `--version`. */
export function readServerSettings(args: string[]): ServerSettings {
  const text = { type: "string", requiresArg: true } as const;
  const settings = yargs(args)
    .scriptName("gridsmith-server")
    .locale("en")
    .parserConfiguration({ "duplicate-arguments-array": false })
    .usage("$0 [options]\n\nServe the gridsmith HTTP API and web page.")
    .option("host", { ...text, default: "127.0.0.1", describe: "Address to listen on" })
    .options(numberOptions())
    .options({
      "trust-proxy": { ...text, describe: "How many proxies stand in front, or their addresses" },
      cors: { ...text, describe: "Origins that may call the API, with commas between, or *" },
      "log-level": {
        choices: ["info", "error", "silent"],
        default: "info",
        describe: "What to log",
      },
    })
    .env("GRIDSMITH_SERVER")
    .example("$0 --port 3000", "Listen on another port")
    .epilogue("Each option is also a variable, such as GRIDSMITH_SERVER_MAX_QUEUE.")
    .version(VERSION)
    .strict()
    .wrap(100)
    .fail(false)
    .parseSync() as unknown as ServerSettings;
  // Node would take an empty host to mean every interface.
  if (settings.host === "") throw new Error("--host needs an address");
  return settings;
}
