import { carveSpiral, type Grid } from "@gridsmith/engine";
import { CLOCKWISE, isInside, painted, type Strategy } from "./strategy.ts";

/** The usual ways to write right, down, left and up. */
const COMPASSES = ["RDLU", "rdlu", ">v<^", ">V<^", "ESWN"];

/** A longer alphabet, such as a-z, has these letters without meaning directions by them. */
const MOST_SYMBOLS = 12;
const SMALL_CELLS = 1000;

/** The values for right, down, left and up, if the alphabet has all four. */
export function compassOf(symbols = ""): number[] | undefined {
  if (symbols.length > MOST_SYMBOLS) return undefined;
  const found = COMPASSES.find((compass) =>
    [...compass].every((symbol) => symbols.includes(symbol)),
  );
  return found === undefined ? undefined : [...found].map((symbol) => symbols.indexOf(symbol));
}

/** Arrows that lead from the first cell a long way. Random ones meet an edge or a loop at once. */
export const arrows: Strategy = {
  name: "arrows",
  weights: { symbols: 14, numbers: 0, row: 0 },
  suits: ({ symbols }) => compassOf(symbols) !== undefined,
  paint(canvas) {
    const { rows, cols, symbols, anyAllowed, random } = canvas;
    const compass = compassOf(symbols) ?? [];
    const grid = painted(canvas, anyAllowed);
    // A large board is the place for the longest way, which a random one never is.
    const style =
      rows * cols > SMALL_CELLS ? "snake" : random.pick(["snake", "spiral", "winding", "winding"]);
    const open: Grid = style === "spiral" ? carveSpiral(canvas) : painted(canvas, () => 1);
    for (let row = 0, col = 0; ; ) {
      open.set(row, col, 0);
      const ways = [0, 2, 1, 3].filter((way) => {
        const [down, across] = CLOCKWISE[way];
        return isInside(grid, row + down, col + across) && open.get(row + down, col + across);
      });
      if (ways.length === 0) {
        // The way ends off the board, if it can.
        const out = CLOCKWISE.findIndex(
          ([down, across]) => !isInside(grid, row + down, col + across),
        );
        if (out >= 0 && (style === "snake" || random.chance(0.5))) grid.set(row, col, compass[out]);
        return grid;
      }
      const way = style === "winding" ? random.pick(ways) : ways[0];
      grid.set(row, col, compass[way]);
      row += CLOCKWISE[way][0];
      col += CLOCKWISE[way][1];
    }
  },
};
