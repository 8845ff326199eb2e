import { counted } from "@gridsmith/io";
import { stepsToText } from "@gridsmith/picture/render";
import {
  explainInput,
  explanationTitle,
  explanationToSvg,
  type Problem,
  solveCases,
  solverOf,
  solveTo,
  validateInput,
} from "@gridsmith/testing";
import { DEFAULT_SEED, generateInput } from "@gridsmith/testing/generate";
import { checkByAnswer, checkOrThrow } from "@gridsmith/testing/judge";
import type { AnswerBuffer } from "./answer-buffer.ts";
import type { OperationArgs, OperationName, ReplyFormat } from "./contracts.ts";
import { Refusal } from "./refusal.ts";

export interface Context {
  readonly problem: Problem;
  readonly format: ReplyFormat;
  readonly out: AnswerBuffer;
  readonly warnings: readonly string[];
  readonly reading: { maxCells: number; onWarning(message: string): void };
}

export const HANDLERS: Record<
  Exclude<OperationName, "infer">,
  (args: OperationArgs, context: Context) => void | Promise<void>
> = {
  solve({ input }, { problem, format, out, warnings, reading }) {
    if (format === "text") {
      solveTo(problem, input, (bytes) => out.add(bytes), reading);
      return;
    }
    const between = solverOf(problem).layout?.blankLineBetween ? "\n" : "";
    let output = "";
    out.add(`{"problem":"${problem.id}","cases":[`);
    for (const solved of solveCases(problem, input, reading)) {
      output += solved.case > 1 ? between + solved.text : solved.text;
      out.requireRoom(output.length + solved.text.length);
      out.add((solved.case > 1 ? "," : "") + JSON.stringify(solved));
    }
    out.add(`],"output":${JSON.stringify(output)},"warnings":${JSON.stringify(warnings)}}`);
  },

  async explain(args, { problem, format, out, warnings, reading }) {
    const explanation = explainInput(problem, args.input, {
      ...reading,
      case: args.case,
      query: args.query,
    });
    const title = explanationTitle(problem, explanation);
    if (format === "json") out.add(JSON.stringify({ ...explanation, warnings }));
    else if (format === "svg") out.add(await explanationToSvg(problem, explanation));
    else {
      const answer = problem.solver ? `\nAnswer\n${explanation.answer}` : "";
      out.add(`${title}\n\n${stepsToText(explanation.steps, false)}${answer}`);
    }
  },

  validate({ input }, { problem, format, out }) {
    const result = validateInput(problem, input);
    if (format === "json") out.add(JSON.stringify(result));
    else
      out.add(
        result.valid ? `valid, ${counted(result.cases, "case")}\n` : `invalid: ${result.message}\n`,
      );
  },

  async check({ input, output, answer, strict }, { problem, format, out, reading }) {
    if (!problem.solver && !problem.format.output && answer === undefined)
      throw new Refusal(
        400,
        "nothing says what is right: send an answer, or give the format an output block",
      );
    const check = problem.solver ? checkOrThrow : checkByAnswer;
    const result = await check(problem, input, output, { ...reading, answer, strict });
    const notes = result.notes.map((note) => `note: ${note}\n`).join("");
    out.add(
      format === "json" ? JSON.stringify(result) : `${result.verdict} ${result.reason}\n${notes}`,
    );
  },

  generate({ seed = DEFAULT_SEED }, { problem, format, out }) {
    const input = generateInput(problem, seed);
    out.add(format === "json" ? JSON.stringify({ problem: problem.id ?? "", seed, input }) : input);
  },
};
