/** The vertices 0 to `count` - 1, and which of them are joined so far. Each step takes about constant time. */
export class Forest {
  /** How many joins have succeeded. Each leaves one part fewer. */
  joins = 0;
  /** A vertex nearer to the one that stands for its part, or -1 for that one. */
  private readonly above: Int32Array;

  constructor(count: number) {
    this.above = new Int32Array(count).fill(-1);
  }

  partOf(vertex: number): number {
    const { above } = this;
    let at = vertex;
    while (above[at] >= 0) {
      if (above[above[at]] >= 0) above[at] = above[above[at]];
      at = above[at];
    }
    return at;
  }

  /** The vertices of each part, rising, and the parts in the order of their first vertices. */
  parts(): number[][] {
    const parts = new Map<number, number[]>();
    for (const vertex of this.above.keys()) {
      const part = this.partOf(vertex);
      if (!parts.get(part)?.push(vertex)) parts.set(part, [vertex]);
    }
    return [...parts.values()];
  }

  /** False if the two were joined already. */
  join(a: number, b: number): boolean {
    const [one, other] = [this.partOf(a), this.partOf(b)];
    if (one === other) return false;
    this.above[one] = other;
    this.joins++;
    return true;
  }
}
