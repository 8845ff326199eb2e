import { expect, it } from "vitest";
import { layOutGraph } from "../src/graph-layout/index.ts";

const graphOf = (count, pairs, isDirected, label) => ({
  vertices: Array.from({ length: count }, (_, at) => ({ label: `${at + 1}`, note: label })),
  edges: pairs.map(([from, to]) => ({ from, to, label })),
  isDirected,
});

it("hangs a tree from its first vertex, whichever way its edges are written", () => {
  const [a, b, c, d] = layOutGraph(
    graphOf(
      4,
      [
        [1, 0],
        [0, 2],
        [3, 1],
      ],
      false,
    ),
  ).vertices;
  expect([a.y < b.y, b.y === c.y, b.x < c.x, c.y < d.y]).toEqual([true, true, true, true]);
});

it("keeps everything apart and in the frame, with loops, twins, cycles and lone vertices", () => {
  let state = 1;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  for (let round = 0; round < 40; round++) {
    const count = 1 + below(7);
    const pairs = Array.from({ length: below(9) }, () => [below(count), below(count)]);
    const graph = graphOf(count, pairs, round % 2 === 0, round % 3 === 0 ? "1000" : undefined);
    const { width, height, vertices, edges } = layOutGraph(graph);
    const outlines = edges.map(({ outline }) => outline);
    expect(outlines.join("")).toMatch(/^[MQL\d. -]*$/);
    expect(new Set(outlines).size).toBe(pairs.length);
    for (const [at, { from }] of edges.entries()) {
      const ends = [vertices[from], vertices[edges[at].to]].map(({ x, y }) => `M${x} ${y}`);
      expect(graph.isDirected ? [ends[0]] : ends).toContain(outlines[at].split("Q")[0]);
    }
    for (const one of vertices) {
      const [across, down] = [one.width / 2, one.height / 2];
      expect(
        Math.min(one.x - across, width - one.x - across, one.y - down, height - one.y - down),
      ).toBeGreaterThan(0);
      const touches = (other) =>
        Math.abs(other.x - one.x) < across + other.width / 2 &&
        Math.abs(other.y - one.y) < 2 * down;
      expect(vertices.filter(touches)).toEqual([one]);
    }
  }
});
