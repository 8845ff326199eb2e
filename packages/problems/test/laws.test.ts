// What every entry of the catalogue has to obey.
import { readFileSync } from "node:fs";
import { solveCases } from "@gridsmith/testing";
import { tinyCases } from "@gridsmith/testing/generate";
import { describe, expect, it, vi } from "vitest";
import { inProcess } from "../../../examples/test/in-process.js";
import { printCases, readCases } from "../../io/src/public.ts";
import { inChunks } from "../../io/test/support.ts";
import {
  check,
  explain,
  generate,
  generateSuite,
  solve,
  validate,
} from "../../workbench/src/public.ts";
import { catalogue, describeProblem, findProblem } from "../src/index.ts";

describe.each(catalogue)("$id", (problem) => {
  const { id, aliases, samples } = problem;
  const format = { version: 2, notation: describeProblem(problem).notation };

  it("is found by each of its names, in any letter case", () => {
    for (const name of [id, ...aliases]) expect(findProblem(name.toUpperCase())).toBe(problem);
  });

  it.each(samples)("answers sample %#, at every chunk size", ({ input, output }) => {
    expect(validate(id, input).valid).toBe(true);
    const answer = solve(id, input);
    expect(check(id, input, answer, { answer: output, strict: true }).verdict).toBe("AC");
    if (!problem.solver.judge) expect(answer).toBe(output);
    for (let size = 1; size <= input.length; size++)
      expect(solve(id, inChunks(input, size))).toBe(answer);
  });

  it("generates legal inputs that survive reading and printing", async () => {
    const suite = await generateSuite(id, { mostCells: 3000 });
    expect(suite.map(({ name }) => name.slice(3))).toEqual(
      expect.arrayContaining(["sample", "smallest", "largest"]),
    );
    for (const { name, input } of suite) {
      expect(validate(id, input), name).toMatchObject({ valid: true });
      expect(printCases(format, [...readCases(format, input)]) === input, name).toBe(true);
    }
    for (let seed = 0; seed < 20; seed++)
      expect(validate(id, generate(id, { seed })).valid).toBe(true);
  });

  it("explains tiny cases with whole pictures, and an answer that an independent solution bears out", () => {
    const source = new URL(`../../../examples/solutions/${id}.js`, import.meta.url);
    const independent = inProcess(readFileSync(source, "utf8"));
    const cases = tinyCases(problem);
    for (
      let count = 0, next = cases.next();
      count < 200 && !next.done;
      count++, next = cases.next()
    ) {
      const input = printCases(format, [next.value]);
      const { answer, steps } = explain(id, input);
      const theirs = independent(input);
      if (problem.solver.judge)
        expect(check(id, input, answer, { answer: theirs }).verdict, input).toBe("AC");
      else expect(answer, input).toBe(theirs);
      expect(steps.map(({ text }) => text).join()).not.toMatch(/undefined|NaN|\[object/);
      const pictures = steps.flatMap(({ picture }) => picture ?? []);
      expect(pictures.length).toBeGreaterThan(0);
      for (const { cells } of pictures) {
        expect(
          cells.every(
            (row) =>
              row.length === cells[0].length &&
              row.every((cell) => /^[\w.*#?·]+$/.test(cell.label)),
          ),
        ).toBe(true);
      }
    }
  });

  it("gives the first sample's answers as data", () => {
    const [{ input, output }] = samples;
    const texts = [...solveCases(problem, input)].map(({ text }) => text);
    const joined = texts.join(problem.solver.layout?.blankLineBetween ? "\n" : "");
    if (problem.solver.judge)
      expect(check(id, input, joined, { answer: output, strict: true }).verdict).toBe("AC");
    else expect(joined).toBe(output);
  });
});

it("suggests the nearest name", () => {
  expect(() => findProblem("target-practise")).toThrow('did you mean "target-practice"?');
  expect(() => findProblem("census")).toThrow('did you mean "mine-census"?');
  expect(() => findProblem("sudoku")).toThrow("the problems are mine-census, ");
});

it("builds valid boards as well as near misses for mine-audit", () => {
  const answers = Array.from({ length: 100 }, (_, seed) =>
    solve("mine-audit", generate("mine-audit", { seed })),
  );
  for (const word of ["YES\n", "NO\n"])
    expect(answers.filter((answer) => answer === word).length).toBeGreaterThan(30);
});

// A seed means the same bytes everywhere if nothing else goes into them. The language leaves the
// last bits of these functions to each engine.
const INEXACT =
  "random sin cos tan asin acos atan atan2 exp expm1 log log1p log2 log10 pow cbrt hypot";

it.each(["mine-census", "mine-audit", "one-click"])(
  "makes the suite for %s from its seed and exact arithmetic alone",
  async (id) => {
    const suiteOf = async (seed) =>
      (await generateSuite(id, { seed, mostCells: 2000 })).map(({ input }) => input);
    const [first, other] = [await suiteOf(7), await suiteOf(8)];
    const spies = INEXACT.split(" ").map((name) => vi.spyOn(Math, name));
    const again = await suiteOf(7);
    const used = spies.filter(({ mock }) => mock.calls.length > 0).map((spy) => spy.getMockName());
    vi.restoreAllMocks();
    expect(used).toEqual([]);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  },
);
