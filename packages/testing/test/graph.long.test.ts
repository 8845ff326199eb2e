import { ownCases, parseNotation, printInput } from "@gridsmith/io";
import { describe, expect, it } from "vitest";
import { buildCase, enumerate, keeping } from "../src/build/index.ts";
import { generateTests } from "../src/generate/index.ts";
import { seededRandom, validateInput } from "../src/index.ts";
import { dimensionsOf } from "../src/shrink/dimensions.ts";
import { editing } from "../src/shrink/edit.ts";
import { shrinkFailure } from "../src/shrink/index.ts";
import { naiveChecker } from "./naive/index.js";
import { EFFORT } from "./samples.js";

const lines = (text) => `${text.replaceAll(";", "\n")}\n`;
const problemOf = (text) => ({ format: parseNotation(lines(text)) });
const caseOf = (problem, input) => [...ownCases(problem, input)][0];
const graph = (rules, n = 9, m = 99) =>
  `n m;repeat m;  u v;1 <= n <= ${n};0 <= m <= ${m};1 <= u, v <= n;${rules}`;
const grid = (rules) => `n m;S[n][m] of ".#SG";1 <= n, m <= 40;${rules}`;

const [CONNECTED, SIMPLE, ACYCLIC] = ["connected(n, u, v)", "simple(u, v)", "acyclic(u, v)"];
const BOTH = `${CONNECTED};${SIMPLE}`;
const COMBINATIONS = [1, 2, 3, 4, 5, 6, 7].flatMap((bits) => {
  const rules = [CONNECTED, SIMPLE, ACYCLIC].filter((_, at) => (bits >> at) & 1).join(";");
  return ["", ";u < v", ";u != v", ";distinct(u, v)", ";u >= v;distinct(u, v)"].map(
    (more) => rules + more,
  );
});

const [REACHES, JOINED, FOREST] = ["reaches(1, n, u, v)", "joined(1, n, u, v)", "forest(u, v)"];
const WITH_WAYS = [REACHES, JOINED].flatMap((way) =>
  ["u != v", SIMPLE, `${ACYCLIC};distinct(u, v)`, `u < v;${BOTH}`].map((more) => `${way};${more}`),
);

function neighbours({ n, u, v }) {
  const lists = Array.from({ length: n + 1 }, () => []);
  for (const [at, end] of u.entries()) {
    lists[end].push(v[at]);
    lists[v[at]].push(end);
  }
  return lists;
}

