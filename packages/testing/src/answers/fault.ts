import type { Case } from "@gridsmith/io";
import type { Fault, Solver } from "../problem.ts";

/** What is wrong with one case's answer, if anything is. */
export function faultOf(solver: Solver, testCase: Case, given: unknown): Fault | undefined {
  const right = solver.solve(testCase);
  return solver.judge ? solver.judge(testCase, given, right) : solver.answer.compare(given, right);
}
