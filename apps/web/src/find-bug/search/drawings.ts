import type { Picture } from "@gridsmith/picture";
import { explainInput, type Problem } from "@gridsmith/testing";
import type { Counterexample } from "@gridsmith/testing/stress";

export interface Drawing {
  /** Present where there are several. */
  readonly caption?: string;
  readonly picture: Picture;
}

/** The search draws one grid, but the user's own problem may have more. */
export function drawingsOf(
  problem: Problem,
  { picture, inputPicture, cases, input }: Counterexample,
): Drawing[] {
  if (!picture) return [];
  if (inputPicture)
    return [
      { caption: "The input", picture: inputPicture },
      { caption: "The output", picture },
    ];
  if (problem.format.output) return [{ picture }];
  const steps = problem.solver || cases !== 1 ? [] : explainInput(problem, input).steps;
  const all = steps.flatMap(({ text, picture }) => (picture ? { caption: text, picture } : []));
  return all.length > 1 ? all : [{ picture }];
}