function distancesFrom(start, testCase) {
  const [lists, distances] = [neighbours(testCase), new Map([[start, 0]])];
  for (const [vertex, distance] of distances) {
    for (const next of lists[vertex]) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

const degrees = (testCase) =>
  neighbours(testCase)
    .slice(1)
    .map(({ length }) => length);
const isConnected = (testCase) => distancesFrom(1, testCase).size === testCase.n;
const bridges = ({ n, u, v }) =>
  u.filter((_, at) => !isConnected({ n, u: u.toSpliced(at, 1), v: v.toSpliced(at, 1) })).length;

describe("checking", () => {
  it.each([
    [
      graph(CONNECTED),
      "5 3;1 2;3 4;2 1",
      "line 1, column 1 (case 1): expected connected(n, u, v), found 3 components",
    ],
    [graph(CONNECTED), "2 0", "found 2 components"],
    [graph(REACHES), "3 2;1 2;3 2", "expected reaches(1, n, u, v), found no way from 1 to 3"],
    [graph(JOINED), "3 0", "expected joined(1, n, u, v), found no way from 1 to 3"],
    [graph(FOREST), "3 2;1 2;2 1", "line 3, column 1 (case 1): expected forest(u, v), found that"],
    [
      graph(SIMPLE),
      "3 3;1 2;2 3;2 1",
      "line 4, column 1 (case 1): expected simple(u, v), found that the edge 2 1 repeats an earlier one",
    ],
    [graph(SIMPLE), "3 2;1 2;3 3", "the edge 3 3 is a loop"],
    [
      graph(ACYCLIC),
      "4 4;1 2;2 3;3 1;3 4",
      "line 4, column 1 (case 1): expected acyclic(u, v), found that the edge 3 1 is on a directed cycle",
    ],
    ["n;repeat n - 1;  u v;1 <= n <= 9;tree(n, u + 1, v + 1)", "3;0 1;1 3", "from 0 to 2, found 3"],
    [
      grid('acyclic(S, ".S")'),
      "3 4;#...;#.#.;#.S.",
      'line 4, column 4 (case 1): expected acyclic(S, ".S"), found that this cell closes a cycle',
    ],
    [grid('tree(S, ".")'), "1 3;.#.", "found 2 regions"],
  ])("with %s refuses %s", (notation, input, message) => {
    expect(validateInput(problemOf(notation), lines(input)).message).toContain(message);
  });

  it.each([
    ["m;repeat m;  u v;n;0 <= n, m <= 9;connected(n, u, v)", "read before the edges"],
    [graph("reaches(1, u, u, v)"), "the vertex u should be one number"],
    ["repeat 2;  u v;n;1 <= n, u, v <= 9;joined(1, n, u, v)", "read before the edges"],
    [graph("simple(u + 1, v)"), "add the same to both ends"],
    ["repeat 2;  u v decimals 1;1 <= u, v <= 9;simple(u, v)", "found v"],
    [graph("acyclic(2*u, v)"), "found 2*u"],
    ["n;u[n];v[n];1 <= n, u, v <= 9;simple(u, v)", "read one edge a turn"],
    ["n m;repeat m;  u v;5 <= n <= 9;0 <= m <= 3;connected(n, u, v)", "no input can meet"],
  ])("says what is wrong with %s", (notation, reason) => {
    expect(() => problemOf(notation)).toThrow(reason);
  });

  it("bounds the edges of a simple graph by its pairs", () => {
    const { format } = problemOf(
      "n m;repeat m;  u v;1 <= n <= 9;0 <= m;1 <= u < v <= n;simple(u, v)",
    );
    expect(format.ranges[1].max).toBe(36);
  });

  it("tells vertices apart past 2^53, and builds with them", () => {
    const notation = "m;repeat m;  u v;1 <= m <= 50;1 <= u, v <= 10^18;simple(u, v);acyclic(u, v)";
    const [problem, big] = [problemOf(notation), (last) => `99999999999999999${last}`];
    const input = lines(`2;${big(1)} ${big(2)};${big(2)} ${big(3)}`);
    expect(printInput(problem.format, [buildCase(problem, keeping(caseOf(problem, input)))])).toBe(
      input,
    );
    const same = buildCase(problem, { number: (_, { max }) => max, cells: () => () => 0 });
    expect([same.m, naiveChecker(lines(notation))(printInput(problem.format, [same]))]).toEqual([
      50,
      undefined,
    ]);
  });
});

describe("every combination", () => {
  /** Every list of up to three edges on up to three vertices. */
  const inputs = [1, 2, 3].flatMap((n) => {
    const pairs = Array.from(
      { length: n * n },
      (_, at) => `${1 + Math.floor(at / n)} ${1 + (at % n)}`,
    );
    const lists = [[]];
    for (const list of lists)
      if (list.length < 3) lists.push(...pairs.map((pair) => [...list, pair]));
    return lists.map((list) => lines([`${n} ${list.length}`, ...list].join(";")));
  });

  const some = COMBINATIONS.filter((_, at) => EFFORT > 1 || at % 4 === 3);

  it.each([...some, REACHES, FOREST, `${JOINED};${FOREST}`, ...WITH_WAYS.slice(1, 4)])(
    "checks, keeps and lists all the small graphs of %s",
    (rules) => {
      const [problem, naive] = [
        problemOf(graph(rules, 3, 3)),
        naiveChecker(lines(graph(rules, 3, 3))),
      ];
      const legal = inputs.filter((input) => !naive(input));
      expect(inputs.filter((input) => validateInput(problem, input).valid)).toEqual(legal);
      const printed = (testCase) => printInput(problem.format, [testCase]);
      expect(
        legal.map((input) => printed(buildCase(problem, keeping(caseOf(problem, input))))),
      ).toEqual(legal);
      const listed = [...enumerate(problem, () => true)].flatMap(({ testCase }) => testCase ?? []);
      expect([...new Set(listed.map(printed))].sort()).toEqual(legal.toSorted());
    },
  );

  // No second try is allowed, so each of these is constructed.
  it.each([...COMBINATIONS, ...WITH_WAYS])(
    "builds the sparsest and the densest for %s",
    (rules) => {
      const [problem, naive] = [
        problemOf(graph(rules, 14, 200)),
        naiveChecker(lines(graph(rules, 14, 200))),
      ];
      const random = seededRandom(1);
      for (const end of ["min", "max"]) {
        for (const propose of [() => 7, () => random.int(1, 14)]) {
          const number = ({ name }, range) =>
            name === "n" ? 14 : name === "m" ? range[end] : propose();
          const built = buildCase(problem, { number, cells: () => () => 0 });
          expect([built.n, built.m >= 91]).toEqual([14, end === "max"]);
          expect(naive(printInput(problem.format, [built]))).toBeUndefined();
        }
      }
    },
  );
});

describe("building", () => {
  async function suiteOf(notation) {
    const [problem, naive, suite] = [problemOf(notation), naiveChecker(lines(notation)), {}];
    for await (const { name, input } of generateTests(problem)) {
      expect(naive(input), name).toBeUndefined();
      suite[name.slice(3)] = caseOf(problem, input);
    }
    return suite;
  }

  it.each([BOTH, `${BOTH};u < v;m <= n*(n-1)/2`])("has each shape for %s", async (rules) => {
    const { largest, path, star, cycle, clique, bridge } = await suiteOf(graph(rules, 60, 100));
    const sizes = [largest, path, star, cycle, clique, bridge].map(({ n, m }) => `${n} ${m}`);
    expect(sizes).toEqual(["60 100", "60 59", "60 59", "60 60", "14 91", "20 91"]);
    expect([path, star, cycle].map((one) => Math.max(...degrees(one)))).toEqual([2, 59, 2]);
    expect([bridges(cycle), bridges(bridge), Math.min(...degrees(bridge))]).toEqual([0, 1, 9]);
    expect(cycle.u.filter((end, at) => Math.abs(end - cycle.v[at]) === 1).length).toBeLessThan(10);
  });

  it("has a graph in two parts, unless it must be connected", async () => {
    const parts = (await suiteOf(graph(SIMPLE, 60, 100)))["two-parts"];
    expect([parts.n, distancesFrom(1, parts).size]).toEqual([20, 10]);
  });

  it.each([ACYCLIC, `${ACYCLIC};u < v`])("has a long directed path for %s", async (rules) => {
    const { path } = await suiteOf(graph(rules, 60, 100));
    expect([path.m, new Set(path.u).size, new Set(path.v).size]).toEqual([59, 59, 59]);
  });

  /** The fewest edges that lead from vertex 1 to each that they can. */
  function stepsAlong({ u, v }) {
    const steps = new Map([[1, 0]]);
    for (const [vertex, so] of steps)
      for (const [at, end] of v.entries())
        if (u[at] === vertex && !steps.has(end)) steps.set(end, so + 1);
    return steps;
  }

  it("has long ways and short ones, and a part that none reaches", async () => {
    const suite = await suiteOf(graph(`${REACHES};${SIMPLE}`, 60, 100));
    const [path, star, cycle, parts] = ["path", "star", "cycle", "two-parts"].map((name) =>
      stepsAlong(suite[name]),
    );
    expect([path.get(60), cycle.get(60), cycle.size]).toEqual([59, 30, 60]);
    expect([parts.get(20), parts.size, star.get(60) <= 2]).toEqual([9, 10, true]);
  });

  it("has a forest of one tree, and one of many", async () => {
    const { path, "many-trees": many } = await suiteOf(graph(FOREST, 60, 100));
    expect([path.m, many.n, many.m]).toEqual([59, 60, 30]);
  });

  it.each([
    `${REACHES};reaches(n, 1, u, v)`,
    `${REACHES};tree(n, u, v);u < v`,
    `reaches(1, n, v, u);u > v;${FOREST}`,
    `${REACHES};${ACYCLIC};m = 1`,
    `${REACHES};abs(u - v) <= 3;m = 40`,
    `${JOINED};${SIMPLE};(u, v) != (1, n);(v, u) != (1, n)`,
  ])("lays a way at the first try for %s", (rules) => {
    const notation = graph(rules, 30, 40);
    const [problem, naive, { int }] = [
      problemOf(notation),
      naiveChecker(lines(notation)),
      seededRandom(1),
    ];
    for (let tries = 0; tries < 50; tries++) {
      const number = ({ name }) => ({ n: 30, m: int(2, 40) })[name] ?? int(1, 30);
      const built = buildCase(problem, { number, cells: () => () => 0 });
      expect(naive(printInput(problem.format, [built]))).toBeUndefined();
    }
  });

  it.each([
    [1, 8],
    [999, 36],
  ])("fits %i edges that nothing counts to the vertices", (wanted, edges) => {
    const problem = problemOf(`n;repeat until "0 0";  u v;n = 9;${BOTH}`);
    const built = buildCase(problem, {
      number: () => 7,
      cells: () => () => 0,
      turns: () => wanted,
    });
    expect(built.u).toHaveLength(edges);
  });

  it("builds 20,000 vertices and edges at the first try, whatever is proposed", () => {
    const problem = problemOf(graph(`${BOTH};${ACYCLIC};n = 20000;m = 25000`, 20000, 25000));
    const built = buildCase(problem, { number: () => 7, cells: () => () => 0 });
    const pairs = built.u.map((end, at) => String([end, built.v[at]].sort()));
    expect([isConnected(built), new Set(pairs).size]).toEqual([true, 25_000]);
  });

  it.each([
    'tree(S, ".")',
    'acyclic(S, ".SG")',
    'tree(S, ".SG");count(S, "S") = 1;count(S, "G") = 1;border(S) = "#"',
    'acyclic(S, ".SG");count(S, "S") = 1;count(S, "G") = 1;path(S, "S", "G", ".")',
    'tree(S, ".");count(S, ".") = 700',
  ])("builds a large grid at the first try for %s", (rules) => {
    const [problem, random] = [problemOf(grid(rules)), seededRandom(1)];
    for (const walls of [0, 0.2, 0.5]) {
      const cells = () => () => Number(random.chance(walls));
      const placeFor = (_, value) => ({ row: value === 2 ? 1 : 38, col: value === 2 ? 1 : 38 });
      const input = printInput(problem.format, [
        buildCase(problem, { number: () => 40, cells, placeFor }),
      ]);
      expect(naiveChecker(lines(grid(rules)))(input)).toBeUndefined();
      expect(input.match(/\./g).length).toBeGreaterThan(walls < 0.5 ? 600 : 100);
    }
  });
});

describe("shrinking", () => {
  it.each([
    [
      `n m x;a[n];repeat m;  u v w;1 <= x <= n <= 9;0 <= a, w, m <= 99;${BOTH}`,
      "4 5 4;10 20 30 40;1 2 1;2 3 2;3 1 3;4 2 4;3 4 5",
      "3 3 3;10 30 40;2 1 3;3 1 4;2 3 5",
    ],
    [
      "n;a[n];repeat n;  u v;3 <= n <= 9;0 <= a <= 99;connected(n, u, v)",
      "4;10 20 30 40;1 2;2 3;3 4;4 1",
      "3;10 30 40;1 2;2 3;3 1",
    ],
    [
      "n;a[n];repeat n - 1;  u v;1 <= n <= 9;0 <= a <= 99;tree(n, u + 1, v + 1);v < u",
      "4;10 20 30 40;3 2;2 1;1 0",
      "3;10 30 40;2 1;1 0",
    ],
    [graph(ACYCLIC), "5 3;5 2;2 4;1 3", "4 2;4 3;1 2"],
  ])("contracts an edge at the second vertex in %s", (notation, before, after) => {
    const problem = problemOf(notation);
    const [dimension] = dimensionsOf(problem.format);
    const cuts = [{ dimension, turns: [], length: 1, start: { rows: 1, cols: 1 } }];
    const built = buildCase(
      problem,
      editing(problem.format, caseOf(problem, lines(before)), { cuts }),
    );
    expect(printInput(problem.format, [built])).toBe(lines(after));
  });

  const hasCycle = ({ n, m }) => m >= n;
  const isFar = (testCase) => Math.max(...distancesFrom(1, testCase).values()) >= 5;

  it.each([
    ["a cycle", BOTH, hasCycle, "3 3"],
    ["a cycle", `${BOTH};u < v`, hasCycle, "3 3"],
    ["a far vertex", BOTH, isFar, "6 5"],
    ["a far vertex", SIMPLE, isFar, "6 5"],
    ["a far vertex", JOINED, isFar, "6 5"],
    ["a cycle", `${JOINED};${SIMPLE}`, hasCycle, "3 3"],
    ["a far vertex", `${ACYCLIC};${CONNECTED}`, isFar, "6 5"],
    ["a bridge beside a cycle", BOTH, (one) => hasCycle(one) && bridges(one) > 0, "4 4"],
  ])("finds the smallest graph with %s for %s", async (_, rules, isBug, sizes) => {
    const notation = graph(rules, 500, 500);
    const [problem, naive] = [problemOf(notation), naiveChecker(lines(notation))];
    // A cycle of 40 vertices with a tail of 20, numbered out of order.
    const numberOf = (vertex) => ((vertex * 37) % 60) + 1;
    const edges = [...Array.from({ length: 59 }, (_, at) => [at, at + 1]), [0, 39]].map((edge) =>
      edge
        .map(numberOf)
        .sort((a, b) => a - b)
        .join(" "),
    );
    const input = lines(["60 60", ...edges].join(";"));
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
    expect(failure.input.split("\n")[0]).toBe(sizes);
  });
});
