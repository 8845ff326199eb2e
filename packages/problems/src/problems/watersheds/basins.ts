import { BitGrid, complement, countSinks, distances, type NumberGrid } from "@gridsmith/engine";
import type { Random } from "@gridsmith/testing";

export type Land = { heights: NumberGrid };

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Keeps 198 steps, the most between two cells of a legal map, under the greatest height. */
const STEEPEST = 50;

/**
 * A large random map has far too many basins. This one rises from a few sinks instead, by steps
 * that follow the given heights. Small steps make many ties.
 */
export function withFewBasins<C extends Land>(land: C, random: Random): C {
  const { heights } = land;
  if (countSinks(heights) <= LETTERS.length) return land;
  const sinks = Array.from(
    { length: random.pick([LETTERS.length, random.int(1, LETTERS.length)]) },
    () => ({
      row: random.int(0, heights.rows - 1),
      col: random.int(0, heights.cols - 1),
    }),
  );
  const steepest = random.pick([1, 2, 3, STEEPEST]);
  const everywhere = complement(new BitGrid(heights.rows, heights.cols));
  const risen = distances(everywhere, sinks, {
    cost: (_, { row, col }) => 1 + (heights.get(row, col) % steepest),
  });
  return { ...land, heights: risen };
}
