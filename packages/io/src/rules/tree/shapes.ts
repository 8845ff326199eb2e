import type { PickedShape } from "../../mending/building.ts";

/** The two ends of every edge. */
export type Edges = readonly [from: number[], to: number[]];

type Int = PickedShape["int"];

/** Each gives the earlier vertex that a vertex hangs from, with all of them counted from 0. */
const PARENTS: Record<string, (size: number, int: Int) => (vertex: number) => number> = {
  path: () => (vertex) => vertex - 1,
  star: () => () => 0,
  caterpillar(size, int) {
    const spine = int(Math.ceil(size / 4), Math.ceil((2 * size) / 3));
    return (vertex) => (vertex < spine ? vertex - 1 : int(0, spine - 1));
  },
  "binary-tree": () => (vertex) => (vertex - 1) >> 1,
  "random-tree": (_, int) => (vertex) => int(0, vertex - 1),
};

export const SHAPES: readonly string[] = Object.keys(PARENTS);

/** 0 to `length` - 1, in a random order from `first` on. */
function shuffled(length: number, first: number, int: Int): number[] {
  const order = Array.from({ length }, (_, at) => at);
  for (let last = length - 1; last > first; last--) {
    const other = int(first, last);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** A tree of this shape, with its vertices renumbered, and its edges shuffled and turned. */
export function randomTree({ name, int }: PickedShape, size: number): Edges {
  const parentOf = PARENTS[name](size, int);
  // Programs root a tree at vertex 1, so half the time that stays a path's end or a star's middle.
  const numbers = shuffled(size, int(0, 1), int);
  const edges: Edges = [[], []];
  for (const edge of shuffled(size - 1, 0, int)) {
    const side = int(0, 1);
    edges[side].push(numbers[edge + 1] + 1);
    edges[1 - side].push(numbers[parentOf(edge + 1)] + 1);
  }
  return edges;
}
