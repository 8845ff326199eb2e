import type { Case, FormatTree } from "@gridsmith/io";
import type { Edit } from "./edit.ts";
import type { Slots } from "./slots.ts";

/** What a pass sees of the case that it shrinks. */
export interface ShrinkTarget {
  readonly format: FormatTree;
  /** How many pieces a list is cut into at most. Coarse edits first save runs on large inputs. */
  readonly pieces: number;
  current(): Case;
  slots(): Slots;
  /** Makes the first edit that keeps the failure and leaves a smaller input, and gives its index. */
  tryEdits(edits: readonly Edit[], from?: number): Promise<number | undefined>;
}

export type Pass = (target: ShrinkTarget) => Promise<void>;

/** Goes once through some edits. After a success they are listed anew, and it goes on from there. */
export async function sweep(target: ShrinkTarget, list: () => Edit[]): Promise<void> {
  for (let from: number | undefined = 0; from !== undefined; )
    from = await target.tryEdits(list(), from);
}

/** `length`, then the powers of two below it, as long as they make at most `pieces` runs. */
export function runLengths(length: number, pieces: number): number[] {
  const runs = [];
  for (let run = 1; run < length; run *= 2) if (length / run <= pieces) runs.unshift(run);
  return length > 0 ? [length, ...runs] : [];
}

/** Where runs of `run` start among `length` things: the last run, then the others in order. */
export function runStarts(length: number, run: number): number[] {
  const count = Math.ceil(length / run);
  return run > length
    ? []
    : Array.from({ length: count }, (_, at) => (at ? (at - 1) * run : length - run));
}
