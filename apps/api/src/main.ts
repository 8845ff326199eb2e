#!/usr/bin/env node
import { printable } from "@gridsmith/io";
import pino from "pino";
import { startServer } from "./server.ts";
import { readServerSettings } from "./settings.ts";

try {
  const settings = readServerSettings(process.argv.slice(2));
  // Lines are written in batches, which spares each small request a system call.
  const lines = pino.destination({ sync: true, minLength: 8192, periodicFlush: 200 });
  const log = pino({ level: settings.logLevel, base: undefined }, lines);
  const server = await startServer(settings, log);

  const told = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  console.error(`gridsmith is at ${server.url} (API reference at ${server.url}/docs)`);
  await told;
  await server.stop();
  lines.flushSync();
} catch (error) {
  console.error(printable(`gridsmith-server: ${(error as Error).message}`));
  process.exit(2);
}
