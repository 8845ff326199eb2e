import { InputError, parseFormatFile, toBytes, toText, withoutBom } from "@gridsmith/io";
import { findProblem } from "@gridsmith/problems";
import type { Problem } from "@gridsmith/testing";
import type { ZodType } from "zod";
import { AnswerBuffer } from "./answer-buffer.ts";
import {
  CONTRACTS,
  type Contract,
  MEDIA_TYPES,
  type OperationArgs,
  type OperationName,
  type ReplyFormat,
} from "./contracts.ts";
import { answerInference } from "./infer.ts";
import { HANDLERS } from "./operations.ts";
import { FormatMistake, Refusal, replyToError } from "./refusal.ts";
import type { Reply } from "./reply.ts";

export interface WorkLimits {
  readonly maxCells: number;
  readonly maxAnswerBytes: number;
}

/** A request as plain data. Even its JSON is parsed by whichever thread does the work. */
export interface Job {
  readonly operation: OperationName;
  /** Absent where the body holds a format. */
  readonly problem?: string;
  readonly query: Partial<OperationArgs>;
  readonly body: Uint8Array;
  readonly isJson: boolean;
  /** What the headers ask for. */
  readonly format: ReplyFormat;
  readonly limits: WorkLimits;
}

export function checked(schema: ZodType, value: unknown, place: string): Partial<OperationArgs> {
  const result = schema.safeParse(value);
  if (result.success) return result.data as Partial<OperationArgs>;
  const [{ path, message }] = result.error.issues;
  throw new Refusal(400, `${[place, ...path].join(".")}: ${message.slice(0, 200)}`);
}

function argumentsOf({ operation, problem, query, body, isJson }: Job): OperationArgs {
  const subject = problem ? "problem" : "format";
  const contract = CONTRACTS.find(
    (each) => each.operation === operation && each.subject === subject,
  ) as Contract;
  if (!isJson && contract.plainBody === "input") return { ...query, input: body } as OperationArgs;
  let json: unknown;
  try {
    json = body.length === 0 ? {} : JSON.parse(withoutBom(toText(body)));
  } catch {
    const keys = Object.keys(contract.body.shape).join(", ");
    throw new Refusal(400, `the body is not JSON; send an object with keys among: ${keys}`);
  }
  const { format, ...given } = checked(contract.body, json, "body");
  return { ...given, [problem ? "format" : "formatText"]: format, ...query } as OperationArgs;
}

async function problemOf({ problem }: Job, { formatText }: OperationArgs): Promise<Problem> {
  if (problem) return findProblem(problem);
  try {
    return { format: await parseFormatFile(formatText) };
  } catch (error) {
    throw error instanceof InputError ? new FormatMistake(error) : error;
  }
}

/** A warning quotes the client's text, which must not be able to end the header. */
function warningHeader(warnings: string[]): Reply["headers"] {
  if (warnings.length === 0) return undefined;
  const escaped = (char: string) =>
    Buffer.from(toBytes(char)).toString("hex").replace(/../g, "%$&");
  return { "Gridsmith-Warning": warnings.join("; ").replace(/[^ -$&-~]/gu, escaped) };
}

/** Does the work of one request, on any thread. It throws only what nobody foresaw. */
export async function runJob(job: Job): Promise<Reply> {
  try {
    const args = argumentsOf(job);
    const format = args.format ?? job.format;
    const out = new AnswerBuffer(job.limits.maxAnswerBytes);
    const warnings: string[] = [];
    const reading = {
      maxCells: job.limits.maxCells,
      onWarning: (text: string) => warnings.push(text),
    };
    if (job.operation === "infer") await answerInference(args, format, out);
    else {
      const problem = await problemOf(job, args);
      await HANDLERS[job.operation](args, { problem, format, out, warnings, reading });
    }
    const type = `${MEDIA_TYPES[format]}; charset=utf-8`;
    return { status: 200, type, body: out.body(), headers: warningHeader(warnings) };
  } catch (error) {
    const reply = replyToError(error);
    if (reply) return reply;
    throw error;
  }
}
