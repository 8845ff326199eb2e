import { describe, expect, it } from "vitest";
import { linesFrom, MAZE, MAZE_SAMPLE, statementOf } from "./support.ts";

const TOWERS = "There are $n$ towers, and the $i$-th has height $a_i$.";
const LIST = String.raw`The first line has an integer $n$ ($2 \le n \le 100$).
The second line has $n$ integers $a_1, a_2, \ldots, a_n$ ($0 \le a_i \le 100$)`;
const HEIGHTS = "4\n0 4 7 9";

const marksOf = (story, input, sample) =>
  linesFrom({ statement: `${story}\n${statementOf(input, sample)}` }).filter((line) =>
    /\/\/ (guessed|unstated)/.test(line),
  );

it("marks a limit on the edges that only the story gives", () => {
  const edges = `The first line has two integers n and m (2 ≤ n, m ≤ 9).
Each of the next m lines has two integers u and v (1 ≤ u, v ≤ n).`;
  const story = "Each node has at most two incident edges.";
  expect(marksOf(story, edges, "3 2\n1 2\n2 3")).toEqual([
    "for x in 1..n: count(u, x) + count(v, x) <= 2 // guessed",
  ]);
});

it("reads a tree from a story that only says that every room can be reached", () => {
  const story = "The rooms are joined so that you can get from any room to any other one.";
  const input = `The first line has an integer n (2 ≤ n ≤ 9).
Each of the next n - 1 lines has two integers a and b (1 ≤ a, b ≤ n).`;
  const statement = `${story}\n${statementOf(input, "3\n1 2\n2 3")}`;
  expect(linesFrom({ statement }).at(-1)).toBe("tree(n, a, b)");
});

it.each([
  "Some square inside the maze was painted.",
  "The builders made sure that the way is short.",
  "Walls never touch, and the initial maze meets this restriction.",
])("marks a promise about the maze: %s", (story) => {
  expect(marksOf(story, MAZE, MAZE_SAMPLE)).toContain(`// unstated: ${story}`);
});

describe("a promise inside an explanation", () => {
  it.each([
    ". If $a_1 = 0$, then $a_2$ is lucky.",
    " — the heights, in ascending order.",
    " — the heights of towers that sum to 20.",
    " — the corners of a convex room.",
    " — the heights, the first being the lowest.",
    " — the heights from shortest to tallest.",
    " — the labels, one of which is zero.",
    " representing a bitonic sequence.",
    ", where $a_i$ is the height of the $i$-th tower and $a_1$ is tiny.",
    " — the heights, which go up.",
    " — the heights, and they go up.",
    " — the heights; the street climbs.",
    ", which climb steadily.",
    ", where each height is lucky.",
    ", where $a_1 + a_2 = a_n - 5$.",
  ])("is marked: %s", (ending) => {
    expect(marksOf(TOWERS, LIST + ending, HEIGHTS)).not.toEqual([]);
  });

  it("is read where it can be", () => {
    const input = `${LIST}, where $a_i$ is the height of the $i$-th tower and $a_1$ is zero.`;
    expect(linesFrom({ statement: statementOf(input, HEIGHTS) })).toContain("a[1] = 0");
  });

  it.each([
    " — the heights of the towers.",
    ", where $a_i$ is the height of the $i$-th tower.",
    ". If $a_i = 0$, then the tower has no roof.",
    " that set the height of each tower.",
  ])("is not seen in a mere explanation: %s", (ending) => {
    expect(marksOf(TOWERS, LIST + ending, HEIGHTS)).toEqual([]);
  });

  it("is marked where a cell that the input names has to be free", () => {
    const input = MAZE.replace("c ≤ m).", "c ≤ m) — the position of an empty cell.");
    expect(marksOf("", input, MAZE_SAMPLE)).toContain('S[r][c] = ".AB" // guessed');
  });
});

describe("a promise in the story", () => {
  it.each([
    "If $a_1 = 0$, then $a_2$ is lucky.",
    "All the towers have different heights.",
    "The first tower has height zero.",
    "Each tower is higher than the one before it.",
    "Exactly one tower is missing.",
    "The towers get taller from left to right.",
    "Each height occurs once.",
    "A bird can see that the towers stand at distinct heights.",
    "A tower is halved at each step (evenness guaranteed).",
  ])("is marked: %s", (sentence) => {
    expect(marksOf(`${TOWERS} ${sentence}`, `${LIST}.`, HEIGHTS)).not.toEqual([]);
  });

  it.each([
    "Find a set of towers with different heights.",
    "Each tower has a flag.",
    "The towers are numbered from 1 to $n$.",
    "A street is a sorted row of towers.",
    "It is known that the builder likes tea.",
    "If $a_i = 0$, then the tower is missing.",
  ])("is not seen in the task or the lore: %s", (sentence) => {
    expect(marksOf(`${TOWERS} ${sentence}`, `${LIST}.`, HEIGHTS)).toEqual([]);
  });

  it.each([
    ["Every row has a wall.", 'for i: count(S[i][*], "#") >= 1'],
    ["The exit is always reachable.", 'path(S, "A", "B", ".")'],
    ["The outer cells of the maze are walls.", 'border(S) = "#"'],
    ["There are no cycles in the maze.", 'acyclic(S, ".AB")'],
  ])("becomes a guess if it is understood: %s", (sentence, rule) => {
    expect(marksOf(sentence, MAZE, MAZE_SAMPLE)).toContain(`${rule} // guessed`);
  });
});
