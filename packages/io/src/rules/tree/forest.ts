/** The vertices 1 to `size`, and which of them are joined so far. Each step takes about constant time. */
export class Forest {
  /** A vertex nearer to the one that stands for its part, or 0 for that one. */
  private readonly above: Int32Array;

  constructor(size: number) {
    this.above = new Int32Array(size + 1);
  }

  partOf(vertex: number): number {
    const { above } = this;
    let at = vertex;
    while (above[at] > 0) {
      above[at] = above[above[at]] || above[at];
      at = above[at];
    }
    return at;
  }

  /** False if the two were joined already. */
  join(a: number, b: number): boolean {
    const [one, other] = [this.partOf(a), this.partOf(b)];
    if (one !== other) this.above[one] = other;
    return one !== other;
  }
}
