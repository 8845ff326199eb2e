import { describe, expect, it } from "vitest";
import { added, linesFrom, linesOf, statementOf } from "./support.ts";

const FIELD = `The first line has two integers n and m (1 ≤ n, m ≤ 50).
Each of the next n lines has m characters, '.' or '#'.`;
const LIST = `The first line has two integers n and k (1 ≤ n, k ≤ 50).
Each of the next k lines has two integers x and y (1 ≤ x, y ≤ n).`;

/** The promise must stay quoted, and whatever it adds be marked. */
function guessesFor(input, sample, promise) {
  const lines = added(input, sample, promise);
  expect(lines.pop()).toBe(`// unstated: ${promise}`);
  expect(lines.filter((line) => !line.endsWith(" // guessed"))).toEqual([]);
  return lines.map((line) => line.replace(" // guessed", ""));
}

describe("a promise that was not understood", () => {
  it.each([
    ["It is guaranteed that Ann inked at least one spot.", "2 2\n.#\n..", ['count(S, "#") >= 1']],
    ["It is guaranteed that Ann spilt exactly two blots.", "2 2\n.#\n#.", ['count(S, "#") = 2']],
    ["No blot touches the edge of the sheet.", "3 3\n...\n.#.\n...", ['border(S) != "#"']],
    ["It is guaranteed that the blot is a polyomino.", "2 2\n##\n.#", ['connected(S, "#")']],
    ["It is guaranteed that the last column is a quay.", "2 2\n.#\n##", ['S[*][m] = "#"']],
    ["It is guaranteed that a tower stands bottom-left.", "2 2\n..\n#.", ['S[n][1] = "#"']],
  ])("about a grid: %s", (promise, sample, rules) => {
    expect(guessesFor(FIELD, sample, promise)).toEqual(rules);
  });

  it.each([
    ["It is guaranteed that no well is dug twice over.", ["distinct(x, y)"]],
    ["It is guaranteed that the wells come in time order.", ["sorted(x)", "distinct(x)"]],
    ["It is guaranteed that the yard (1, 1) stays free.", ["(x, y) != (1, 1)"]],
  ])("about a list: %s", (promise, rules) => {
    expect(guessesFor(LIST, "5 2\n1 2\n3 4", promise)).toEqual(rules);
  });

  it("adds nothing that a sample breaks", () => {
    const promise = "It is guaranteed that no well is dug twice over.";
    expect(guessesFor(LIST, "5 2\n1 2\n1 2", promise)).toEqual([]);
  });

  it("adds nothing where it allows and does not forbid", () => {
    const promise = "Two wells may be dug at the same place on different days.";
    expect(added(LIST, "5 2\n1 2\n3 4", promise)).toEqual([]);
  });

  it("lends its range to a name that has none", () => {
    const input =
      "The first line has an integer n (1 ≤ n ≤ 9). The next n lines have n integers each.\nConstraints";
    expect(guessesFor(input, "1\n7", "3 ≤ all depths ≤ 700.")).toEqual(["3 <= A <= 700"]);
  });
});

describe("a short code", () => {
  it("has a letter and a digit where the samples have them", () => {
    const input =
      "The first line has a string s of two characters: a letter from a to h and a digit from 1 to 8.";
    expect(linesOf(input, "e2").slice(1)).toEqual([
      's[1] = "a-h" // guessed',
      's[2] = "1-8" // guessed',
    ]);
  });

  it("is spelt from the words that the statement lists", () => {
    const input =
      'The first line has an integer n (1 ≤ n ≤ 9) and a string d, which is "UL", "UR", "DL" or "DR".';
    const spelt = ["UL", "UR", "DL", "DR"].map(
      ([a, b]) => `d_len = 2 and d[1] = "${a}" and d[2] = "${b}"`,
    );
    expect(linesOf(input, "3 UL")).toEqual([
      'n d[d_len] of "ULRD"',
      "1 <= n <= 9",
      spelt.join(" or "),
    ]);
  });
});

describe("a bound that other rules seem to make needless", () => {
  it("is still taken from the story", () => {
    const input = `The first line has an integer n.
The second line has n distinct integers $a_i$ (1 ≤ $a_i$ ≤ 5000).`;
    const statement = `There are n posts (3 ≤ n ≤ 40).\n${statementOf(input, "3\n1 5 9")}`;
    expect(linesFrom({ statement })).toContain("3 <= n <= 40");
  });

  it("keeps the factors of a positive product positive", () => {
    const input = "The only line has two integers n and m (2 ≤ n·m ≤ 500).";
    expect(linesOf(input, "2 3")).toContain("1 <= n");
  });
});
