import type { Grid } from "@gridsmith/engine";
import { type Case, cellsOf } from "@gridsmith/io";
import { draw, MAX_DRAWN_CELLS, type Picture } from "@gridsmith/picture";
import { drawInput } from "./draw-input.ts";
import type { Problem } from "./problem.ts";
import { symbolCells } from "./symbol-cells.ts";

export function drawSymbols(problem: Problem, grid: Grid, symbols: string): Picture | undefined {
  if (grid.rows * grid.cols > MAX_DRAWN_CELLS) return undefined;
  const cells = symbolCells(problem, symbols);
  return draw(grid, (row, col) => cells[grid.get(row, col)]);
}

/** The picture that says most about a case, unless it is too large or has nothing to draw. */
export function drawCase(problem: Problem, testCase: Case): Picture | undefined {
  if (cellsOf(problem, testCase) > MAX_DRAWN_CELLS) return undefined;
  const { solver } = problem;
  // Where no board exists, the explanation can only show a try that fails.
  if (solver?.answer.board && !solver.solve(testCase)) return undefined;
  if (problem.explain) return problem.explain(testCase).findLast((step) => step.picture)?.picture;
  const pictures = drawInput(problem, testCase).flatMap(({ picture }) => picture ?? []);
  return pictures.find(({ cells, graph }) => graph || cells.length > 1) ?? pictures[0];
}
