import {
  type Case,
  CaseTooLargeError,
  counted,
  type Input,
  InputError,
  listed,
} from "@gridsmith/io";
import { MAX_DRAWN_CELLS, type Step } from "@gridsmith/picture";
import { stepsToSvg } from "@gridsmith/picture/render";
import { answerText } from "./answers/layout.ts";
import { drawInput } from "./draw-input.ts";
import type { Problem } from "./problem.ts";
import { openCases, type SolveOptions } from "./solve.ts";

export interface ExplainOptions extends SolveOptions {
  /** Which case, counted from 1. The default is the first. */
  readonly case?: number;
  /** Which of its queries, if the problem has them, counted from 1. The default is the first. */
  readonly query?: number;
}

export interface Explanation {
  /** Its id; empty for a format. */
  readonly problem: string;
  readonly case: number;
  /** The task, with the case's own numbers; empty if the problem has no statement. */
  readonly question: string;
  /** The case's answer as it stands in the output; empty if the problem has no solver. */
  readonly answer: string;
  readonly steps: readonly Step[];
}

export class NoSuchCaseError extends RangeError {}

export function explainCase(
  problem: Problem,
  testCase: Case,
  number: number,
  query?: number,
): Explanation {
  if (query !== undefined) requireQuery(problem, testCase, query);
  const answer = problem.solver ? answerText(problem, problem.solver.solve(testCase), number) : "";
  const question = questionOf(problem, testCase);
  const steps = problem.explain?.(testCase, (query ?? 1) - 1) ?? drawInput(problem, testCase);
  return { problem: problem.id ?? "", case: number, question, answer, steps };
}

function requireQuery({ solver }: Problem, testCase: Case, query: number): void {
  const count = solver?.answer.queries?.(testCase);
  if (count && Number.isInteger(query) && query >= 1 && query <= count) return;
  const why =
    count === undefined
      ? "this problem is not explained query by query"
      : `the case holds ${counted(count, "query", "queries")}`;
  throw new NoSuchCaseError(`there is no query ${query}: ${why}`);
}

function questionOf({ statement: [task] = [] }: Problem, testCase: Case): string {
  if (task === undefined) return "";
  const numbers = Object.entries(testCase).flatMap(([name, value]) =>
    typeof value === "number" ? `${name} = ${value}` : [],
  );
  return numbers.length > 0 ? `${task} Here ${listed(numbers, "and")}.` : task;
}

export function explanationTitle(problem: Problem, explanation: Explanation): string {
  return `${problem.title ?? "The input"}, case ${explanation.case}`;
}

export function explanationToSvg(problem: Problem, explanation: Explanation): Promise<string> {
  const { steps, question, answer } = explanation;
  // A board is in the pictures already. A long path is whole only here, as a sentence abridges it.
  const ending = problem.solver?.answer.board ? undefined : answer.trim().replaceAll("\n", " ");
  return stepsToSvg(
    explanationTitle(problem, explanation),
    steps,
    problem.palette,
    question,
    ending,
  );
}

/** Explains one case. It reads them all, so that it refuses whatever `solve` would. */
export function explainInput(
  problem: Problem,
  input: Input,
  options: ExplainOptions = {},
): Explanation {
  const wanted = options.case ?? 1;
  const reader = openCases(problem, input, options);
  const { maxCells } = reader;
  let explanation: Explanation | undefined;
  try {
    for (;;) {
      const isWanted = reader.count + 1 === wanted;
      reader.maxCells = isWanted ? Math.min(maxCells, MAX_DRAWN_CELLS) : maxCells;
      const testCase = reader.next();
      if (!testCase) break;
      if (isWanted) explanation = explainCase(problem, testCase, wanted, options.query);
    }
  } catch (error) {
    if (!(error instanceof CaseTooLargeError) || reader.maxCells === maxCells) throw error;
    throw new InputError(error, `${error.reason}; that is too large to draw, but solve takes more`);
  }
  if (explanation) return explanation;
  const held = counted(reader.count, "case");
  throw new NoSuchCaseError(`there is no case ${wanted}: the input holds ${held}`);
}
