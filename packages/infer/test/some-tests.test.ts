// A bound that holds only at times must not narrow every input unnoticed, or a pass would say too much.
import { expect, it } from "vitest";
import { added, MAZE, MAZE_SAMPLE } from "./support.ts";

const TOWERS = `The first line has two integers n and k (2 ≤ n, k ≤ 10^5).
The second line has n integers h_1, …, h_n (1 ≤ h_i ≤ 10^9).`;
const addedBy = (sentence) => added(TOWERS, "4 2\n2 8 10 12", sentence);

it.each([
  "For 30% of the points, n ≤ 100.",
  "In test cases worth 40 points, 2 ≤ n ≤ 1000.",
  "For 4 of the 15 available marks, n ≤ 5.",
  "Inputs 3-4: n ≤ 1000",
  "In the first subtask, the heights are distinct.",
  "For hacks, 2 ≤ n ≤ 100.",
])("neither obeys nor quotes a subtask: %s", (sentence) => {
  expect(addedBy(sentence)).toEqual([]);
});

it("obeys what holds for all of the tests", () => {
  expect(addedBy("For 100% of the tests, n ≤ 100.").join()).toContain("n <= 100");
});

it("marks a second bound from a sentence that is not understood", () => {
  expect(addedBy("For large n, 1 ≤ h_i ≤ 100.")).toContain("1 <= h <= 100 // guessed");
});

it.each([
  "The number of towers of one height is at most 20.",
  "The tower n is to the left of the tower k.",
  "It is guaranteed that at least 50% of the points lie on one line.",
  "In 30% of the tests the towers are red, and in all tests they are round.",
  "It is guaranteed that the towers are round, so it can be shown that the answer exists.",
  "The towers are round, and the answer may not fit into a 32-bit integer.",
  "At most one ruin is allowed.",
])("only quotes: %s", (sentence) => {
  expect(addedBy(sentence).filter((line) => !line.endsWith("// guessed"))).toEqual([
    `// unstated: ${sentence}`,
  ]);
});

it("lets the values of a sorted list repeat", () => {
  expect(addedBy("The array h is sorted.")).toEqual(["sorted(h)"]);
});

it.each([
  ["The sum of n and m is at most 60.", "n + m <= 60"],
  ["The number of walls is even.", 'count(S, "#") % 2 = 0'],
  ["No two empty cells are in the same column.", 'for i: count(S[*][i], ".") <= 1'],
])("reads of a maze: %s", (sentence, rule) => {
  expect(added(MAZE, MAZE_SAMPLE, sentence)).toEqual([rule]);
});
