import { add, greatest, least, type Range, subtract, type Whole } from "../../whole.ts";

/** The two ends of every edge, as the input numbers them. */
export type EdgeLists = readonly [from: Whole[], to: Whole[]];

/**
 * A graph whose vertices are renumbered from 0, so that its size follows from its edges, however
 * large the input's own numbers are. Those are the labels. Edge `e` has the halves `2e` and `2e + 1`.
 */
export class Network {
  readonly labels: Whole[] = [];
  /** The vertex at each half. */
  readonly ends: Int32Array;

  /** It has all of a narrow `range`, in order, and of a wide one more vertices than it has edges. */
  constructor(lists: EdgeLists, range: Range = rangeOf(lists)) {
    const { labels } = this;
    const edges = lists[0].length;
    const isNarrow = subtract(range.max, range.min) < 4 * edges + 16;
    const vertices = new Map<Whole, number>();
    const vertexOf = (label: Whole): number => {
      if (isNarrow) return subtract(label, range.min) as number;
      if (!vertices.has(label)) vertices.set(label, labels.push(label) - 1);
      return vertices.get(label) as number;
    };
    this.ends = new Int32Array(2 * edges);
    for (let half = 0; half < 2 * edges; half++)
      this.ends[half] = vertexOf(lists[half & 1][half >> 1]);
    for (let label = range.min; label <= range.max; label = add(label, 1)) {
      if (isNarrow) labels.push(label);
      else if (labels.length > edges) break;
      else vertexOf(label);
    }
  }

  /** Each vertex's halves in order, as a chain from `first` through `next` that ends at -1. */
  chains(): { first: Int32Array; next: Int32Array } {
    const { ends, labels } = this;
    const [first, next] = [new Int32Array(labels.length).fill(-1), new Int32Array(ends.length)];
    for (let half = ends.length - 1; half >= 0; half--) {
      next[half] = first[ends[half]];
      first[ends[half]] = half;
    }
    return { first, next };
  }

  /**
   * When a depth-first search along the edges' direction is done with each vertex. An edge that
   * leads to no earlier time is on a directed cycle, and there is none without such edges.
   */
  finishingTimes(): Int32Array {
    const { ends, labels } = this;
    const { first: pending, next } = this.chains();
    const [UNSEEN, OPEN] = [0, -1];
    const times = new Int32Array(labels.length);
    let time = 0;
    // It starts along the first edges, so those keep their direction if they form a path.
    for (const root of [...ends.subarray(0, 1), ...labels.keys()]) {
      const stack = times[root] === UNSEEN ? [root] : [];
      while (stack.length > 0) {
        const vertex = stack[stack.length - 1];
        const half = pending[vertex];
        times[vertex] = half < 0 ? ++time : OPEN;
        if (half < 0) stack.pop();
        else {
          pending[vertex] = next[half];
          if (half % 2 === 0 && times[ends[half + 1]] === UNSEEN) stack.push(ends[half + 1]);
        }
      }
    }
    return times;
  }
}

function rangeOf([from, to]: EdgeLists): Range {
  if (from.length === 0) return { min: 1, max: 0 };
  return {
    min: least(from.reduce(least), to.reduce(least)),
    max: greatest(from.reduce(greatest), to.reduce(greatest)),
  };
}
