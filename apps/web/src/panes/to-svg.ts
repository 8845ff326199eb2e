import type { Case } from "@gridsmith/io";
import { explainCase, explanationToSvg, type WholeProblem } from "@gridsmith/testing";

/** `number` counts from 1, and `query` from 0. */
export function toSvg(
  problem: WholeProblem,
  testCase: Case,
  number: number,
  query?: number,
): Promise<string> {
  const shown = explainCase(problem, testCase, number, query === undefined ? query : query + 1);
  return explanationToSvg(problem, shown);
}
