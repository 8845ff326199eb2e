import type { Graph } from "../../format/index.ts";
import type { PickedShape } from "../../mending/building.ts";
import { add, divide, multiply, type Range, subtract, type Whole } from "../../whole.ts";
import type { EdgeLists } from "./network.ts";

type Int = PickedShape["int"];

interface Room {
  /** The vertices to draw on, from 0. There are edges enough for a tree on them. */
  readonly size: number;
  readonly edges: number;
  readonly isConnected: boolean;
  readonly int: Int;
}

interface Shape {
  /** Its edges, those that matter most first. Only one that closes a cycle leads to a lower vertex. */
  edgesIn(room: Room): Iterable<readonly [number, number]>;
  /** The vertices and edges of the largest that has nothing else, given the most of each. */
  largest(vertices: number, edges: number): [vertices: number, edges: number];
  /** If it is made for a long way from vertex 0, where that ends. Its edges then keep their direction. */
  goalIn?(size: number): number;
}

/** A tree, by the earlier vertex that each one hangs from. */
function hanging(parents: (room: Room) => (vertex: number) => number): Shape {
  return {
    *edgesIn(room) {
      const parentOf = parents(room);
      for (let vertex = 1; vertex < room.size; vertex++) yield [parentOf(vertex), vertex];
    },
    largest: (vertices, edges) => [Math.min(vertices, edges + 1), Math.min(vertices - 1, edges)],
  };
}

const path: Shape = { ...hanging(() => (vertex) => vertex - 1), goalIn: (size) => size - 1 };
const pairs = (vertices: number) => (vertices * (vertices - 1)) / 2;
const largestClique = (edges: number) => Math.floor((1 + Math.sqrt(1 + 8 * edges)) / 2);

/** Two paths. Each is closed into a cycle, and then filled up towards a clique. */
function halves(bridges: 0 | 1): Shape {
  return {
    *edgesIn({ size }) {
      const half = Math.ceil(size / 2);
      for (let vertex = 1; vertex < size; vertex++)
        if (bridges || vertex !== half) yield [vertex - 1, vertex];
      for (let low = 0; low < half; low++) {
        for (let high = half - 1; high > low + 1; high--) {
          yield [high, low];
          if (half + high < size) yield [half + high, half + low];
        }
      }
    },
    largest(vertices, edges) {
      const half = Math.min(vertices >> 1, largestClique(Math.max(0, edges - bridges) / 2));
      return [2 * half, 2 * pairs(half) + bridges];
    },
    goalIn: (size) => (bridges ? size : Math.ceil(size / 2)) - 1,
  };
}

const TREES: Record<string, Shape> = {
  path,
  star: hanging(() => () => 0),
  caterpillar: hanging(({ size, int }) => {
    const spine = int(Math.ceil(size / 4), Math.ceil((2 * size) / 3));
    return (vertex) => (vertex < spine ? vertex - 1 : int(0, spine - 1));
  }),
  "binary-tree": hanging(() => (vertex) => (vertex - 1) >> 1),
  "random-tree": hanging(
    ({ int }) =>
      (vertex) =>
        int(0, vertex - 1),
  ),
};

const FORESTS: Record<string, Shape> = {
  ...TREES,
  "many-trees": {
    edgesIn: () => [],
    largest: (vertices, edges) => [vertices, Math.min(vertices >> 1, edges)],
  },
};

const GRAPHS: Record<string, Shape> = {
  ...TREES,
  cycle: {
    *edgesIn(room) {
      const size = Math.min(room.size, room.edges);
      yield* path.edgesIn({ ...room, size });
      if (size > 1) yield [size - 1, 0];
    },
    largest: (vertices, edges) => [Math.min(vertices, edges), Math.min(vertices, edges)],
    goalIn: (size) => size >> 1,
  },
  // In a connected graph, the other vertices trail from it as a path.
  clique: {
    *edgesIn(room) {
      if (room.isConnected) yield* path.edgesIn(room);
      for (let high = 1; high < room.size; high++)
        for (let low = 0; low < high - Number(room.isConnected); low++) yield [low, high];
    },
    largest(vertices, edges) {
      const size = Math.min(vertices, largestClique(edges));
      return [size, pairs(size)];
    },
  },
  bridge: halves(1),
  "two-parts": halves(0),
  "random-graph": { edgesIn: () => [], largest: (vertices, edges) => [vertices, edges] },
};

export const SHAPES: Record<string, Shape> = { ...FORESTS, ...GRAPHS };

export function shapesFor({ isTree, isForest, isConnected, isAcyclic }: Graph): string[] {
  if (isTree || isForest) return Object.keys(isConnected ? TREES : FORESTS);
  return Object.keys(GRAPHS).filter(
    (name) => !(isConnected && name === "two-parts") && !(isAcyclic && name === "cycle"),
  );
}

/** 0 to `length` - 1, in a random order but for `margin` of them at each end. */
function shuffled(length: number, margin: number, int: Int): number[] {
  const order = Array.from({ length }, (_, at) => at);
  for (let last = length - 1 - margin; last > margin; last--) {
    const other = int(margin, last);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

interface Wanted {
  readonly range: Range;
  readonly edges: number;
  readonly isOneWay: boolean;
  /** Two vertices that need a way between them. */
  readonly way?: readonly Whole[];
}

/**
 * So many edges of a shape, and random ones if it has too few, with the vertices renumbered and
 * the edges shuffled. If a rule orders the ends of directed edges, the numbers keep their order,
 * as no long directed path would be left otherwise.
 */
export function edgesOfShape(
  { name, int }: PickedShape,
  { isConnected = false, isDirected = false, isAcyclic }: Graph,
  { range, edges, isOneWay, way }: Wanted,
): EdgeLists {
  const width = subtract(range.max, range.min);
  const count = Math.min(Number(width) + 1, 2 * edges + 2);
  const isInOrder = isDirected && isOneWay;
  // Programs start at the first vertex, so half the time that stays a path's end or a star's middle.
  const numbers = shuffled(count, isInOrder ? count : int(0, 1), int);
  const spread = (at: number) => (width < count ? at : divide(multiply(at, width), count - 1));
  const labels = numbers.map((at) => add(range.min, spread(at)));
  const turns = shuffled(edges, 0, int);
  const lists: [Whole[], Whole[]] = [Array(edges).fill(0), Array(edges).fill(0)];
  const room = { size: Math.min(count, edges + 1), edges, isConnected, int };
  const { edgesIn, goalIn } = SHAPES[name];
  const places = goalIn && !isInOrder ? [0, goalIn(room.size)] : [];
  for (const [side, label] of (way ?? []).slice(0, places.length).entries()) {
    const old = labels.indexOf(label);
    if (old >= 0) labels[old] = labels[places[side]];
    labels[places[side]] = label;
  }
  const shaped = edgesIn(room)[Symbol.iterator]();
  for (const turn of turns) {
    const [a, b] = shaped.next().value ?? [int(0, count - 1), int(0, count - 1)];
    const side = isAcyclic ? Number(a > b) : isDirected && goalIn ? 0 : int(0, 1);
    [lists[side][turn], lists[1 - side][turn]] = [labels[a], labels[b]];
  }
  return lists;
}
