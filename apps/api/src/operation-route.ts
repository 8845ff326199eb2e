import { grouped } from "@gridsmith/io";
import { findProblem } from "@gridsmith/problems";
import type { Request, RequestHandler } from "express";
import getRawBody from "raw-body";
import { type Contract, MEDIA_TYPES, type ReplyFormat } from "./contracts.ts";
import { checked, type Job, runJob, type WorkLimits } from "./job.ts";
import type { Outbox } from "./outbox.ts";
import type { Pool } from "./pool.ts";
import { Refusal } from "./refusal.ts";
import type { ServerSettings } from "./settings.ts";

/**
 * A small body is tried on the main thread, under limits that keep it to milliseconds, so that it
 * never waits behind heavy work. If it asks for more than they allow, it goes to the pool after all.
 */
const SMALL_BODY_BYTES: number = 1 << 14;
const SMALL_WORK: WorkLimits = { maxCells: 10_000, maxAnswerBytes: 1 << 19 };
/** Drawing a cell costs a hundred times what solving it does. */
const SMALL_DRAWING_CELLS = 1000;

export function operationRoute(
  contract: Contract,
  settings: ServerSettings,
  pool: Pool,
  outbox: Outbox,
): RequestHandler<{ id: string }> {
  const { operation, subject } = contract;
  const limits = { maxCells: settings.maxCells, maxAnswerBytes: settings.maxAnswerBytes };
  const smallLimits = {
    maxCells: Math.min(
      limits.maxCells,
      operation === "explain" ? SMALL_DRAWING_CELLS : SMALL_WORK.maxCells,
    ),
    maxAnswerBytes: Math.min(limits.maxAnswerBytes, SMALL_WORK.maxAnswerBytes),
  };
  return async (request, response) => {
    const problem = subject === "problem" ? findProblem(request.params.id).id : undefined;
    const query = request.url.includes("?") ? checked(contract.query, request.query, "query") : {};
    const body = await readBody(request, settings.maxBodyBytes, () => pool.admit(response));
    const isJson = /^application\/([\w.-]+\+)?json\s*(;|$)/i.test(
      request.headers["content-type"] ?? "",
    );
    const format = formatAskedFor(request, contract, isJson);
    const job: Job = { operation, problem, query, body, isJson, format, limits: smallLimits };

    // However short a format is, nothing bounds the work that it asks for.
    const quick = problem && body.length <= SMALL_BODY_BYTES ? await runJob(job) : undefined;
    outbox.send(
      response,
      quick && quick.status !== 413 ? quick : await pool.run({ ...job, limits }, response),
    );
  };
}

async function readBody(
  request: Request,
  limit: number,
  beforeLargeBody: () => void,
): Promise<Buffer> {
  const { "content-length": length, "content-encoding": encoding = "" } = request.headers;
  const tooLarge = () => new Refusal(413, `the body is over the limit of ${grouped(limit)} bytes`);
  if (!/^(identity)?$/i.test(encoding)) {
    const accepted = { "Accept-Encoding": "identity" };
    throw new Refusal(415, "send the body without a Content-Encoding", accepted);
  }
  if (Number(length) > limit) throw tooLarge();
  if (Number(length) > SMALL_BODY_BYTES) beforeLargeBody();
  try {
    return await getRawBody(request, { length, limit });
  } catch (error) {
    // A client that is still sending may not read the reply until it has been able to finish.
    request.resume();
    throw (error as { status?: number }).status === 413
      ? tooLarge()
      : new Refusal(400, "the body was cut short");
  }
}

/** Like for like, unless `Accept` prefers something else. */
function formatAskedFor(request: Request, { formats }: Contract, isJson: boolean): ReplyFormat {
  const usual = isJson ? "json" : formats[0];
  const { accept = "*/*" } = request.headers;
  if (accept === "*/*") return usual;
  const best = request.accepts([usual, ...formats].map((format) => MEDIA_TYPES[format]));
  return formats.find((format) => MEDIA_TYPES[format] === best) ?? usual;
}
