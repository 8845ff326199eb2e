import { showNotation } from "@gridsmith/io";
import type { ProblemText, WholeProblem } from "@gridsmith/testing";

/** A problem as plain data. */
export interface ProblemInfo extends ProblemText {
  /** The text of its format file. */
  readonly notation: string;
}

export function describeProblem(problem: WholeProblem): ProblemInfo {
  const { id, aliases, title, source, technique, timeLimit, statement, samples } = problem;
  const notation = showNotation(problem.format);
  return { id, aliases, title, source, technique, timeLimit, statement, notation, samples };
}
