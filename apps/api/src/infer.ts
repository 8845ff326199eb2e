import type { AnswerBuffer } from "./answer-buffer.ts";
import type { OperationArgs, ReplyFormat } from "./contracts.ts";
import { Refusal } from "./refusal.ts";

export async function answerInference(
  { statement = "", samples: given = [] }: OperationArgs,
  format: ReplyFormat,
  out: AnswerBuffer,
): Promise<void> {
  if (statement.trim() === "" && given.length === 0)
    throw new Refusal(400, "body: send a statement, samples or both");
  const { InferenceError, inferFormat } = await import("@gridsmith/infer");
  const samples = given.map((sample) =>
    typeof sample === "string"
      ? { input: sample }
      : { input: sample.input, answer: sample.answer ?? sample.output },
  );
  try {
    const inference = inferFormat({ statement, samples });
    const { notation } = inference;
    out.add(format === "json" ? JSON.stringify({ format: notation, ...inference }) : notation);
  } catch (error) {
    throw error instanceof InferenceError ? new Refusal(422, error.message) : error;
  }
}
