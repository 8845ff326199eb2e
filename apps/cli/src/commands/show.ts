import { printable, showNotation, toText } from "@gridsmith/io";
import { wrap } from "@gridsmith/picture/render";
import { describeProblem, type ProblemInfo } from "@gridsmith/problems/describe";
import type { Problem, Sample, WholeProblem } from "@gridsmith/testing";
import { openProblem } from "@gridsmith/workbench/open";
import { EXIT } from "../system/errors.ts";
import { host } from "../system/host.ts";
import { indented, paint, print, printJson, warn } from "../system/terminal.ts";
import type { SHOW } from "../verbs/answering.ts";
import type { ArgsOf } from "../verbs/verb.ts";

type ShowArgs = ArgsOf<typeof SHOW>;

export async function run({
  notation,
  validator,
  checker,
  json,
  ...given
}: ShowArgs): Promise<number> {
  const { problem, tests } = await openProblem(host, given);
  const { format } = problem;
  if (validator) {
    if (problem.rule) warn("this problem has a rule beyond its format, which the validator lacks");
    print((await import("@gridsmith/testing/export")).writeValidator(format, validator));
  } else if (checker)
    print((await import("@gridsmith/testing/export")).writeChecker(format, checker));
  else if (notation) print(printable(showNotation(format)));
  else if (hasStatement(problem)) {
    if (json) printJson(describeProblem(problem));
    else print(statementText(describeProblem(problem)));
  } else {
    const samples = tests
      .filter(({ kind }) => kind === "sample")
      .map(({ read }) => read())
      .map(({ input, answer = "" }) => ({ input, output: toText(answer) }));
    if (json)
      printJson({ notation: showNotation(format), ...format.settings, ...format.doubts, samples });
    else print(inputSections(showNotation(format), samples).join("\n"));
  }
  return EXIT.fine;
}

function hasStatement(problem: Problem): problem is WholeProblem {
  return problem.statement !== undefined;
}

function statementText({ id, aliases, title, source, timeLimit, ...info }: ProblemInfo): string {
  const sections = [
    `${paint("bold", title)} (${[id, ...aliases].join(", ")})\n${source}. Time limit: ${timeLimit} s.\n`,
    ...info.statement.map((paragraph) => `${wrap(paragraph, 80).join("\n")}\n`),
    ...inputSections(info.notation, info.samples),
  ];
  return sections.join("\n");
}

function inputSections(notation: string, samples: readonly Sample[]): string[] {
  const section = (title: string, text: string) =>
    `${paint("bold", title)}\n${indented(printable(text))}`;
  return [
    section("Input", notation),
    ...samples.flatMap(({ input, output }) => [
      section("Sample input", input),
      ...(output ? [section("Sample output", output)] : []),
    ]),
  ];
}
