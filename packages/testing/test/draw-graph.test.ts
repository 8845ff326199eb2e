import { ownCases, parseNotation } from "@gridsmith/io";
import { stepsToText } from "@gridsmith/picture/render";
import { expect, it } from "vitest";
import { drawCase, explainInput } from "../src/index.ts";

const lines = (text) => `${text.replaceAll(";", "\n")}\n`;
const problemOf = (text) => ({ format: parseNotation(lines(text)) });
const stepsOf = (notation, input) => explainInput(problemOf(notation), lines(input)).steps;
const graph = (rule) => `n m;repeat m;  u v;1 <= n <= 10^9;0 <= m <= 99;1 <= u, v <= n;${rule}`;

it("draws a tree with what stands on its vertices and edges", () => {
  const notation = 'n;s[n] of "RB";repeat n - 1;  u v w;1 <= n, w <= 9;tree(n, u + 1, v + 1)';
  const input = "4;RBBR;1 0 7;1 3 8;0 2 9";
  const step = stepsOf(notation, input).at(-1);
  expect(step.text).toBe(
    "The pairs u v join 4 vertices by 3 edges. Each vertex shows its s. Each edge shows its w.",
  );
  expect(stepsToText([step], false)).toContain(
    lines("   0: R;   ├─ 1: B (7);   │  └─ 3: R (8);   └─ 2: B (9)"),
  );
  const problem = problemOf(notation);
  expect(drawCase(problem, [...ownCases(problem, lines(input))][0])).toEqual(step.picture);
});

it.each([
  ["simple(u, v)", "4 3;1 2;2 3;3 1", "   1 ─ 2, 3;   2 ─ 1, 3;   3 ─ 2, 1;   4"],
  ["acyclic(u, v)", "3 2;3 1;3 2", "   1;   2;   3 → 1, 2"],
  ["acyclic(v, u)", "3 2;3 1;3 2", "   1 → 3;   2 → 3;   3"],
  ["simple(u, v)", "1000000000 1;5 999", "out.;;   5;   └─ 999"],
])("writes out %s for %s", (rule, input, text) => {
  expect(stepsToText(stepsOf(graph(rule), input), false)).toContain(lines(text));
});

it("draws each of several graphs", () => {
  const notation =
    "repeat 2;  n;  repeat n;    c;  repeat n - 1;    u v;1 <= n, c <= 9;tree(n, u, v)";
  const graphs = stepsOf(notation, "1;5;2;6;7;2 1").flatMap(({ picture }) => picture?.graph ?? []);
  expect(graphs.map(({ vertices }) => vertices.map(({ note }) => note))).toEqual([
    ["5"],
    ["6", "7"],
  ]);
});

it("lists a graph that is too large to draw", () => {
  const edges = Array.from({ length: 45 }, (_, at) => `1 ${at + 2}`);
  const steps = stepsOf(graph("connected(n, u, v)"), ["46 45", ...edges].join(";"));
  expect(steps.map(({ picture }) => picture)).toEqual([undefined, undefined, undefined]);
  expect(steps[2].text).toContain("Turn by turn, v is 2, 3");
});
