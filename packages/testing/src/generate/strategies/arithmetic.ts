import type { Move } from "@gridsmith/engine";
import { clamp } from "@gridsmith/io";
import { modulo } from "../choices.ts";
import { anyCell, type Canvas, painted, type Strategy } from "./strategy.ts";

/** base + row * step + column * step, as in a calendar or a numbered board. */
export const arithmetic: Strategy = {
  name: "arithmetic",
  weights: { symbols: 0, numbers: 11, row: 5 },
  paint(canvas) {
    const { rows, cols, range, any, random } = canvas;
    const [down, across] = (random.chance(0.6) && sampledSteps(canvas)) || likelySteps(canvas);
    const reach = [down * (rows - 1), across * (cols - 1)];
    const least = range.min - Math.min(0, reach[0]) - Math.min(0, reach[1]);
    const most = range.max - Math.max(0, reach[0]) - Math.max(0, reach[1]);
    const near = random.int(0, Math.min(100, 2 * Math.abs(down) + 2));
    // Where a row of the numbering starts or ends, a remainder is 0 or 1.
    const seam =
      Math.abs(down) * random.int(1, 3) + random.int(0, 1) - random.pick([0, 0, reach[1]]);
    const wanted = random.pick([near, seam, seam, least + near, most - near, any()]);
    const base = least <= most ? clamp(wanted, { min: least, max: most }) : any();
    const span = range.max - range.min + 1;
    return painted(canvas, (row, col) => {
      const value = base + row * down + col * across;
      return least <= most ? value : range.min + modulo(value - range.min, span);
    });
  },
};

function likelySteps({ rows, cols, constants, random }: Canvas): Move {
  const small = () => random.int(-2, 3);
  const constant = () => (constants.length > 0 ? random.pick(constants) : small());
  return random.pick<Move>([
    [cols, 1],
    [1, rows],
    [constant(), 1],
    [constant(), 1],
    [constant(), constant()],
    [small(), small()],
  ]);
}

/** The differences between some cell of a sample and its neighbours. */
function sampledSteps({ samples, random }: Canvas): Move | undefined {
  const usable = samples.filter(({ rows, cols }) => rows > 1 && cols > 1);
  if (usable.length === 0) return undefined;
  const sample = random.pick(usable);
  const { row, col } = anyCell({ rows: sample.rows - 1, cols: sample.cols - 1 }, random);
  const value = sample.get(row, col);
  return [sample.get(row + 1, col) - value, sample.get(row, col + 1) - value];
}
