import type { DrawnEdge, DrawnGraph } from "../picture.ts";
import { spanningForest } from "../spanning-forest.ts";
import { inert } from "./inert.ts";

/** A deeper tree would run off the right of a terminal. */
const DEEPEST = 16;

/** A forest as an outline. Any other graph as each vertex's neighbours, or where its arrows lead. */
export function graphToText(graph: DrawnGraph): string {
  const { vertices, edges, isDirected } = graph;
  const { depths, children } = spanningForest(graph);
  const named = (at: number) => {
    const { label, note } = vertices[at];
    return inert(note ? `${label}: ${note}` : label);
  };
  const noted = (text: string, { label }: DrawnEdge) =>
    label ? `${text} (${inert(label)})` : text;

  const below = (parent: number, indent: string): string[] =>
    children[parent].flatMap(({ vertex, edge }, at, { length }) => [
      noted(`${indent}${at + 1 < length ? "├" : "└"}─ ${named(vertex)}`, edge),
      ...below(vertex, indent + (at + 1 < length ? "│  " : "   ")),
    ]);
  const width = Math.max(...vertices.map((_, at) => named(at).length));
  const withNeighbours = (at: number): string => {
    const others = edges.flatMap((edge) => {
      const isAt = edge.from === at || (edge.to === at && !isDirected);
      return isAt ? noted(inert(vertices[edge.from + edge.to - at].label), edge) : [];
    });
    const sign = others.length === 0 ? "" : isDirected ? "→" : "─";
    return `${named(at).padEnd(width)} ${sign} ${others.join(", ")}`.trimEnd();
  };

  const isOutline =
    !isDirected && children.flat().length === edges.length && Math.max(...depths) <= DEEPEST;
  const lines = depths.flatMap((depth, at) =>
    isOutline ? (depth === 0 ? [named(at), ...below(at, "")] : []) : withNeighbours(at),
  );
  return lines.map((line) => `   ${line}\n`).join("");
}
