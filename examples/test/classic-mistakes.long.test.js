import { stress, validate } from "gridsmith";
import { expect, it } from "vitest";
import { classicMistakes } from "../classic-mistakes.js";
import { inProcess } from "./in-process.js";

it("has at least three wrong solutions to each of the eight classics", () => {
  const problems = [...new Set(classicMistakes.map(({ problem }) => problem))];
  const counts = problems.map(
    (id) => classicMistakes.filter(({ problem }) => problem === id).length,
  );
  expect(counts.filter((count) => count >= 3)).toHaveLength(8);
});

// The time allows for a loaded machine. Shrinking has its own tests, and would take most of this one's.
it.each(classicMistakes)("finds that $problem $mistake", async ({ problem, source, mistake }) => {
  const { counterexample } = await stress(problem, inProcess(source), {
    time: 50,
    shrinkTime: 0.01,
  });
  // A sum that has overflowed may be printed as NaN, which is a format error.
  expect(counterexample.verdict).toMatch(mistake.includes("stack overflows") ? /RE/ : /WA|PE/);
  expect(validate(problem, counterexample.input).valid).toBe(true);
});
