import { expect, it } from "vitest";
import { linesOf } from "./support.ts";

it("keeps a promise about the edges from queries that have the same names", () => {
  const input = `The first line has three integers n, m and q (1 ≤ n, m, q ≤ 50). The graph has m edges.
Each of the next m lines has two integers u and v (1 ≤ u, v ≤ n). It is guaranteed that the graph is a forest.
Each of the next q lines has two integers u and v (1 ≤ u, v ≤ n).`;
  const lines = linesOf(input, "5 1 2\n1 2\n3 4\n4 5");
  expect(lines.filter((line) => line.startsWith("forest"))).toEqual(["forest(u, v)"]);
});

it("keeps the number of cases apart from a vertex that has its name", () => {
  const input = `The first line has the number of test cases t (1 ≤ t ≤ 99).
The first line of each test case has an integer n (2 ≤ n ≤ 500).
The second line has two integers s and t (1 ≤ s, t ≤ n).`;
  expect(linesOf(input, "2\n5\n1 3\n4\n2 4").slice(4)).toEqual([
    "1 <= t <= 99",
    "2 <= n <= 500",
    "1 <= s, t_2 <= n",
  ]);
});
