import { repeatsAround } from "../../format/turns.ts";
import type { SizeCut, TurnsLeft } from "../../mending/building.ts";
import type { Tree } from "./check.ts";

/**
 * Takes vertices out of a tree by contracting edges, in linear time. With the tree rooted at one
 * that stays, each merges into its parent: a leaf just goes, and other edges keep their turns.
 */
export function withoutVertices(
  { ends }: Tree,
  { size, start, length, read }: SizeCut,
): TurnsLeft | undefined {
  const repeats = repeatsAround(ends);
  // Many trees on one size have no one way to lose a vertex. They are cut as lists, and mended.
  if (repeats.length !== repeatsAround([size]).length + 1) return undefined;
  const [from, to] = ends.map(read) as (number[] | undefined)[];
  if (!from || !to || length > from.length) return undefined;

  const turnsAt = Array.from({ length: from.length + 1 }, (): number[] => []);
  for (const turn of from.keys()) for (const side of [from, to]) turnsAt[side[turn] - 1].push(turn);
  const places = new Int32Array(turnsAt.length).fill(-1);
  const isContracted = new Uint8Array(from.length);
  const order = [start > 0 ? 0 : length];
  places[order[0]] = 0;
  for (const parent of order) {
    for (const turn of turnsAt[parent]) {
      const child = (from[turn] - 1 === parent ? to : from)[turn] - 1;
      if (places[child] >= 0) continue;
      if (child < start) places[child] = child;
      else if (child >= start + length) places[child] = child - length;
      else [places[child], isContracted[turn]] = [places[parent], 1];
      order.push(child);
    }
  }
  const turns = [...from.keys()].filter((turn) => !isContracted[turn]);
  return { repeat: repeats[repeats.length - 1], turns, places };
}
