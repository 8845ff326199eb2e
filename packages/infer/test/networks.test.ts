// Graphs in a statement's own nouns, with lines that explain themselves after a colon.
import { describe, expect, test } from "vitest";
import { linesFrom, linesOf } from "./support.ts";

const BOUNDS = "* $2 \\le n \\le 900$\n* $1 \\le m \\le 900$";

function ferries({ story = "", line = "", more = "", bounds = "* $1 \\le a, b \\le n$" }) {
  const statement = `There are $n$ ports and $m$ ferries. ${story}
# Input
The first line has two integers $n$ and $m$: the number of ports and ferries. The ports are numbered $1, 2, \\dots, n$.

Then $m$ lines describe the ferries. Each line has two ${line || "integers $a$ and $b$: a ferry sails from port $a$ to port $b$"}.

${more}
# Output
Print the total.
# Constraints
${BOUNDS}
${bounds}`;
  return linesFrom({ statement, samples: [{ input: "5 5\n1 2\n2 3\n1 4\n4 3\n3 5\n" }] });
}

const PLAIN = ["n m", "repeat m", "  a b", "2 <= n <= 900", "1 <= m <= 900", "1 <= a, b <= n"];
const addedBy = (parts) => ferries(parts).filter((line) => !PLAIN.includes(line));

test("what follows the colon explains the line", () => {
  expect(ferries({})).toEqual(PLAIN);
});

test("the last clause of an explanation belongs to it", () => {
  const input = `The first line has an integer n (1 ≤ n ≤ 9).
Each of the next n lines has integers a and c: a bus goes to stop a, and its price is c.
1 ≤ a, c ≤ 9`;
  expect(linesOf(input, "2\n1 5\n2 3")).toEqual([
    "n",
    "repeat n",
    "  a c",
    "1 <= n <= 9",
    "1 <= a, c <= 9",
  ]);
});

test("a promise before the colon is still read, and one after it still quoted", () => {
  const line = "distinct integers $a$ and $b$: a ferry sails from port $a$ to port $b$";
  expect(addedBy({ line })).toEqual(["a != b"]);
  expect(addedBy({ line: "integers $a$ and $b$: port $a$ is never west of port $b$" })).toEqual([
    expect.stringMatching(/^\/\/ unstated: Each line/),
  ]);
});

test.each(["All ferries are one-way.", "Port $1$ is the capital, and port $n$ is Visby."])(
  "promises nothing: %s",
  (more) => {
    expect(addedBy({ more })).toEqual([]);
  },
);

test.each([
  "Port $a$ lies upstream of port $b$.",
  "Cargo travels from port $a$ to port $b$ only if both ports are open.",
  "Port $1$ is the only one that trades.",
  "Port $1$ is the port with the most ferries.",
  "The ferry goes from port $a$ to a larger port $b$.",
  "No two ferries start in the same port.",
  "For every harbour, $a \\le 4$.",
])("is quoted: %s", (more) => {
  expect(addedBy({ more })).toContainEqual(expect.stringMatching(/^\/\/ unstated:/));
});

test.each([
  ["There is at most one ferry between any two ports.", ["simple(a, b)"]],
  ["Every ferry is between two different ports.", ["a != b"]],
  ["You can assume that it is possible to get from port $1$ to port $n$.", ["reaches(1, n, a, b)"]],
  [
    "Port $1$ is Åbo, and port $n$ is Visby. You may assume that there is a route from Åbo to Visby.",
    ["reaches(1, n, a, b)"],
  ],
  [
    "The graph is connected and simple and each edge appears at most once.",
    ["connected(n, a, b)", "simple(a, b)"],
  ],
])("is read: %s", (more, rules) => {
  expect(addedBy({ more })).toEqual(rules);
});

test("an edge that connects its ends does not make the graph connected", () => {
  const line = "integers $a$ and $b$ denoting that ports $a$ and $b$ are connected by a ferry";
  expect(addedBy({ line })).toEqual([]);
});

test("an edge that is taken away has to be there", () => {
  const line = "integers $a$ and $b$: the ferry between ports $a$ and $b$ is closed";
  expect(addedBy({ line })).toEqual([expect.stringMatching(/^\/\/ unstated: Each line/)]);
});

test("pairs that are a tree in every sample are guessed to be one", () => {
  const input = `The first line has an integer n (2 ≤ n ≤ 50).
Each of the next n-1 lines has integers u and v (1 ≤ u, v ≤ n).`;
  expect(linesOf(input, "4\n1 2\n2 3\n2 4")).toContain("tree(n, u, v) // guessed");
  expect(linesOf(input, "4\n1 2\n2 3\n3 1").join()).not.toContain("tree");
});

test("a graph may have as many edges as vertices", () => {
  const input = `The first line has an integer n (3 ≤ n ≤ 50). Each of the next n lines has an edge: integers u and v (1 ≤ u, v ≤ n).
It is guaranteed that the graph is connected, and has no multiple edges.`;
  expect(linesOf(input, "4\n1 2\n2 3\n3 1\n3 4").slice(5)).toEqual([
    "connected(n, u, v)",
    "simple(u, v)",
  ]);
});

test("the number of a port is bounded by how many there are", () => {
  expect(addedBy({ bounds: "" })).toEqual(["1 <= a <= n", "1 <= b <= n"]);
});

describe("the story", () => {
  test.each([
    ["The timetable was made so that there are no directed cycles.", "acyclic(a, b)"],
    ["It is possible to travel from each port to any other port.", "connected(n, a, b)"],
    ["Any pair of ports can be joined by at most one ferry.", "simple(a, b)"],
  ])("makes a guess of: %s", (story, rule) => {
    expect(addedBy({ story })).toContain(`${rule} // guessed`);
  });

  test("makes a guess of what it says in brackets", () => {
    const story =
      "Each ferry has two ports $a$ and $b$ ($a \\ne b$) such that it moves between them.";
    expect(addedBy({ story })).toEqual(["a != b // guessed"]);
  });

  test("makes none of what it asks", () => {
    expect(addedBy({ story: "Find out whether there are no directed cycles." })).toEqual([]);
  });

  test("is quoted where it assumes that something never happens", () => {
    const story = "You can assume that no wakes meet at sea.";
    expect(addedBy({ story })).toEqual([`// unstated: ${story}`]);
  });
});

test("counts a tree's vertices from 0 where their bounds do, even with no sample", () => {
  const input = `The first line has an integer n (2 ≤ n ≤ 9).
Each of the next n - 1 lines has two integers u and v (0 ≤ u, v < n). The edges form a tree.`;
  expect(linesOf(input)).toContain("tree(n, u + 1, v + 1)");
});
