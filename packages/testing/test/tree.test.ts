import { ownCases, parseNotation } from "@gridsmith/io";
import { describe, expect, it } from "vitest";
import { buildCase, keeping } from "../src/build/index.ts";
import { generateTests, tinyCases } from "../src/generate/index.ts";
import { validateInput } from "../src/index.ts";
import { dimensionsOf } from "../src/shrink/dimensions.ts";
import { editing } from "../src/shrink/edit.ts";
import { shrinkFailure } from "../src/shrink/index.ts";
import { naiveChecker } from "./naive/index.js";

const lines = (text) => `${text.replaceAll(";", "\n")}\n`;
const problemOf = (text) => ({ format: parseNotation(lines(text)) });
const caseOf = (problem, input) => [...ownCases(problem, input)][0];
const PLAIN = "n;repeat n - 1;  u v;1 <= n <= 300;tree(n, u, v)";

function neighbours({ n, u, v }) {
  const lists = Array.from({ length: n + 1 }, () => []);
  for (const [at, end] of u.entries()) {
    lists[end].push(v[at]);
    lists[v[at]].push(end);
  }
  return lists;
}

function distancesFrom(start, tree) {
  const [lists, distances] = [neighbours(tree), new Map([[start, 0]])];
  for (const [vertex, distance] of distances) {
    for (const next of lists[vertex]) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

const diameter = (tree) =>
  Math.max(...distancesFrom([...distancesFrom(1, tree).keys()].at(-1), tree).values());
const mostEdgesAtOne = (tree) => Math.max(...neighbours(tree).map(({ length }) => length));

describe("checking", () => {
  it.each([
    [
      "4;1 2;2 3;3 1",
      "line 4, column 1 (case 1): expected tree(n, u, v), found that the edge 3 1 closes a cycle",
    ],
    ["3;1 2;3 3", "the edge 3 3 is a loop"],
    ["3;1 2;2 1", "the edge 2 1 closes a cycle"],
    ["3;1 2;2 4", "expected v, a whole number from 1 to 3, found 4"],
  ])("refuses %s", (input, message) => {
    expect(validateInput(problemOf(PLAIN), lines(input)).message).toContain(message);
  });

  it.each([
    ["n u v;1 <= n <= 9;tree(n, u, v)", "right under one repeat"],
    ["n;repeat n - 1;  u v;1 <= n <= 9;tree(n, u, u)", "two names"],
    ["n;repeat n - 1;  u v;1 <= n <= 9;tree(n, u*2, v)", "found u*2"],
    ["repeat 3;  n u v;1 <= n <= 9;tree(n, u, v)", "one value for all the edges"],
    ["n;repeat n - 1;  u v;1 <= n <= 9;for i in 1..2: tree(n, u, v)", "takes no for"],
    ["n m k;repeat k;  repeat m;    u v;0 <= n, m, k <= 9;tree(n, u, v)", "as repeat n - 1"],
  ])("says what is wrong with %s", (notation, reason) => {
    expect(() => problemOf(notation)).toThrow(reason);
  });

  it("leaves tree free as a name", () => {
    const problem = problemOf("tree;repeat tree - 1;  u v;1 <= tree <= 9;tree(tree, u, v)");
    expect(validateInput(problem, "2\n2 1\n")).toEqual({ valid: true, cases: 1 });
  });
});

describe("building", () => {
  it.each([
    PLAIN,
    `${PLAIN};u < v`,
    "n m;repeat m;  u v;2 <= n <= 300;tree(n, u, v)",
    "m n;repeat m;  u v;2 <= n <= 300;tree(n, u, v)",
  ])("has each shape at the largest size for %s", async (notation) => {
    const [problem, naive, suite] = [problemOf(notation), naiveChecker(lines(notation)), {}];
    for await (const { name, input } of generateTests(problem)) {
      expect(naive(input), name).toBeUndefined();
      suite[name.slice(3)] = caseOf(problem, input);
    }
    const { path, star, caterpillar, "binary-tree": binary, "random-tree": random } = suite;
    expect([path, star, caterpillar, binary, random].map(({ n }) => n)).toEqual(Array(5).fill(300));
    expect([diameter(path), mostEdgesAtOne(star), mostEdgesAtOne(binary)]).toEqual([299, 299, 3]);
    expect(diameter(binary)).toBe(15);
    const inner = neighbours(caterpillar).map(({ length }) => length > 1);
    expect(diameter(caterpillar)).toBe(inner.filter(Boolean).length + 1);
    expect(path.u.filter((end, at) => Math.abs(end - path.v[at]) === 1).length).toBeLessThan(20);
    const follows = (end, at) => [path.u[at + 1], path.v[at + 1]].includes(end);
    expect(path.u.filter(follows).length).toBeLessThan(20);
  });

  it("lists every small tree", () => {
    const tiny = [...tinyCases(problemOf("n;repeat n - 1;  u v;1 <= n <= 3;tree(n, u, v)"))];
    // Cayley's n^(n-2) trees, each with its edges in any order and either way round.
    expect(tiny.length).toBe(1 + 2 + 3 * 2 * 4);
  });

  it("builds 20,000 vertices at the first try, whatever is proposed, and keeps them", () => {
    const problem = problemOf("n;repeat n - 1;  u v;n = 20000;tree(n, u, v);u < v");
    const built = buildCase(problem, { number: () => 7, cells: () => () => 0 });
    expect(distancesFrom(1, built).size).toBe(20_000);
    const again = buildCase(problem, keeping(built));
    expect([again.u.join(), again.v.join()]).toEqual([built.u.join(), built.v.join()]);
  });
});

describe("shrinking", () => {
  it("contracts an edge, and carries along what is indexed by vertex or by edge", () => {
    const problem = problemOf(
      "n x;a[n];repeat n - 1;  u v w;b[n-1];1 <= x <= n <= 9;0 <= a, b, w <= 99;tree(n, u, v)",
    );
    const before = caseOf(problem, lines("5 5;10 20 30 40 50;5 2 1;3 4 2;2 4 3;1 2 4;61 62 63 64"));
    const [dimension] = dimensionsOf(problem.format);
    const cuts = [{ dimension, turns: [], length: 1, start: { rows: 1, cols: 1 } }];
    const after = buildCase(problem, editing(problem.format, before, { cuts }));
    // Vertex 2 has merged into vertex 1, and those above it have moved down.
    const wanted = caseOf(problem, lines("4 4;10 30 40 50;4 1 1;2 3 2;1 3 3;61 62 63"));
    expect(after).toEqual(wanted);
  });

  const farApart = (tree) => {
    const [one, other] = [7, 9].map((value) => tree.a.cells.indexOf(value) + 1);
    return one > 0 && distancesFrom(one, tree).get(other) >= 3;
  };

  it.each([
    ["a long way", "n", (tree) => diameter(tree) >= 5, 6],
    ["a crowded vertex", "n", (tree) => mostEdgesAtOne(tree) >= 3, 4],
    ["two marked vertices", "n", farApart, 4],
    ["two marked vertices, where m counts the edges", "n m", farApart, 4],
    ["two marked vertices, where m comes first", "m n", farApart, 4],
  ])("finds the fewest vertices for %s", async (_, header, isBug, fewest) => {
    const count = header === "n" ? "n - 1" : "m";
    const notation = `${header};a[n];repeat ${count};  u v;1 <= n <= 500;0 <= a <= 9;tree(n, u, v)`;
    const [problem, naive] = [problemOf(notation), naiveChecker(lines(notation))];
    // A binary tree of 60 vertices, numbered out of order, with two of its leaves marked.
    const numberOf = (vertex) => ((vertex * 37) % 60) + 1;
    const marks = Array(60)
      .fill(0)
      .with(numberOf(35) - 1, 7)
      .with(numberOf(59) - 1, 9);
    const edges = Array.from({ length: 59 }, (_, at) => `${numberOf(at + 1)} ${numberOf(at >> 1)}`);
    const input = lines(
      [header.replace("n", 60).replace("m", 59), marks.join(" "), ...edges].join(";"),
    );
    const judgement = { verdict: "WA", reason: "", notes: [] };
    async function fails(text) {
      expect(naive(text)).toBeUndefined();
      return isBug(caseOf(problem, text)) ? judgement : undefined;
    }
    const { failure } = await shrinkFailure(
      problem,
      { cases: [caseOf(problem, input)], input, judgement },
      { jobs: 1, fails, stopped: () => false, onSmaller() {} },
    );
    expect(failure.cases[0].n).toBe(fewest);
  });
});
