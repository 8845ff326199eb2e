import { ownCases, printable, printInput } from "@gridsmith/io";
import { stepsToText } from "@gridsmith/picture/render";
import {
  type Explanation,
  explainInput,
  explanationTitle,
  explanationToSvg,
  type Problem,
} from "@gridsmith/testing";
import { openProblem } from "@gridsmith/workbench/open";
import { EXIT } from "../system/errors.ts";
import { host } from "../system/host.ts";
import { displayName, STDIN, withSource } from "../system/inputs.ts";
import { indented, paint, print, useColour, warn } from "../system/terminal.ts";
import type { EXPLAIN } from "../verbs/answering.ts";
import type { ArgsOf } from "../verbs/verb.ts";

type ExplainArgs = ArgsOf<typeof EXPLAIN>;

export async function run(given: ExplainArgs): Promise<number> {
  const { problem, args } = await openProblem(host, given);
  const { file = STDIN } = args;
  const which = { case: args.case, query: args.query };
  if (problem.solver || args.reference === undefined) {
    const onWarning = (text: string) => warn(`${displayName(file)}: ${text}`);
    return show(
      problem,
      withSource(file, (source) => explainInput(problem, source, { ...which, onWarning })),
      args,
    );
  }
  const { readForReference, withReference } = await import("./reference-answers.ts");
  const { input } = readForReference(problem, file);
  const explanation = explainInput(problem, input, which);
  const alone = printInput(problem.format, [[...ownCases(problem, input)][explanation.case - 1]]);
  return withReference(args, async (answer) =>
    show(problem, { ...explanation, answer: await answer(displayName(file), alone) }, args),
  );
}

async function show(
  problem: Problem,
  explanation: Explanation,
  { json, format }: ExplainArgs,
): Promise<number> {
  const { steps, answer } = explanation;
  const title = explanationTitle(problem, explanation);
  if (json || format === "json") print(`${JSON.stringify(explanation)}\n`);
  else if (format === "svg") print(await explanationToSvg(problem, explanation));
  else {
    const ending = answer && `\n${paint("bold", "Answer")}\n${indented(printable(answer))}`;
    print(`${paint("bold", title)}\n\n${stepsToText(steps, useColour, problem.palette)}${ending}`);
  }
  return EXIT.fine;
}
