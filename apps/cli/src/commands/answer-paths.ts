import { join, parse } from "node:path";
import { UsageError } from "../system/errors.ts";
import { identityOf, STDIN } from "../system/inputs.ts";

const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

/** Where each input's answer goes. Refuses, before anything is written, a batch that would undo its own work. */
export function answerPaths(inputs: readonly string[], folder: string): string[] {
  if (inputs.includes(STDIN)) {
    throw new UsageError("--out-dir names each answer after its input, so it needs files");
  }
  const inputByIdentity = new Map(inputs.map((input) => [identityOf(input), input]));
  inputByIdentity.delete(undefined);
  const inputByAnswer = new Map<string, string>();
  return inputs.map((input) => {
    const answer = join(folder, `${parse(input).name}.ans`);
    const key = IGNORES_CASE ? answer.toLowerCase() : answer;
    const rival = inputByAnswer.get(key);
    if (rival) throw new UsageError(`${rival} and ${input} would both be answered in ${answer}`);
    inputByAnswer.set(key, input);
    const victim = inputByIdentity.get(identityOf(answer));
    if (victim) throw new UsageError(`the answer to ${input} would overwrite the input ${victim}`);
    return answer;
  });
}
