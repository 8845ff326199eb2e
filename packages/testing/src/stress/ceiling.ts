import type { Extent } from "./extent.ts";

/** Where a program stopped being asked, and why. */
export interface Limit extends Extent {
  /** What it did on that input, as in "ran for over 1 s". */
  readonly reason: string;
  /** The measure that is taken for the cause. */
  readonly by: keyof Extent;
}

/** So few cells are seldom what makes a run slow, when there is also a huge number. */
const QUICK_CELLS = 150;
const HUGE_NUMBER = 10_000;
/** How far under a failure the ceiling goes, if nothing that high has passed. */
const DROP: Extent = { cells: 2, totalCells: 2, largestNumber: 30 };

/** Learns which inputs are too much for a program, so that it is not given another like them. */
export class Ceiling {
  /** The last input that lowered the ceiling; on cells, if any did. */
  limit?: Limit;
  private readonly passed = { cells: 0, totalCells: 0, largestNumber: 0 };
  private readonly barred = { cells: Infinity, totalCells: Infinity, largestNumber: Infinity };
  private fewestCells = Infinity;
  private surprises = 0;

  admits({ cells, totalCells, largestNumber }: Extent): boolean {
    const { barred } = this;
    return (
      cells < barred.cells && totalCells < barred.totalCells && largestNumber < barred.largestNumber
    );
  }

  /** Whether the input has more cells than any that has passed, and more than a few. */
  isNewGround({ cells, totalCells }: Extent): boolean {
    return (
      cells > Math.max(QUICK_CELLS, this.passed.cells) ||
      totalCells > 4 * Math.max(1000, this.passed.totalCells)
    );
  }

  pass(extent: Extent): void {
    for (const measure of MEASURES) {
      this.passed[measure] = Math.max(this.passed[measure], extent[measure]);
    }
    this.fewestCells = Math.min(this.fewestCells, extent.cells);
  }

  fail(extent: Extent, reason: string): void {
    const isNumbers = extent.cells <= QUICK_CELLS && extent.largestNumber >= HUGE_NUMBER;
    const suspects = isNumbers ? MEASURES.toReversed() : MEASURES;
    const by = suspects.find((measure) => extent[measure] > this.passed[measure]);
    if (by) {
      this.lower(by, Math.max(this.passed[by] + 1, extent[by] / DROP[by]), extent, reason);
      return;
    }
    // Larger inputs have passed. Once may be a busy machine; twice is a size at which it is at risk.
    if (++this.surprises < 2) return;
    if (isNumbers)
      this.lower(suspects[0], extent.largestNumber / DROP.largestNumber, extent, reason);
    else if (extent.cells > this.fewestCells) this.lower("cells", extent.cells, extent, reason);
  }

  private lower(by: keyof Extent, to: number, extent: Extent, reason: string): void {
    if (to >= this.barred[by]) return;
    this.barred[by] = to;
    if (by === "cells" || this.limit?.by !== "cells") this.limit = { ...extent, reason, by };
  }
}

const MEASURES = ["cells", "totalCells", "largestNumber"] as const;
