// For tests that write a format on one line, with ";" between its lines.
import { ownCases, parseNotation, printInput } from "@gridsmith/io";
import { expect } from "vitest";
import { buildCase, enumerate, keeping } from "../src/build/index.ts";
import { seededRandom } from "../src/index.ts";
import { shrinkFailure } from "../src/shrink/index.ts";
import { naiveChecker } from "./naive/index.js";

export const lines = (text) => `${text.replaceAll(";", "\n")}\n`;
export const problemOf = (text) => ({ format: parseNotation(lines(text)) });

/** One try, from uniform proposals. It has to be legal, and to be built again as it is. */
export function builtOnce(notation) {
  const [problem, { int }] = [problemOf(notation), seededRandom(1)];
  const any = ({ min, max }) => int(min, max);
  const built = buildCase(problem, {
    number: (_, range) => any(range),
    cells: (_, __, range) => () => any(range),
  });
  const input = printInput(problem.format, [built]);
  expect(naiveChecker(lines(notation))(input)).toBeUndefined();
  expect(printInput(problem.format, [buildCase(problem, keeping(built))])).toBe(input);
  return built;
}

/** How many different inputs are listed. They all have to be legal. */
export function inputsListed(notation) {
  const [problem, naive] = [problemOf(notation), naiveChecker(lines(notation))];
  const cases = [...enumerate(problem, () => true)].flatMap(({ testCase }) => testCase ?? []);
  const inputs = new Set(cases.map((testCase) => printInput(problem.format, [testCase])));
  expect([...inputs].filter(naive)).toEqual([]);
  return inputs.size;
}

/** What is left of `start`, if every input fails that `bug` matches. Each one tried has to be legal. */
export async function shrunk(notation, start, bug) {
  const [problem, naive] = [problemOf(notation), naiveChecker(lines(notation))];
  const [input, judgement] = [lines(start), { verdict: "WA", reason: "", notes: [] }];
  async function fails(text) {
    expect(naive(text)).toBeUndefined();
    return bug.test(text) ? judgement : undefined;
  }
  const { failure } = await shrinkFailure(
    problem,
    { cases: [...ownCases(problem, input)], input, judgement },
    { jobs: 1, fails, stopped: () => false, onSmaller() {} },
  );
  return failure.input;
}
