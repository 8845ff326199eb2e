import type { DrawnEdge, DrawnGraph } from "./picture.ts";

export interface SpanningForest {
  /** For each vertex, the fewest edges between it and the first vertex of its part. */
  readonly depths: readonly number[];
  /** For each vertex, those that hang from it. */
  readonly children: readonly (readonly { vertex: number; edge: DrawnEdge }[])[];
}

/** Ignores the edges' direction. It goes through them all for each vertex, as a drawn graph is small. */
export function spanningForest({ vertices, edges }: DrawnGraph): SpanningForest {
  const depths = vertices.map(() => -1);
  const children = vertices.map((): { vertex: number; edge: DrawnEdge }[] => []);
  for (const root of vertices.keys()) {
    if (depths[root] >= 0) continue;
    depths[root] = 0;
    const queue = [root];
    for (const parent of queue) {
      for (const edge of edges) {
        const vertex = edge.from === parent ? edge.to : edge.to === parent ? edge.from : parent;
        if (depths[vertex] >= 0) continue;
        depths[vertex] = depths[parent] + 1;
        children[parent].push({ vertex, edge });
        queue.push(vertex);
      }
    }
  }
  return { depths, children };
}
