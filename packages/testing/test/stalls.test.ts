// Formats on which building could do far more work than the input is long. Work is counted, not timed.
import { NumberGrid } from "@gridsmith/engine";
import { printInput } from "@gridsmith/io";
import { expect, it, onTestFinished, vi } from "vitest";
import { buildCase, InputBuilder, keeping } from "../src/build/index.ts";
import { planFor } from "../src/build/plan.ts";
import { generateInput } from "../src/generate/index.ts";
import { Material } from "../src/generate/material.ts";
import { randomCases } from "../src/generate/random-cases.ts";
import { seededRandom } from "../src/index.ts";
import { problemOf } from "./building.js";

const CAPPED = "repeat 50;  either;    1 x;  or;    2;1 <= x <= 99;sum(min(1, x)) <= 3";

it("takes a branch until its sum is spent, and then searches it no more", () => {
  const onDeadEnd = vi.fn();
  const problem = problemOf(CAPPED);
  const built = buildCase(problem, { ...keeping({}), onDeadEnd });
  expect(printInput(problem.format, [built])).toBe("1 1\n".repeat(3) + "2\n".repeat(47));
  expect(onDeadEnd).not.toHaveBeenCalled();
});

it.each([
  "repeat 200;  x y z;-1e8 <= x, y, z <= 1e8;x^2 + y^2 + z^2 <= 1e16",
  "repeat 200;  x y;0 <= x, y <= 1e5;sum(x + y) = 150000",
])("finds the values of a turn in few tries, for %s", (notation) => {
  const problem = problemOf(notation);
  const [step] = planFor(problem.format).stages.get(problem.format.body[0].body).values.slice(-1);
  const tried = vi.spyOn(step.tests, "0");
  const { int } = seededRandom(1);
  const number = (_, { min, max }) => int(min, max);
  expect(buildCase(problem, { ...keeping({}), number })).toBeDefined();
  expect(tried.mock.calls.length).toBeLessThan(1000);
});

it("allows at once for the cells that the rules force", () => {
  const problem = problemOf("A[11000];B[11000];q;x[q];0 <= A, B, x <= 1;1 <= q <= 9");
  const add = vi.spyOn(InputBuilder.prototype, "add");
  onTestFinished(() => add.mockRestore());
  const recipe = { sizes: ({ range }) => range.max, side: 9, cells: 12_000 };
  const material = new Material(problem.format, []);
  const { cases } = randomCases(problem, material, 1, () => recipe, seededRandom(1));
  expect([add.mock.calls.length, cases[0].q]).toEqual([1, 9]);
});

it.each([
  "A[1][1000];0 <= A <= 1e9;for i, j: if A[i][j] != 0 then count(A[i][*], A[i][j]) = 1",
  "A[1000][1];0 <= A <= 1e9;for i, j: if A[i][j] != 0 then count(A[*][j], A[i][j]) = 1",
  "A[20][20];1 <= A <= 999;for i, j: count(A[i][*], A[i][j]) = 1",
])("mends a table of equal cells, in few reads, for %s", (notation) => {
  const problem = problemOf(notation);
  const { get } = NumberGrid.prototype;
  let reads = 0;
  NumberGrid.prototype.get = function (row, col) {
    reads++;
    return get.call(this, row, col);
  };
  onTestFinished(() => Object.assign(NumberGrid.prototype, { get }));
  const built = buildCase(problem, { number: () => 0, cells: () => () => 500 });
  expect(reads).toBeGreaterThan(400);
  expect(reads).toBeLessThan(100_000);
  const { cells, cols } = built.A;
  const lineAt = (at) => (notation.includes("[*][j]") ? at % cols : Math.floor(at / cols));
  const filled = [...cells].flatMap((value, at) => (value ? `${lineAt(at)} ${value}` : []));
  expect(new Set(filled).size).toBe(filled.length);
});

it("strews letters that each come once over a large grid", () => {
  const problem = problemOf('S[40][40] of ".#A-Z";apart(S, "A-Z")');
  const letters = [1, 2, 3, 4, 5, 6].map((seed) => generateInput(problem, seed).match(/[A-Z]/g));
  expect(Math.max(...letters.map((found) => found?.length ?? 0))).toBeGreaterThan(20);
});
