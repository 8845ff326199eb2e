import { painted, type Strategy, stencilled } from "./strategies/strategy.ts";

const NEVER = { symbols: 0, numbers: 0, row: 0 };

/** The suite's own fixed patterns, which the search does not choose at random. */
function fill(name: string, paint: Strategy["paint"]): Strategy {
  return { name, weights: NEVER, paint };
}

export function scatteredFill(name: string, density: number): Strategy {
  return fill(name, (canvas) => stencilled(canvas, () => canvas.random.chance(density)));
}

export const empty: Strategy = fill("empty", (canvas) => painted(canvas, () => canvas.ground));

export const full: Strategy = fill("full", (canvas) => painted(canvas, () => canvas.wall));

export const lowest: Strategy = fill("lowest", (canvas) => painted(canvas, () => canvas.range.min));

export const borders: Strategy = fill("borders", (canvas) => {
  const { rows, cols } = canvas;
  return stencilled(
    canvas,
    (row, col) => row === 0 || col === 0 || row === rows - 1 || col === cols - 1,
  );
});

export const corners: Strategy = fill("corners", (canvas) => {
  const { rows, cols } = canvas;
  return stencilled(
    canvas,
    (row, col) => (row === 0 || row === rows - 1) && (col === 0 || col === cols - 1),
  );
});
