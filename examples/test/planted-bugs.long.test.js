import { check, listProblems, stress, validate } from "gridsmith";
import { expect, it } from "vitest";
import { classicMistakes } from "../classic-mistakes.js";
import { plantedBugs } from "../planted-bugs.js";
import { inProcess } from "./in-process.js";

function verdictOf(problem, program, input) {
  try {
    const output = program(input);
    return output.failure?.verdict ?? check(problem, input, output).verdict;
  } catch {
    return "RE";
  }
}

/** Every input that differs by one cell cleared, or by one less in a number that is no size. */
function oneStepSimpler(problem, input) {
  const edited = (at, length, text) => input.slice(0, at) + text + input.slice(at + length);
  if (["mine-strip", "one-click"].includes(problem)) {
    const numbers = [...input.matchAll(/(?<=\s)\d+/g)];
    return numbers.map(({ 0: number, index }) => edited(index, number.length, number - 1));
  }
  const blank = problem === "mine-census" ? "0" : ".";
  return [...input.matchAll(/[#*X]/g)].map(({ index }) => edited(index, 1, blank));
}

it("covers every problem with at least 20 bugs", () => {
  expect(plantedBugs.length).toBeGreaterThanOrEqual(20);
  const covered = [...plantedBugs, ...classicMistakes].map(({ problem }) => problem);
  expect(new Set(covered).size).toBe(listProblems().length);
});

it.each(plantedBugs)("$problem: $bug", async ({ problem, source, verdict, cells, input }) => {
  const program = inProcess(source, verdict === "TLE" && 0.25);
  const { counterexample: found } = await stress(problem, program, { time: 50 });
  expect(found).toMatchObject({
    verdict,
    flaky: false,
    ...(input && { input }),
    ...(cells && { cells }),
  });
  expect(found.minimality).not.toBe("unfinished");
  expect(validate(problem, found.input).valid).toBe(true);
  expect(verdictOf(problem, program, found.input)).toBe(verdict);

  const simpler = oneStepSimpler(problem, found.input);
  // Only a board can be so simple that there is nothing to take from it.
  if (found.cells === 0) expect(simpler.length).toBeGreaterThan(0);
  for (const other of simpler.filter((text) => validate(problem, text).valid)) {
    expect(verdictOf(problem, program, other), other).not.toBe(verdict);
  }
});
